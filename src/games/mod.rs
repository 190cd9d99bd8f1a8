//! The games. Each is a folder with its rules and its board, and an entry in `catalog`.
//! `standings` has the rules by which results count. Nothing here knows of matches.

pub mod catalog;
pub mod chase;
pub mod clap;
pub mod daily;
pub mod game;
pub mod kind;
pub mod standings;
