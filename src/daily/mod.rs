//! The daily puzzle: one position with cards for everybody, and three tries to find its forced win.
//! It has no clock and no opponent, so it is no match and not in the catalog.

pub mod board;
pub mod calendar;
mod post;
mod rules;
pub mod schedule;
pub mod storage;
pub mod streaks;

pub use calendar::number;
pub use rules::{Daily, Progress};
