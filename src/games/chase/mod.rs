//! The modes of Collatz Chase.

pub mod cards;
pub mod choice;
pub mod classic;
pub mod common;
mod review;
