//! `/fascinating`

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use dashu_int::UBig;

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::input::number::Limit;
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Attachment, Message, Tone};
use crate::protocol::refusal::Refusal;
use crate::rules::fascinating::{CLASSIC_RANGE, Concatenation, DigitRule, fascinating_in};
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

const MAX_IN_RANGE: u64 = 10_000_000;
/// The most numbers that are searched at once. A longer range is queued for a worker.
const LIGHT_WORK_NUMBERS: u64 = 100_000;
const MAX_SHOWN: usize = 50;

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    if let Some(range) = invocation.options.range(NUMBER)? {
        return search(range, language);
    }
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

fn verdict(n: &UBig, footer: String, language: Language) -> Message {
    let working = Concatenation::of(n);
    let rule = working.rule();
    let passes = working.passes();
    let title = match rule {
        DigitRule::Classic if passes => tr!(language, "fascinating-yes", number = n),
        DigitRule::Classic => tr!(language, "fascinating-no", number = n),
        DigitRule::Wider if passes => tr!(language, "fascinating-yes-wider", number = n),
        DigitRule::Wider => tr!(language, "fascinating-no-wider", number = n),
    };
    let mut findings = remarks_on_digits(&working, rule, language);
    if passes {
        findings.insert(0, tr!(language, "fascinating-complete"));
    }
    let mut body = vec![sums(&working, language), lines(findings)];
    if rule == DigitRule::Wider {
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

fn remarks_on_digits(working: &Concatenation, rule: DigitRule, language: Language) -> Vec<String> {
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
            DigitRule::Classic => tr!(language, "fascinating-zeros", zeros = zeros),
            DigitRule::Wider => tr!(language, "fascinating-zeros-ignored", zeros = zeros),
        });
    }
    remarks
}

fn all_of_them(language: Language) -> Message {
    let found = fascinating_in(CLASSIC_RANGE);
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

fn search(range: RangeInclusive<u64>, language: Language) -> Result<Reply> {
    let after_first = range.end() - range.start();
    if after_first >= MAX_IN_RANGE {
        let cause = Refusal::new(text!("fascinating-range-too-long", limit = MAX_IN_RANGE));
        bail!(cause.with_example("/fascinating n:900..5000"));
    }
    if after_first < LIGHT_WORK_NUMBERS {
        return Ok(those_in(range, language).into());
    }
    let job = Job::new(JobReply::Public, move |_| Ok(those_in(range, language)));
    Ok(Reply::Queued(job))
}

fn those_in(range: RangeInclusive<u64>, language: Language) -> Message {
    // The digits are not grouped, because the list has commas of its own between the numbers.
    let found = Vec::from_iter(fascinating_in(range.clone()).iter().map(u64::to_string));
    let title = tr!(
        language,
        "fascinating-range-title",
        count = found.len(),
        first = range.start(),
        last = range.end()
    );
    let mut text = vec![format!("### {title}")];
    let mut file = None;
    if found.len() <= MAX_SHOWN {
        text.push(language.list(&found));
    } else {
        text.push(found[..MAX_SHOWN].join(&tr!(language, "list-separator")) + " …");
        text.push(tr!(language, "first-of-many", shown = MAX_SHOWN));
        file = Some(Attachment::Text {
            name: "fascinating.txt",
            text: (found.join("\n") + "\n").into(),
        });
    }
    let mut rules = vec![tr!(language, "fascinating-range-key")];
    if range.end() > CLASSIC_RANGE.end() {
        rules.push(tr!(language, "fascinating-wider-rule"));
    }
    let tone = if found.is_empty() {
        Tone::No
    } else {
        Tone::Yes
    };
    Message {
        file,
        ..Message::answer(lines(text), tone, lines(rules), String::new())
    }
}
