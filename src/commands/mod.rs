//! The slash commands. Each declaration feeds registration, `/help` and the console.

pub mod batch;
mod board;
mod chase;
mod check;
mod clap;
mod command;
mod daily;
mod fascinating;
mod forget;
mod help;
mod leaderboard;
mod options;
mod stats;

use command::CommandButton;
pub use command::{Command, Invocation};
pub use options::{CommandOption, OptionKind, Options};

use crate::protocol::refusal::Refusal;

pub const ALL: &[Command] = &[
    chase::COMMAND,
    daily::COMMAND,
    clap::PLAY,
    board::GAMES,
    board::BOARD,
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

/// The declared button with this id, and its argument.
pub fn find_button(id: &str) -> Result<(&'static CommandButton, &str), Refusal> {
    let (name, argument) = id.split_once(':').ok_or(Refusal::UnknownButton)?;
    let button = ALL.iter().flat_map(|command| command.buttons).find(|button| button.name == name);
    Ok((button.ok_or(Refusal::UnknownButton)?, argument))
}
