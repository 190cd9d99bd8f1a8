//! Hailstone is a Discord bot for three number games. The library exports their rules,
//! [`three_six_nine`], [`is_fascinating`] and [`collatz_chase`], and [`run`], the program itself.

#![warn(missing_docs)]
#![cfg_attr(
    not(test),
    deny(
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic,
        clippy::print_stdout
    )
)]

mod app;
mod chart;
mod cli;
mod commands;
mod console;
mod daily;
mod discord;
mod games;
mod input;
mod matches;
mod operator;
mod protocol;
mod puzzle;
mod rules;
#[cfg(any(test, feature = "self-play"))]
#[doc(hidden)]
pub mod self_play;
mod settings;
mod standings;
mod store;
#[cfg(test)]
mod testing;
mod text;

pub use cli::run;
pub use rules::clap::{Call, ClapRules, three_six_nine};
pub use rules::collatz::{Chase, Winner, collatz_chase};
pub use rules::fascinating::is_fascinating;
#[cfg(fuzzing)]
pub use {input::fuzz, matches::button::fuzz as fuzz_button};
