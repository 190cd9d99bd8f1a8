//! Tab completion of commands, options, choices, players and buttons.

use std::sync::Arc;

use parking_lot::Mutex;
use rustyline::completion::Completer;

use super::session::Session;
use crate::commands;
use crate::commands::{CommandOption, OptionKind};

pub struct Completion(pub Arc<Mutex<Session>>);

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        let session = self.0.lock();
        Ok(candidates(line.get(..cursor).unwrap_or(line), session.names.all(), session.labels()))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}

/// Where the completion begins in `typed`, and what could stand there.
fn candidates(typed: &str, players: &[String], labels: Vec<String>) -> (usize, Vec<String>) {
    let last_word = typed.rfind(' ').map_or(0, |space| space + 1);
    let command = commands::ALL.iter().find(|command| typed.starts_with(&format!("/{} ", command.name)));
    let (start, mut words): (usize, Vec<String>) = match command {
        Some(command) => {
            let wants_value = typed[last_word..].contains(':');
            (last_word, command.options.iter().flat_map(|option| spellings(option, wants_value, players)).collect())
        }
        None if typed.starts_with("as ") => (last_word, players.to_vec()),
        None => {
            let commands = commands::ALL.iter().map(|command| format!("/{} ", command.name));
            (0, commands.chain(labels).chain(["as ", "wait ", "help", "quit"].map(String::from)).collect())
        }
    };
    words.retain(|word| word.to_lowercase().starts_with(&typed[start..].to_lowercase()));
    words.sort();
    words.dedup();
    (start, words)
}

/// `mode:`, or each of `mode:classic` and `mode:choice`.
fn spellings(option: &CommandOption, wants_value: bool, players: &[String]) -> Vec<String> {
    let values = match option.kind {
        _ if !wants_value => vec![""],
        OptionKind::OneOf(choices) => choices(),
        OptionKind::Flag => vec!["true", "false"],
        OptionKind::Person => players.iter().map(String::as_str).chain(["hailstone"]).collect(),
        _ => Vec::new(),
    };
    values.into_iter().map(|value| format!("{}:{value}", option.name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn completes_each_part_of_a_line() {
        let complete = |typed| {
            let (start, words) = candidates(typed, &["bob".into()], vec!["Accept".into()]);
            format!("{start} {}", words.join("|"))
        };
        assert_eq!(complete("/collatz ch"), "0 /collatz chase |/collatz check ");
        assert_eq!(complete("/collatz chase m"), "15 mode:");
        assert_eq!(complete("/collatz chase mode:c"), "15 mode:cards|mode:choice|mode:classic");
        assert_eq!(complete("/stats user:b"), "7 user:bob");
        assert_eq!(complete("as "), "3 bob");
        assert_eq!(complete("ac"), "0 Accept");
    }
}
