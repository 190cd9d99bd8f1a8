//! The slash commands. Each declaration feeds registration, `/help` and the console.

pub mod batch;
mod board;
mod chase;
mod check;
mod clap;
mod command;
mod fascinating;
mod forget;
mod help;
mod leaderboard;
mod options;
mod stats;

pub use command::{Command, Invocation};
pub use options::{CommandOption, OptionKind, Options};

use crate::protocol::refusal::Refusal;
use crate::protocol::response::Handled;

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

pub fn find(name: &str) -> Result<&'static Command, Refusal> {
    ALL.iter().find(|command| command.name == name).ok_or_else(|| Refusal::UnknownCommand { name: name.into() })
}

/// Hands a press to the command that declares its button.
pub fn press(id: &str, invocation: &mut Invocation) -> anyhow::Result<Handled> {
    let (name, argument) = id.split_once(':').ok_or(Refusal::UnknownButton)?;
    let button = ALL.iter().flat_map(|command| command.buttons).find(|button| button.name == name);
    (button.ok_or(Refusal::UnknownButton)?.run)(invocation, argument)
}
