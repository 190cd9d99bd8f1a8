//! The modes of Collatz Chase.

pub mod cards;
pub mod choice;
pub mod classic;
mod ending;
mod review;
pub mod terms;
pub mod wording;
