//! Which deal is the puzzle of a day.

use anyhow::{Context, Result};

use crate::protocol::time::Day;
use crate::rules::cards::{Deal, Hand};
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
        hands: [Hand::of(player), Hand::of(defence)],
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::protocol::time::Day;
    use crate::rules::cards::{STARTS, Solver};

    /// A fair deal that is won in four or five moves, though not by always taking the smallest number,
    /// and in which the first move can go wrong.
    fn qualifies(deal: Deal, solver: &mut Solver) -> bool {
        if !matches!(deal.fair_length(solver), Some(7 | 9))
            || deal.position().moves().all(|(_, next)| !solver.wins(next))
        {
            return false;
        }
        let mut position = deal.position();
        while let Some((_, next)) = position.moves().next() {
            if solver.wins(next) {
                return true;
            }
            position = solver
                .best_line(next)
                .next()
                .map_or(next, |(_, defended)| defended);
        }
        false
    }

    #[test]
    fn every_puzzle_qualifies_and_none_repeats_within_three_years() {
        let days = PUZZLES.lines().count() as u64;
        println!("{days} puzzles");
        assert!(days > 3 * 366 && HashSet::<_>::from_iter(PUZZLES.lines()).len() as u64 == days);
        for day in 0..days {
            assert!(
                qualifies(deal(Day(day)).unwrap(), &mut Solver::default()),
                "day {day}"
            );
        }
    }

    #[test]
    fn no_release_changes_the_puzzle_of_a_day() {
        let checksum = PUZZLES
            .lines()
            .flat_map(str::bytes)
            .fold(0u32, |sum, byte| {
                sum.wrapping_mul(31).wrapping_add(byte.into())
            });
        assert_eq!(
            (number(FIRST_DAY), deal(FIRST_DAY).ok(), checksum),
            (1, parse("73 -1 5 7 -3 -1 9"), 2_558_796_776)
        );
    }

    #[test]
    #[ignore = "writes the list of puzzles"]
    fn write_puzzles() {
        let mut deals = Vec::new();
        for start in STARTS.step_by(2) {
            let mut solver = Solver::default();
            deals.extend(Deal::all_from(start).filter(|&deal| qualifies(deal, &mut solver)));
        }
        let mut random = fastrand::Rng::with_seed(27);
        random.shuffle(&mut deals);
        // Two days in a row with the same start would look like the same puzzle.
        while let Some(clash) =
            (0..deals.len()).find(|&day| deals[day].start == deals[(day + 1) % deals.len()].start)
        {
            let other = random.usize(..deals.len());
            deals.swap(clash, other);
        }
        let line = |deal: Deal| {
            let cards = deal
                .hands
                .into_iter()
                .flat_map(Hand::cards)
                .map(|card| format!(" {}", card.0));
            format!("{}{}\n", deal.start, String::from_iter(cards))
        };
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles.txt");
        std::fs::write(path, String::from_iter(deals.into_iter().map(line))).unwrap();
    }
}
