//! `/clap list`, `/clap check` and `/clap play`

use anyhow::Result;

use super::{Command, CommandOption, Invocation, OptionKind};
use crate::games::catalog::Terms;
use crate::games::clap::rule;
use crate::input::number::Limit;
use crate::matches::actions;
use crate::protocol::message::{Attachment, Embed, Message, Tone, lines};
use crate::protocol::response::Handled;
use crate::rules::clap::{ClapFacts, ClapRules, three_six_nine};
use crate::text::{big, counted, grouped};

const MAX_ENTRIES: u64 = 100_000;
/// About one phone screen.
const PREVIEW_LENGTH: usize = 500;

const RULES: CommandOption = CommandOption::optional(
    "rules",
    OptionKind::OneOf(&["classic", "korean"]),
    "classic (default): multiples of 3 and digits 3, 6, 9. korean: a clap for each such digit",
);

pub const LIST: Command = Command {
    name: "clap list",
    description: "Count up to a number, with the claps",
    example: "n:20",
    options: &[
        CommandOption::required("n", OptionKind::Text, "The last number, below 2^64. At most 100,000 entries"),
        CommandOption::optional("from", OptionKind::Text, "The first number (default 1)"),
        RULES,
    ],
    run: list,
};

pub const CHECK: Command = Command {
    name: "clap check",
    description: "Clap or say it, and why",
    example: "n:33",
    options: &[CommandOption::required("n", OptionKind::Text, "A number of up to 1,000 digits"), RULES],
    run: check,
};

pub const PLAY: Command = Command {
    name: "clap play",
    description: "Open a table of 3-6-9 for 1 to 10 players",
    example: "",
    options: &[RULES],
    run: |invocation| {
        let terms = Terms::Clap(rules(invocation));
        invocation.show(|tx, request| actions::open(tx, request, terms, None))
    },
};

fn rules(invocation: &Invocation) -> ClapRules {
    if invocation.text("rules") == Some("korean") { ClapRules::Korean } else { ClapRules::Classic }
}

fn check(invocation: &mut Invocation) -> Result<Handled> {
    let (typed, rules) = (invocation.number("n", Limit::Digits(1000))?, rules(invocation));
    let n = typed.value()?;
    let facts = ClapFacts::of(&n.to_string());
    let (tone, title) = match facts.claps(rules) {
        0 => (Tone::No, "💬 Say it".into()),
        1 => (Tone::Yes, "👏 Clap".into()),
        2 => (Tone::Yes, "👏👏 Clap twice".into()),
        claps => (Tone::Yes, format!("👏 Clap {} times", grouped(claps))),
    };
    let body = format!("**{}** {}.", big(&n), facts.reason(rules));
    let variant = if rules == ClapRules::Korean { "Korean rules" } else { "" };
    Ok(Embed::new(tone, title, body).footer(lines([typed.footnote(), variant.into()])).into())
}

fn list(invocation: &mut Invocation) -> Result<Handled> {
    let (n, from, rules) =
        (invocation.number("n", Limit::U64)?, invocation.optional_number("from", Limit::U64)?, rules(invocation));
    let (first, last) = (from.as_ref().map_or(Ok(1), |from| from.small_value())?, n.small_value()?);
    let span = format!("from {} to {}", grouped(first), grouped(last));
    match last.checked_sub(first) {
        None => {
            return Err(LIST.refusal(format!("I can't count {span}: `from` is larger than `n`.")).into());
        }
        Some(MAX_ENTRIES..) => {
            let cause = format!("The count {span} is too long: the limit is {} entries.", grouped(MAX_ENTRIES));
            return Err(LIST.refusal(cause).into());
        }
        Some(_) => {}
    }

    let (mut text, mut claps) = (String::new(), 0);
    for call in (first..=last).map(|n| three_six_nine(n, rules)) {
        claps += call.claps();
        text += &format!("{call}\n");
    }
    let cut = text.get(..PREVIEW_LENGTH).and_then(|start| start.rfind('\n')).filter(|&end| end + 1 < text.len());
    let body = match cut {
        Some(end) => {
            format!("{} …\n\nThe whole count is in the file.", text[..end].replace('\n', " "))
        }
        None => text.trim_end().replace('\n', " "),
    };
    let footer = lines([from.map(|from| from.footnote()).unwrap_or_default(), n.footnote(), rule(rules).into()]);
    let embed = Embed::new(Tone::Plain, format!("👏 {} {span}", counted(claps, "clap")), body).footer(footer);
    Ok(Message { file: cut.map(|_| Attachment::Text { name: "count.txt", text }), ..embed.into() }.into())
}
