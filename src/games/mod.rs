//! The games. Each is a folder with its rules and its board, and an entry in `catalog`.
//! Nothing here knows of matches or the database.

pub mod catalog;
pub mod chase;
pub mod clap;
pub mod game;
pub mod kind;
