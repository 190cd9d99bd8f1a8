//! Simulated players that stand in for people. They are used to choose the deals and the puzzles, and to
//! measure how much better a player does by thinking ahead. The running bot uses none of this code.

mod fair_deals;
mod guessing;
mod habits;
mod players;
mod puzzles;
mod report;

pub use fair_deals::deal_lists;
#[cfg(test)]
pub(crate) use habits::Habit;
#[cfg(test)]
pub(crate) use players::{Strategy, play_out, series};
pub use puzzles::puzzle_list;
pub use report::report;
