//! How a command is declared, and what it is handed when it runs.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use anyhow::Result;
use fastrand::Rng;

use super::options::{CommandOption, Options};
use super::reply::Reply;
use crate::matches::calls::Answer;
use crate::matches::tx::MatchTx;
use crate::protocol::ids::CommandId;
use crate::protocol::message::{Button, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Request;
use crate::protocol::time::Time;
use crate::store::Store;
use crate::text::{Language, Text};

/// Discord's id for each top-level command, by its name.
pub type CommandIds = HashMap<String, CommandId>;

pub struct Command {
    /// The command's name in English: one word, or two for a subcommand, such as `collatz check`. The name
    /// of a command in a menu has a capital, and is never a subcommand.
    pub name: &'static str,
    pub trigger: Trigger,
    /// What the command does. A command in a menu has no description, so for that this is its name.
    pub description: Text,
    /// An example of the command that works, in English. `/help` and refusals show it.
    pub example: &'static str,
    pub options: &'static [CommandOption],
    pub buttons: &'static [CommandButton],
    pub allowance: Allowance,
    /// Whether the command and its buttons are only for members with the Manage Server permission.
    pub is_for_moderators: bool,
    pub run: fn(&mut Invocation) -> Result<Reply>,
}

/// How a user runs a command. A command in a menu gets what it was used on as its first option.
#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Slash,
    UserMenu,
    MessageMenu,
}

/// A button that belongs to a command and not to a match. Its id is `name:argument`, so it keeps working for
/// as long as its message exists.
pub struct CommandButton {
    /// The first part of the button's id. It must never change, because buttons that are already posted carry
    /// it.
    pub name: &'static str,
    pub allowance: Allowance,
    /// Handles a press. The `&str` is the argument from the button's id, which a client can forge.
    pub run: fn(&mut Invocation, &str) -> Result<Reply>,
}

/// Which of a user's rate limits a command or a press counts against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allowance {
    Commands,
    Presses,
    /// For whatever posts something that other users are asked to answer.
    Invitations,
    /// For whatever searches a finished game or a puzzle, which takes far more work than a move.
    Reviews,
}

/// One use of a command, or one press of its buttons.
pub struct Invocation<'a> {
    pub request: &'a Request,
    pub language: Language,
    /// The options that the user gave to the command. A press of a button has none.
    pub options: Options<'a>,
    pub commands: &'static [Command],
    /// Discord's ids for the commands. `None` where commands are not registered, as in the console.
    pub command_ids: Option<&'a CommandIds>,
    /// The database. It is in an [`Arc`] so that a queued job can keep it after the invocation has ended.
    pub store: &'a Arc<Store>,
    pub now: Time,
    pub random: Rng,
}

impl Command {
    /// Makes a command with no options or buttons. A declaration adds those with `..Command::new(…)`.
    pub const fn new(
        name: &'static str,
        description: Text,
        example: &'static str,
        run: fn(&mut Invocation) -> Result<Reply>,
    ) -> Self {
        Self {
            name,
            trigger: Trigger::Slash,
            description,
            example,
            options: &[],
            buttons: &[],
            allowance: Allowance::Commands,
            is_for_moderators: false,
            run,
        }
    }
}

/// Parses a button's `argument` as exactly `N` numbers with colons between them. Anything else is refused as
/// an unknown button.
pub fn arguments<const N: usize>(argument: &str) -> Result<[u64; N], Refusal> {
    let numbers: Option<Vec<u64>> = argument
        .split(':')
        .map(|number| number.parse().ok())
        .collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(Refusal::unknown_button)
}

impl CommandButton {
    pub const fn new(name: &'static str, run: fn(&mut Invocation, &str) -> Result<Reply>) -> Self {
        Self {
            name,
            allowance: Allowance::Presses,
            run,
        }
    }

    pub fn with(&self, argument: impl Display, label: String, style: Style) -> Button {
        Button {
            id: format!("{}:{argument}", self.name),
            label,
            style,
        }
    }
}

impl Invocation<'_> {
    /// Runs `work` in one transaction on the matches, with the user of this request as the actor.
    pub fn with_matches<T>(
        &mut self,
        work: impl FnOnce(&mut MatchTx, &Request) -> Result<T>,
    ) -> Result<T> {
        self.store.transaction(|tables| {
            let mut tx = MatchTx::new(tables, self.now, &mut self.random);
            tx.actor = Some(self.request.user);
            work(&mut tx, self.request)
        })
    }

    /// Runs `work` in one transaction on the matches, and replies with the board that `work` returns.
    pub fn show_board(
        &mut self,
        work: impl FnOnce(&mut MatchTx, &Request) -> Result<Answer>,
    ) -> Result<Reply> {
        let answer = self.with_matches(work)?;
        Reply::board(answer, self.language)
    }
}
