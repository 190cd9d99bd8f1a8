//! Simulated players that stand in for people. They are used to choose the deals, to check the puzzles, and to
//! measure how much better a player does by thinking ahead. The running bot uses none of this code.

mod level_deals;
mod lists;
mod players;
#[cfg(test)]
mod puzzles;
mod report;
mod won_deals;

pub use lists::deal_lists;
#[cfg(test)]
pub(crate) use players::{Strategy, play_out, series};
pub use report::report;
