//! Which deal is the puzzle of a day.

use anyhow::{Context, Result};

use crate::protocol::time::Day;
use crate::rules::cards::{CardSet, Deal, Rule};
use crate::rules::step::Step;

/// A line for each day: the start, the player's cards and the defence's. It is a fixed list so that
/// no change to the solver or to a library can move a puzzle. The test below wrote it.
const PUZZLES: &str = include_str!("../../../assets/puzzles.txt");
/// 25 December 2026.
const FIRST_DAY: Day = Day(20_812);

pub fn number(day: Day) -> u64 {
    day.0.saturating_sub(FIRST_DAY.0) + 1
}

pub fn deal(day: Day) -> Result<Deal> {
    let line = PUZZLES
        .lines()
        .nth((day.0 % PUZZLES.lines().count() as u64) as usize);
    line.and_then(parse)
        .context("the list of puzzles is damaged")
}

fn parse(line: &str) -> Option<Deal> {
    let (start, cards) = line.split_once(' ')?;
    let cards: Vec<Step> = cards
        .split(' ')
        .map(|offset| offset.parse().ok().map(Step))
        .collect::<Option<_>>()?;
    let (player, defence) = cards.split_at_checked(3)?;
    Some(Deal {
        start: start.parse().ok()?,
        hands: [CardSet::of(player.to_vec()), CardSet::of(defence.to_vec())],
        spent: Default::default(),
        rule: Rule::PlainIsFree,
    })
}
