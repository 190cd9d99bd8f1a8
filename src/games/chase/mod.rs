//! The modes of Collatz Chase.

pub mod cards;
pub mod choice;
pub mod classic;
mod ending;
mod judge;
pub mod move_list;
pub mod practice;
pub mod review;
pub mod terms;
pub mod wording;
