//! `/clap list`, `/clap check` and `/clap play`

use anyhow::Result;

use super::{Call, Command, Parameter, Takes};
use crate::games::catalog::Terms;
use crate::games::clap::rule;
use crate::games::referee;
use crate::input::number::Limit;
use crate::reply::{Card, File, Reply, Tone, lines};
use crate::response::Answer;
use crate::rules::clap::{ClapRules, Grounds, three_six_nine};
use crate::text::{big, counted, grouped};

const MOST_ENTRIES: u64 = 100_000;
/// About one phone screen.
const PREVIEW_LENGTH: usize = 500;

const RULES: Parameter = Parameter::optional(
    "rules",
    Takes::OneOf(&["classic", "korean"]),
    "classic (default): multiples of 3 and digits 3, 6, 9. korean: a clap for each such digit",
);

pub const LIST: Command = Command {
    name: "clap list",
    about: "Count up to a number, with the claps",
    example: "n:20",
    options: &[
        Parameter::required("n", Takes::Text, "The last number, below 2^64. At most 100,000 entries"),
        Parameter::optional("from", Takes::Text, "The first number (default 1)"),
        RULES,
    ],
    run: list,
};

pub const CHECK: Command = Command {
    name: "clap check",
    about: "Clap or say it, and why",
    example: "n:33",
    options: &[Parameter::required("n", Takes::Text, "A number of up to 1,000 digits"), RULES],
    run: check,
};

pub const PLAY: Command = Command {
    name: "clap play",
    about: "Open a table of 3-6-9 for 1 to 10 players",
    example: "",
    options: &[RULES],
    run: |call| {
        let terms = Terms::Clap(rules(call));
        call.show(|ledger, request| referee::open(ledger, request, terms, None))
    },
};

fn rules(call: &Call) -> ClapRules {
    if call.text("rules") == Some("korean") { ClapRules::Korean } else { ClapRules::Classic }
}

fn check(call: &mut Call) -> Result<Answer> {
    let (typed, rules) = (call.number("n", Limit::Digits(1000))?, rules(call));
    let n = typed.value()?;
    let grounds = Grounds::of(&n.to_string());
    let (tone, title) = match grounds.claps(rules) {
        0 => (Tone::No, "💬 Say it".into()),
        1 => (Tone::Yes, "👏 Clap".into()),
        2 => (Tone::Yes, "👏👏 Clap twice".into()),
        claps => (Tone::Yes, format!("👏 Clap {} times", grouped(claps))),
    };
    let body = format!("**{}** {}.", big(&n), grounds.reason(rules));
    let variant = if rules == ClapRules::Korean { "Korean rules" } else { "" };
    Ok(Card::new(tone, title, body).footer(lines([typed.footnote(), variant.into()])).into())
}

fn list(call: &mut Call) -> Result<Answer> {
    let (n, from, rules) = (call.number("n", Limit::U64)?, call.optional_number("from", Limit::U64)?, rules(call));
    let (first, last) = (from.as_ref().map_or(Ok(1), |from| from.small_value())?, n.small_value()?);
    let span = format!("from {} to {}", grouped(first), grouped(last));
    match last.checked_sub(first) {
        None => {
            return Err(LIST.refusal(format!("I can't count {span}: `from` is larger than `n`.")).into());
        }
        Some(MOST_ENTRIES..) => {
            let cause = format!("The count {span} is too long: the limit is {} entries.", grouped(MOST_ENTRIES));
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
    let card = Card::new(Tone::Plain, format!("👏 {} {span}", counted(claps, "clap")), body).footer(footer);
    Ok(Reply { file: cut.map(|_| File::Text { name: "count.txt", text }), ..card.into() }.into())
}
