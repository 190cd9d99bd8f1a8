//! The Chase with a choice: 3n−1 or 3n+1, then halve until odd.

mod board;
mod rules;

pub use board::describe;
pub use rules::Choice;
