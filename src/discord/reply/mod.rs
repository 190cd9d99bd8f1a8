//! Answers interactions, and makes the calls that the app asks for.

pub mod answer;
mod body;
mod messages;
pub mod recipient;
pub mod sending;
pub mod workers;
