//! The Chase with cards: each move plays a card, such as 3n−5, and lays it aside.

mod deal;
mod hand;
mod position;
mod solver;

pub use deal::{Deal, STARTS};
pub use hand::{CardSet, Hand};
pub use position::{MAX_MOVES, Move, Position, Rule};
pub use solver::Solver;

#[cfg(test)]
mod tests;
