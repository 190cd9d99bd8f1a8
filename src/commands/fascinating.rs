//! `/fascinating`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use crate::input::number::Limit;
use crate::protocol::message::{Message, Tone};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::Handled;
use crate::rules::fascinating::{CLASSIC_RANGE, Concatenation, is_fascinating};
use crate::text::{Argument, Language, lines, paragraphs, text, tr};

const NUMBER: CommandOption =
    CommandOption::optional("n", OptionKind::Text, text!("fascinating-option-n"));

pub const COMMAND: Command = Command {
    options: &[NUMBER],
    ..Command::new(
        "fascinating",
        text!("fascinating-description"),
        "/fascinating n:192",
        run,
    )
};

fn run(
    &mut Invocation {
        options, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    let Some(option) = options.optional_number(NUMBER, Limit::Digits(50))? else {
        return Ok(all_of_them(language).into());
    };
    let n = option.value()?;
    if n < (*CLASSIC_RANGE.start()).into() {
        let number = option.small_value()?;
        bail!(
            Refusal::new(text!("fascinating-too-small", number = number))
                .with_example(COMMAND.example)
        );
    }
    let working = Concatenation::of(&n);
    let is_wider = n > (*CLASSIC_RANGE.end()).into();
    let passes = if is_wider {
        working.passes_wider_rule()
    } else {
        working.passes_classic_rule()
    };
    let title = match (passes, is_wider) {
        (true, false) => tr!(language, "fascinating-yes", number = n),
        (false, false) => tr!(language, "fascinating-no", number = n),
        (true, true) => tr!(language, "fascinating-yes-wider", number = n),
        (false, true) => tr!(language, "fascinating-no-wider", number = n),
    };

    let [once, twice, thrice] = working
        .multiples
        .each_ref()
        .map(|multiple| multiple.text(language));
    let sums = [
        format!("n = {once} · 2n = {twice} · 3n = {thrice}"),
        tr!(language, "fascinating-joined", digits = working.joined),
    ];
    let Concatenation {
        missing,
        repeated,
        zeros,
        ..
    } = working;
    let findings = [
        passes.then(|| tr!(language, "fascinating-complete")),
        (!missing.is_empty()).then(|| {
            tr!(
                language,
                "fascinating-missing",
                digits = language.list(&missing)
            )
        }),
        (!repeated.is_empty()).then(|| {
            tr!(
                language,
                "fascinating-repeated",
                digits = language.list(&repeated)
            )
        }),
        (zeros > 0 && !is_wider).then(|| tr!(language, "fascinating-zeros", zeros = zeros)),
        (zeros > 0 && is_wider).then(|| tr!(language, "fascinating-zeros-ignored", zeros = zeros)),
    ];
    let scope = if is_wider {
        tr!(language, "fascinating-wider-rule")
    } else {
        String::new()
    };
    let body = paragraphs([lines(sums), lines(findings.into_iter().flatten()), scope]);
    Ok(Message::answer(
        format!("### {title}"),
        if passes { Tone::Yes } else { Tone::No },
        body,
        option.footnote(language),
    )
    .into())
}

fn all_of_them(language: Language) -> Message {
    let found: Vec<u64> = CLASSIC_RANGE.filter(|&n| is_fascinating(n)).collect();
    let rows = lines(
        found
            .iter()
            .map(|n| format!("**{n}** · {} · {}", 2 * n, 3 * n)),
    );
    let title = tr!(language, "fascinating-all-title", count = found.len());
    Message::answer(
        format!("### {title}\n{rows}"),
        Tone::Plain,
        tr!(language, "fascinating-all-key"),
        tr!(language, "fascinating-all-footer"),
    )
}
