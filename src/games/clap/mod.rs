//! 3-6-9 around a table, or alone for a best count.

mod board;
pub mod rules;

pub use board::{describe, rule};
pub use rules::Count;
