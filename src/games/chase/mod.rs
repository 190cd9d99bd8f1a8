//! The modes of Collatz Chase.

pub mod choice;
pub mod classic;
pub mod common;
mod review;
