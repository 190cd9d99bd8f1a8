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
    /// One word, or two for a subcommand.
    pub name: &'static str,
    pub description: Text,
    /// A use of it that works.
    pub example: &'static str,
    pub options: &'static [CommandOption],
    pub buttons: &'static [CommandButton],
    /// Whether it posts something that others are asked to answer.
    pub invites: bool,
    /// Whether it and its buttons are only for members with Manage Server.
    pub is_for_moderators: bool,
    pub run: fn(&mut Invocation) -> Result<Reply>,
}

/// A button outside a match. Its id is `name:argument`, so it works for as long as its message stays.
pub struct CommandButton {
    /// Buttons already posted carry it, so it never changes.
    pub name: &'static str,
    /// Whether it posts something that others are asked to answer.
    pub invites: bool,
    /// Takes the argument, which a client can forge.
    pub run: fn(&mut Invocation, &str) -> Result<Reply>,
}

/// One use of a command, or one press of its buttons.
pub struct Invocation<'a> {
    pub request: &'a Request,
    pub language: Language,
    /// Empty for a press.
    pub options: Options<'a>,
    pub commands: &'static [Command],
    /// `None` where commands are not registered, as in the console.
    pub command_ids: Option<&'a CommandIds>,
    /// Shared, so that a job can keep it.
    pub store: &'a Arc<Store>,
    pub now: Time,
    pub random: Rng,
}

impl Command {
    /// A command with no options or buttons, to be extended with `..`.
    pub const fn new(
        name: &'static str,
        description: Text,
        example: &'static str,
        run: fn(&mut Invocation) -> Result<Reply>,
    ) -> Self {
        Self {
            name,
            description,
            example,
            options: &[],
            buttons: &[],
            invites: false,
            is_for_moderators: false,
            run,
        }
    }
}

/// A button's argument as so many numbers, with colons between them.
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
            invites: false,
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
    /// Runs one transaction on the matches.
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

    /// As `with_matches`, and responds with the board that comes of it.
    pub fn show_board(
        &mut self,
        work: impl FnOnce(&mut MatchTx, &Request) -> Result<Answer>,
    ) -> Result<Reply> {
        let answer = self.with_matches(work)?;
        Reply::board(answer, self.language)
    }
}
