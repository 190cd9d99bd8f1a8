//! The games. Each is a folder with its rules and its board, and an entry in `catalog`.
//! They know nothing of matches or the store.

pub mod catalog;
pub mod chase;
pub mod clap;
pub mod daily;
pub mod game;
pub mod kind;
