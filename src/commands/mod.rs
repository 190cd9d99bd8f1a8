//! The slash commands. Each declaration feeds registration, `/help` and the console.

pub mod batch;
mod board;
mod chase;
mod check;
mod clap;
mod fascinating;
pub mod forget;
mod help;
mod invocation;
mod leaderboard;
mod stats;

use anyhow::Result;
pub use invocation::Invocation;

use crate::protocol::refusal::refuse;
use crate::protocol::response::Handled;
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
    pub description: &'static str,
    /// Options that work, as typed after the name.
    pub example: &'static str,
    pub options: &'static [CommandOption],
    pub run: fn(&mut Invocation) -> Result<Handled>,
}

#[derive(Clone, Copy)]
pub struct CommandOption {
    pub name: &'static str,
    pub description: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OptionKind {
    Text,
    OneOf(&'static [&'static str]),
    Integer { min: u16, max: u16 },
    Flag,
    Person,
    Upload,
}

impl CommandOption {
    const fn required(name: &'static str, kind: OptionKind, description: &'static str) -> Self {
        Self { name, description, kind, required: true }
    }

    const fn optional(name: &'static str, kind: OptionKind, description: &'static str) -> Self {
        Self { name, description, kind, required: false }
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
