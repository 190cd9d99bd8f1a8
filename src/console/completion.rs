//! Tab completion of commands, options, choices, players and buttons.

use std::sync::Arc;

use parking_lot::Mutex;
use rustyline::completion::Completer;

use super::parse::spelt;
use super::session::Session;
use crate::commands;
use crate::commands::{Command, CommandOption, OptionKind, Trigger};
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

/// Returns the byte offset in `typed` at which the completion begins, and the words that could stand there.
fn candidates(
    typed: &str,
    players: &[String],
    labels: Vec<String>,
    language: Language,
) -> (usize, Vec<String>) {
    let mut start = typed.rfind(' ').map_or(0, |space| space + 1);
    let mut words = Vec::new();
    if let Some(command) = typed_command(typed, language) {
        let wants_value = typed[start..].contains(':');
        for option in command.options {
            let name = language.name(option.name);
            if wants_value {
                let values = values(option, players, language);
                words.extend(values.iter().map(|value| format!("{name}:{value}")));
            } else {
                words.push(format!("{name}:"));
            }
        }
    } else if typed.starts_with("as ") {
        words.extend_from_slice(players);
    } else {
        start = 0;
        words.extend(
            commands::ALL
                .iter()
                .map(|command| spelt(command, language) + " "),
        );
        words.extend(labels);
        words.extend(["as ", "wait ", "help", "quit"].map(String::from));
    }
    let prefix = typed[start..].to_lowercase();
    words.retain(|word| word.to_lowercase().starts_with(&prefix));
    words.sort();
    words.dedup();
    (start, words)
}

fn typed_command(typed: &str, language: Language) -> Option<&'static Command> {
    let is_typed_in = |command, language| typed.starts_with(&(spelt(command, language) + " "));
    commands::ALL
        .iter()
        .filter(|command| command.trigger == Trigger::Slash)
        .find(|command| is_typed_in(command, language) || is_typed_in(command, Language::ENGLISH))
}

/// Returns the values that could be typed after the colon of `option`.
fn values(option: &CommandOption, players: &[String], language: Language) -> Vec<String> {
    match option.kind {
        OptionKind::OneOf(choices) => choices()
            .into_iter()
            .map(|choice| language.value(choice))
            .collect(),
        OptionKind::Flag => vec!["true".into(), "false".into()],
        OptionKind::Person => [players, &["hailstone".into()]].concat(),
        _ => Vec::new(),
    }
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
