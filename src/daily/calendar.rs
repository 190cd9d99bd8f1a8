//! Which deal is the puzzle of a day.

use anyhow::{Context, Result};

use crate::protocol::time::Day;
use crate::rules::cards::Deal;

/// The puzzles' deals, one line for each day, in whole weeks from a Monday. The list must not change, because stored
/// tries refer to it.
pub const PUZZLES: &str = include_str!("../../assets/puzzles.csv");
/// The day of puzzle number 1: 25 December 2026.
const FIRST_DAY: Day = Day(20_812);
/// The day of the first line of [`PUZZLES`]: 21 December 2026.
const FIRST_MONDAY: Day = Day(20_808);

pub fn number(day: Day) -> u64 {
    day.0.saturating_sub(FIRST_DAY.0) + 1
}

pub fn deal(day: Day) -> Result<Deal> {
    let days = PUZZLES.lines().count() as i64;
    let index = (day.0 as i64 - FIRST_MONDAY.0 as i64).rem_euclid(days);
    let line = PUZZLES.lines().nth(index as usize);
    line.and_then(Deal::parse)
        .context("the list of puzzles is damaged")
}

/// Whether `day` is from before the calendar began. Its deal is then that of a day to come.
pub fn is_before_start(day: Day) -> bool {
    day < FIRST_MONDAY
}

/// Whether `deal` is the puzzle of any day.
pub fn has(deal: Deal) -> bool {
    let wanted = deal.to_string();
    PUZZLES.lines().any(|line| line == wanted)
}
