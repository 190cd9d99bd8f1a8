//! Players that stand in for people. They choose the deals and the puzzles, and measure how well
//! thought pays. None of this is in the bot.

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
