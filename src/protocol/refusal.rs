//! The one kind of error that users get to read.

use std::fmt;

use super::message::Message;
use crate::text::{Language, lines, text, tr};

/// Why a request was turned down. It travels inside [`anyhow::Error`] and is shown privately.
///
/// It names its message where it is raised, and is put into words once the user's language is
/// known: `Refusal::new(text!("table-full", seats = seats))`.
pub struct Refusal(Box<dyn Fn(Language) -> String + Send + Sync>);

impl Refusal {
    pub fn new(message: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self(Box::new(message))
    }

    /// The refusal for a button id that the bot would not have posted.
    pub fn unknown_button() -> Self {
        Self::new(text!("unknown-button"))
    }

    /// Adds an `example` of a command that would work. Write it in English: it is translated for the user.
    pub fn with_example(self, example: impl Into<String>) -> Self {
        let example = example.into();
        Self::new(move |language| language.with_example(self.message(language), &example))
    }

    /// Adds a line that says how to play the bot instead. `command` is the command that starts the same game.
    pub fn with_bot_offer(self, command: &'static str) -> Self {
        Self::new(move |language| {
            let example = language.command(&format!("{command} difficulty:easy"));
            lines([
                self.message(language),
                tr!(language, "try-the-bot", example = example),
            ])
        })
    }

    pub fn message(&self, language: Language) -> String {
        (self.0)(language)
    }
}

/// The private message that tells a user about `error`. A [`Refusal`] gives its reason. Any other error is
/// logged, and the user gets an apology.
pub fn explain(error: anyhow::Error, language: Language) -> Message {
    if let Some(refusal) = error.downcast_ref::<Refusal>() {
        return Message::private(refusal.message(language));
    }
    tracing::error!("{error:#}");
    Message::private(tr!(language, "apology"))
}

/// Prints the refusal in English, for the command line and the log.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::ENGLISH))
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Refusal({self})")
    }
}

impl std::error::Error for Refusal {}
