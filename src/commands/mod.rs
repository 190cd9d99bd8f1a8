//! The slash commands. Each declaration feeds registration, `/help` and the console.

pub mod batch;
mod board;
mod call;
mod chase;
mod check;
mod clap;
mod fascinating;
pub mod forget;
mod help;
mod leaderboard;
mod stats;

use anyhow::Result;

pub use call::Call;

use crate::refusal::refuse;
use crate::response::Answer;
use crate::text::quoted;

pub const ALL: &[Command] = &[
    chase::COMMAND,
    clap::PLAY,
    board::COMMAND,
    check::COMMAND,
    batch::COMMAND,
    clap::CHECK,
    clap::LIST,
    fascinating::COMMAND,
    stats::COMMAND,
    leaderboard::COMMAND,
    forget::COMMAND,
    help::COMMAND,
];

pub struct Command {
    /// One word, or two for a subcommand.
    pub name: &'static str,
    pub about: &'static str,
    /// Options that work, as typed after the name.
    pub example: &'static str,
    pub options: &'static [Parameter],
    pub run: fn(&mut Call) -> Result<Answer>,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    pub about: &'static str,
    pub takes: Takes,
    pub required: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Text,
    OneOf(&'static [&'static str]),
    Integer { least: u16, most: u16 },
    Flag,
    Person,
    Upload,
}

impl Parameter {
    const fn required(name: &'static str, takes: Takes, about: &'static str) -> Self {
        Self { name, about, takes, required: true }
    }

    const fn optional(name: &'static str, takes: Takes, about: &'static str) -> Self {
        Self { name, about, takes, required: false }
    }
}

impl Command {
    pub fn example_line(&self) -> String {
        format!("/{} {}", self.name, self.example).trim_end().into()
    }

    /// Whether it posts something that others are asked to answer.
    pub fn invites(&self) -> bool {
        [chase::COMMAND.name, clap::PLAY.name].contains(&self.name)
    }
}

pub fn find(name: &str) -> Result<&'static Command> {
    match ALL.iter().find(|command| command.name == name) {
        Some(command) => Ok(command),
        None => refuse!("I don't know the command {}. `/help` lists them all.", quoted(name)),
    }
}
