//! The classic Chase: there is one right step, and the player has to work it out.

mod board;
mod rules;

pub use board::describe;
pub use rules::Classic;
