//! The modes of Collatz Chase.

pub mod cards;
pub mod choice;
pub mod classic;
mod ending;
pub mod exercise;
pub mod judge;
pub mod review;
pub mod terms;
pub mod wording;
