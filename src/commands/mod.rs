//! The commands. Each is declared once, and registration with Discord, `/help` and the console all read
//! that declaration.

mod batch;
mod chase;
mod check;
mod choices;
mod clap;
mod command;
mod comparison;
mod daily;
mod daily_post;
mod details;
mod exercise_buttons;
mod fascinating;
mod forget;
mod help;
mod leaderboard;
mod moderate;
mod number_options;
mod open_games;
mod options;
mod path;
mod posted_numbers;
mod puzzle;
mod range;
mod reply;
mod start;
mod stats;
pub mod study;

use command::CommandButton;
pub use command::{Allowance, Command, CommandIds, Invocation, Trigger};
pub use daily::post_buttons as daily_post_buttons;
pub use options::{CommandOption, OptionKind, Options};
pub use reply::{BoardReply, Callback, Reply, Ticket};

use crate::protocol::refusal::Refusal;
use crate::protocol::request::Input;
use crate::text::{quoted, text};

pub const ALL: &[Command] = &[
    chase::COMMAND,
    chase::CHALLENGE,
    puzzle::COMMAND,
    daily::COMMAND,
    clap::PLAY,
    open_games::GAMES,
    open_games::BOARD,
    check::COMMAND,
    posted_numbers::COMMAND,
    range::COMMAND,
    batch::COMMAND,
    clap::CHECK,
    clap::LIST,
    fascinating::COMMAND,
    stats::COMMAND,
    leaderboard::COMMAND,
    daily_post::COMMAND,
    moderate::END,
    moderate::REMOVE,
    moderate::RESET,
    forget::COMMAND,
    help::COMMAND,
];

pub fn find(name: &str) -> Result<&'static Command, Refusal> {
    ALL.iter()
        .find(|command| command.name == name)
        .ok_or_else(|| unknown(name))
}

pub fn unknown(name: &str) -> Refusal {
    let name = quoted(name);
    Refusal::new(text!("unknown-command", name = name))
}

/// What a button's id refers to: the declared button, the command that owns it, and the argument in the id.
pub struct FoundButton<'a> {
    pub command: &'static Command,
    pub button: &'static CommandButton,
    pub argument: &'a str,
}

pub fn find_button(id: &str) -> Result<FoundButton<'_>, Refusal> {
    let (name, argument) = id.split_once(':').ok_or_else(Refusal::unknown_button)?;
    for command in ALL {
        if let Some(button) = command.buttons.iter().find(|button| button.name == name) {
            return Ok(FoundButton {
                command,
                button,
                argument,
            });
        }
    }
    Err(Refusal::unknown_button())
}

/// Returns the command that `input` runs, or whose button it presses. Returns `None` for a match's button,
/// and for an unknown command or button.
pub fn owner(input: &Input) -> Option<&'static Command> {
    match input {
        Input::Command { name, .. } => find(name).ok(),
        Input::Press { button, .. } => find_button(button).ok().map(|found| found.command),
    }
}
