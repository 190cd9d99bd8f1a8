//! The Chase with cards: play 3n+1, or spend a card for another offset.

mod deals;
mod position;
mod solver;

pub use deals::{Deal, STARTS};
pub use position::{Hand, Position};
pub use solver::Solver;
#[cfg(test)]
pub use tests::looking_ahead;

#[cfg(test)]
mod tests;
