//! `/help`

use anyhow::Result;

use super::{ALL, Command, Invocation};
use crate::protocol::message::{Embed, Message, Tone, lines, paragraphs};
use crate::protocol::response::Handled;

pub const COMMAND: Command =
    Command { name: "help", description: "Every command, and the rules", example: "", options: &[], run };

const RULES: &str = "### Rules
**Collatz Chase.** Take turns: halve an even number, or take an odd one to 3n+1. Whoever reaches 1 wins. \
With `mode:choice` you pick 3n−1 or 3n+1, and the result is halved until it is odd. \
Add `difficulty` to play the bot.
**3-6-9.** Count, but clap for a multiple of 3 or a number with a 3, 6 or 9 in it. \
With `rules:korean`, clap once for each such digit, and multiples don't count.
**Fascinating.** n, 2n and 3n, joined, hold each of 1 to 9 exactly once.";

const NUMBERS: &str = "Numbers can be typed as `1,000,000`, `2.5e3` or `2^100-1`.";

fn run(_: &mut Invocation) -> Result<Handled> {
    let commands = lines(ALL.iter().map(|command| format!("`{}`\n{}", command.example_line(), command.description)));
    let embed = Embed::new(
        Tone::Plain,
        "Hailstone: three number games",
        lines([paragraphs([commands, NUMBERS.into()]), RULES.into()]),
    );
    Ok(Message { private: true, ..embed.into() }.into())
}
