//! `/fascinating`

use anyhow::Result;

use super::{Command, CommandOption, Invocation, OptionKind};
use crate::input::number::Limit;
use crate::protocol::message::{Embed, Tone, lines, paragraphs};
use crate::protocol::response::Handled;
use crate::rules::fascinating::{CLASSIC_RANGE, Concatenation, is_fascinating};
use crate::text::{big, counted, listed};

pub const COMMAND: Command = Command {
    name: "fascinating",
    description: "Do n, 2n and 3n hold each of 1 to 9 exactly once?",
    example: "n:192",
    options: &[CommandOption::optional(
        "n",
        OptionKind::Text,
        "A number from 100, of up to 50 digits. Leave it out to see the four that exist",
    )],
    run,
};

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let Some(typed) = invocation.optional_number("n", Limit::Digits(50))? else {
        return Ok(all_of_them().into());
    };
    let n = typed.value()?;
    if n < (*CLASSIC_RANGE.start()).into() {
        return Err(COMMAND
            .refusal(format!("{n} is below 100, so n, 2n and 3n have too few digits to hold 1 to 9."))
            .into());
    }
    let working = Concatenation::of(&n);
    let is_wider = n > (*CLASSIC_RANGE.end()).into();
    let passes = if is_wider { working.passes_wider_rule() } else { working.passes_classic_rule() };
    let (tone, mark, verdict) = if passes { (Tone::Yes, "✅", "is") } else { (Tone::No, "❌", "is not") };
    let title = format!("{mark} {} {verdict} fascinating{}", big(&n), if is_wider { " by the wider rule" } else { "" });

    let [once, twice, thrice] = working.multiples.each_ref().map(big);
    let sums = format!("n = {once} · 2n = {twice} · 3n = {thrice}\nJoined: **{}**", working.joined);
    let faults = |what, digits: &[char]| {
        if digits.is_empty() { String::new() } else { format!("{what}: {}", listed(digits)) }
    };
    let findings = lines([
        if passes { "Each of 1 to 9 is there exactly once.".into() } else { String::new() },
        faults("Missing", &working.missing),
        faults("Repeated", &working.repeated),
        match working.zeros {
            0 => String::new(),
            zeros => format!(
                "It has {}, {}.",
                counted(zeros, "zero"),
                if is_wider { "ignored here" } else { "but none is allowed" }
            ),
        },
    ]);
    let scope = if is_wider { "The classic rule stops at 999. The wider rule ignores zeros." } else { "" };
    Ok(Embed::new(tone, title, paragraphs([sums, findings, scope.into()])).footer(typed.footnote()).into())
}

fn all_of_them() -> Embed {
    let found: Vec<u64> = CLASSIC_RANGE.filter(|&n| is_fascinating(n)).collect();
    let rows = lines(found.iter().map(|n| format!("**{n}** · {} · {}", 2 * n, 3 * n)));
    let title = format!("There are {}", counted(found.len(), "fascinating number"));
    Embed::new(
        Tone::Plain,
        title,
        paragraphs([rows, "In each row, n, 2n and 3n hold each of 1 to 9 exactly once.".into()]),
    )
    .footer("Found by trying every n from 100 to 999")
}
