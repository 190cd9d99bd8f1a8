//! `/help`

use anyhow::Result;

use super::command::{Command, Invocation};
use crate::protocol::message::{Embed, Message, Tone};
use crate::protocol::response::Handled;
use crate::text::{lines, paragraphs, text, tr};

pub const COMMAND: Command = Command::new("help", text!("help-description"), "/help", run);

fn run(&mut Invocation { commands, language, .. }: &mut Invocation) -> Result<Handled> {
    let commands = commands.iter().map(|command| format!("`{}`\n{}", command.example, (command.description)(language)));
    let body = lines([paragraphs([lines(commands), tr!(language, "help-numbers")]), tr!(language, "help-rules")]);
    Ok(Message { private: true, ..Embed::new(Tone::Plain, tr!(language, "help-title"), body).into() }.into())
}
