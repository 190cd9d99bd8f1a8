//! The daily puzzle: everybody gets the same position of the game with cards, and has three tries to find its
//! forced win. The puzzle has no clock and no opponent, so it is not a match, and is not in the catalogue of
//! games.

pub mod board;
pub mod calendar;
mod post;
mod rules;
pub mod schedule;
pub mod storage;
pub mod streaks;

pub use calendar::number;
pub use rules::{Daily, MAX_TRIES, Progress};
