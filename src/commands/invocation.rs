//! One use of a command: its options, checked against the declaration, and what it may touch.

use anyhow::Result;
use dashu_int::UBig;
use fastrand::Rng;

use super::{Command, CommandOption, OptionKind};
use crate::input::number::{Limit, NumberError, ParsedNumber};
use crate::matches::actions::BoardUpdate;
use crate::matches::tx::MatchTx;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Person, Request, Upload, Value};
use crate::protocol::response::{Handled, Response};
use crate::protocol::time::Time;
use crate::store::Store;
use crate::text::{quoted, truncated};

pub struct Invocation<'a> {
    pub command: &'static Command,
    pub options: &'a [(String, Value)],
    pub request: &'a Request,
    pub store: &'a Store,
    pub now: Time,
    pub random: Rng,
}

/// A number option that has been read but not yet computed.
pub struct NumberOption {
    command: &'static Command,
    name: &'static str,
    text: String,
    pub parsed: ParsedNumber,
}

impl Invocation<'_> {
    pub fn run(mut self) -> Result<Handled> {
        self.command.options.iter().try_for_each(|option| self.check(option))?;
        (self.command.run)(&mut self)
    }

    fn check(&self, option: &CommandOption) -> Result<(), Refusal> {
        let wanted = match (option.kind, self.value(option.name)) {
            (_, None) if option.required => "is needed".into(),
            (OptionKind::OneOf(choices), Some(Value::Text(text))) if !choices.contains(&text.as_str()) => {
                format!("must be `{}`", choices.join("` or `"))
            }
            (OptionKind::Integer { min, max }, Some(Value::Integer(n))) if !(min.into()..=max.into()).contains(n) => {
                format!("must be from {min} to {max}")
            }
            _ => return Ok(()),
        };
        Err(self.command.refusal(format!("`{}` {wanted}.", option.name)))
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.value(name)? { Some(text) } else { None }
    }

    pub fn integer(&self, name: &str) -> Option<u16> {
        if let &Value::Integer(n) = self.value(name)? { n.try_into().ok() } else { None }
    }

    pub fn flag(&self, name: &str) -> bool {
        matches!(self.value(name), Some(Value::Flag(true)))
    }

    pub fn person(&self, name: &str) -> Option<Person> {
        if let &Value::Person(person) = self.value(name)? { Some(person) } else { None }
    }

    pub fn upload(&self, name: &str) -> Option<Upload> {
        if let Value::Upload(upload) = self.value(name)? { Some(upload.clone()) } else { None }
    }

    pub fn number(&self, name: &'static str, limit: Limit) -> Result<NumberOption, Refusal> {
        let (command, text) = (self.command, self.text(name).unwrap_or_default());
        let parsed = ParsedNumber::of(text, limit).map_err(|error| command.bad_number(text, error))?;
        Ok(NumberOption { command, name, text: text.into(), parsed })
    }

    pub fn optional_number(&self, name: &'static str, limit: Limit) -> Result<Option<NumberOption>, Refusal> {
        self.text(name).map(|_| self.number(name, limit)).transpose()
    }

    /// Runs one transaction on the matches, and answers with the board that comes of it.
    pub fn show(&mut self, work: impl FnOnce(&mut MatchTx, &Request) -> Result<BoardUpdate>) -> Result<Handled> {
        let (now, random) = (self.now, &mut self.random);
        let update = self.store.transaction(|tables| work(&mut MatchTx::new(tables, now, random), self.request))?;
        Ok(Response::board(update)?.into())
    }
}

impl NumberOption {
    pub fn value(&self) -> Result<UBig, Refusal> {
        self.parsed.value().map_err(|error| self.command.bad_number(&self.text, error))
    }

    pub fn small_value(&self) -> Result<u64, Refusal> {
        self.parsed.small_value().map_err(|error| self.command.bad_number(&self.text, error))
    }

    /// A footer that shows how an expression was read. Empty for a plain number.
    pub fn footnote(&self) -> String {
        self.parsed.read_as().map(|read| format!("{} = {}", self.name, truncated(&read, 200))).unwrap_or_default()
    }
}

impl Command {
    /// What was wrong, and an example that works.
    pub fn refusal(&self, cause: impl std::fmt::Display) -> Refusal {
        Refusal(format!("{cause}\nTry `{}`", self.example_line()))
    }

    fn bad_number(&self, text: &str, error: NumberError) -> Refusal {
        self.refusal(format!("{} {error}", quoted(text)))
    }
}
