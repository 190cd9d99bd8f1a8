//! Tab completion of commands, options, choices, players and buttons.

use std::sync::Arc;

use parking_lot::Mutex;
use rustyline::completion::Completer;

use super::parse::spelt;
use super::session::Session;
use crate::commands;
use crate::commands::{CommandOption, OptionKind};
use crate::text::Language;

pub struct Completion(pub Arc<Mutex<Session>>);

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let session = self.0.lock();
        Ok(candidates(
            line.get(..cursor).unwrap_or(line),
            session.names.all(),
            session.labels(),
            session.language,
        ))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}

/// Where the completion begins in `typed`, and what could stand there.
fn candidates(
    typed: &str,
    players: &[String],
    labels: Vec<String>,
    language: Language,
) -> (usize, Vec<String>) {
    let last_word = typed.rfind(' ').map_or(0, |space| space + 1);
    let command = commands::ALL.iter().find(|command| {
        [language, Language::ENGLISH]
            .into_iter()
            .any(|language| typed.starts_with(&(spelt(command, language) + " ")))
    });
    let (start, mut words): (usize, Vec<String>) = match command {
        Some(command) => {
            let wants_value = typed[last_word..].contains(':');
            (
                last_word,
                command
                    .options
                    .iter()
                    .flat_map(|option| spellings(option, wants_value, players, language))
                    .collect(),
            )
        }
        None if typed.starts_with("as ") => (last_word, players.to_vec()),
        None => {
            let commands = commands::ALL
                .iter()
                .map(|command| spelt(command, language) + " ");
            (
                0,
                commands
                    .chain(labels)
                    .chain(["as ", "wait ", "help", "quit"].map(String::from))
                    .collect(),
            )
        }
    };
    words.retain(|word| {
        word.to_lowercase()
            .starts_with(&typed[start..].to_lowercase())
    });
    words.sort();
    words.dedup();
    (start, words)
}

/// `mode:`, or each of `mode:classic` and `mode:choice`.
fn spellings(
    option: &CommandOption,
    wants_value: bool,
    players: &[String],
    language: Language,
) -> Vec<String> {
    let values = match option.kind {
        _ if !wants_value => vec![String::new()],
        OptionKind::OneOf(choices) => choices()
            .into_iter()
            .map(|choice| language.value(choice))
            .collect(),
        OptionKind::Flag => vec!["true".into(), "false".into()],
        OptionKind::Person => players
            .iter()
            .cloned()
            .chain(["hailstone".into()])
            .collect(),
        _ => Vec::new(),
    };
    values
        .into_iter()
        .map(|value| format!("{}:{value}", language.name(option.name)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::tagged;

    #[test]
    fn completes_each_part_of_a_line() {
        let complete_in = |tag, typed| {
            let (start, words) =
                candidates(typed, &["bob".into()], vec!["Accept".into()], tagged(tag));
            format!("{start} {}", words.join("|"))
        };
        assert_eq!(
            complete_in("ru", "/коллатц д"),
            "0 /коллатц диапазон |/коллатц дуэль "
        );
        assert_eq!(
            complete_in("de", "/collatz duell modus:k"),
            "15 modus:karten|modus:klassisch"
        );
        let complete = |typed| complete_in("en", typed);
        assert_eq!(complete("/collatz ch"), "0 /collatz chase |/collatz check ");
        assert_eq!(complete("/collatz chase m"), "15 mode:");
        assert_eq!(
            complete("/collatz chase mode:c"),
            "15 mode:cards|mode:choice|mode:classic"
        );
        assert_eq!(complete("/stats user:b"), "7 user:bob");
        assert_eq!(complete("as "), "3 bob");
        assert_eq!(complete("ac"), "0 Accept");
    }
}
