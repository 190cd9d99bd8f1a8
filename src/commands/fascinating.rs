//! `/fascinating`

use anyhow::{Result, bail};
use dashu_int::UBig;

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

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let language = invocation.language;
    let Some(option) = invocation
        .options
        .optional_number(NUMBER, Limit::Digits(50))?
    else {
        return Ok(all_of_them(language).into());
    };
    let n = option.value()?;
    if n < (*CLASSIC_RANGE.start()).into() {
        let cause = Refusal::new(text!("fascinating-too-small", number = n));
        bail!(cause.with_example(COMMAND.example));
    }
    Ok(verdict(&n, option.footnote(language), language).into())
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Classic,
    /// Above 999, zeros are ignored.
    Wider,
}

fn verdict(n: &UBig, footer: String, language: Language) -> Message {
    let working = Concatenation::of(n);
    let rule = if *n > (*CLASSIC_RANGE.end()).into() {
        Rule::Wider
    } else {
        Rule::Classic
    };
    let passes = match rule {
        Rule::Classic => working.passes_classic_rule(),
        Rule::Wider => working.passes_wider_rule(),
    };
    let title = match rule {
        Rule::Classic if passes => tr!(language, "fascinating-yes", number = n),
        Rule::Classic => tr!(language, "fascinating-no", number = n),
        Rule::Wider if passes => tr!(language, "fascinating-yes-wider", number = n),
        Rule::Wider => tr!(language, "fascinating-no-wider", number = n),
    };
    let mut findings = remarks_on_digits(&working, rule, language);
    if passes {
        findings.insert(0, tr!(language, "fascinating-complete"));
    }
    let mut body = vec![sums(&working, language), lines(findings)];
    if rule == Rule::Wider {
        body.push(tr!(language, "fascinating-wider-rule"));
    }
    let tone = if passes { Tone::Yes } else { Tone::No };
    Message::answer(format!("### {title}"), tone, paragraphs(body), footer)
}

fn sums(working: &Concatenation, language: Language) -> String {
    let [once, twice, thrice] = working
        .multiples
        .each_ref()
        .map(|multiple| multiple.text(language));
    lines([
        format!("n = {once} · 2n = {twice} · 3n = {thrice}"),
        tr!(language, "fascinating-joined", digits = working.joined),
    ])
}

fn remarks_on_digits(working: &Concatenation, rule: Rule, language: Language) -> Vec<String> {
    let mut remarks = Vec::new();
    if !working.missing.is_empty() {
        let digits = language.list(&working.missing);
        remarks.push(tr!(language, "fascinating-missing", digits = digits));
    }
    if !working.repeated.is_empty() {
        let digits = language.list(&working.repeated);
        remarks.push(tr!(language, "fascinating-repeated", digits = digits));
    }
    let zeros = working.zeros;
    if zeros > 0 {
        remarks.push(match rule {
            Rule::Classic => tr!(language, "fascinating-zeros", zeros = zeros),
            Rule::Wider => tr!(language, "fascinating-zeros-ignored", zeros = zeros),
        });
    }
    remarks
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
