//! The daily puzzle: one deal of cards for everybody, and three tries to find its forced win.
//! It has no clock and no opponent, so it is no match and not in the catalog.

pub mod board;
mod calendar;
mod rules;
pub mod storage;
pub mod streaks;

pub use calendar::number;
pub use rules::{Daily, Progress};
