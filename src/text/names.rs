//! Commands, options and choices as a client in each language shows them.
//! Discord sends the English names back, so the rest of the bot knows only those.

use super::language::{Language, tr};
use super::markup::lines;

impl Language {
    /// Translates the name `english`, which is one word of a command's name or the name of an option.
    pub fn name(self, english: &str) -> String {
        self.word("name", english)
    }

    /// Translates `english`, which is one of an option's choices.
    pub fn value(self, english: &str) -> String {
        self.word("value", english)
    }

    /// Translates `english`, which is a command or a part of one, such as
    /// `/collatz chase mode:cards start:27`. Numbers stay as they are.
    pub fn command(self, english: &str) -> String {
        let words: Vec<String> = english
            .split(' ')
            .map(|word| self.command_word(word))
            .collect();
        words.join(" ")
    }

    fn command_word(self, english: &str) -> String {
        if let Some(name) = english.strip_prefix('/') {
            return format!("/{}", self.name(name));
        }
        let Some((option, value)) = english.split_once(':') else {
            return self.name(english);
        };
        match value.strip_prefix('@') {
            Some(someone) => format!("{}:@{}", self.name(option), self.value(someone)),
            None => format!("{}:{}", self.name(option), self.value(value)),
        }
    }

    /// Returns `cause`, which says what went wrong, and below it a command that would work. `english` is that
    /// command in English, and is translated here.
    pub fn with_example(self, cause: String, english: &str) -> String {
        lines([
            cause,
            tr!(self, "try-example", example = self.command(english)),
        ])
    }

    fn word(self, kind: &str, english: &str) -> String {
        let id = format!("{kind}-{english}");
        if self.loader().has(&id) {
            self.loader().get(&id)
        } else {
            english.into()
        }
    }
}
