//! The rules by which results count, whatever the game.

pub mod bests;
pub mod daily_limit;
pub mod leaderboard;
pub mod month;
pub mod places;
pub mod ratings;
