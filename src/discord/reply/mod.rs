//! Answers interactions, and makes the calls that the app asks for.

mod answer;
mod board_calls;
pub mod body;
mod deferring;
pub mod recipient;
mod reposting;
pub mod sending;
pub mod workers;
