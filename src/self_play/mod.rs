//! Players that stand in for people. They choose the deals and the puzzles, and measure how well
//! thought pays. None of this is in the bot.

#[cfg(test)]
mod fair_deals;
mod guessing;
mod habits;
mod players;
#[cfg(test)]
mod puzzles;
mod report;

#[cfg(test)]
pub(crate) use habits::Habit;
#[cfg(test)]
pub(crate) use players::{Strategy, play_out, series};
pub use report::report;
