//! The modes of Collatz Chase.

pub mod cards;
pub mod choice;
pub mod classic;
mod ending;
pub mod judge;
pub mod practice;
pub mod review;
pub mod terms;
pub mod wording;
