//! `Check numbers`, in a message's menu. Nothing of the message is stored or logged.

use anyhow::{Context, Result, ensure};
use dashu_int::UBig;

use super::check::{in_brief, open_button};
use super::command::{Command, Invocation, Trigger};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::input::number::{Limit, NumberError};
use crate::input::posted;
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Message, rows};
use crate::protocol::refusal::Refusal;
use crate::rules::clap::{ClapFacts, ClapRules};
use crate::rules::fascinating::Concatenation;
use crate::rules::trajectory::Trajectory;
use crate::text::{Argument, Language, lines, quoted, subtext, text, tr};

const MESSAGE: CommandOption =
    CommandOption::required("message", OptionKind::Text, text!("menu-check-numbers"));

pub const COMMAND: Command = Command {
    trigger: Trigger::MessageMenu,
    options: &[MESSAGE],
    ..Command::new(
        "Check numbers",
        text!("menu-check-numbers"),
        "/collatz check n:27",
        run,
    )
};

const MAX_NUMBERS: usize = 5;
const MAX_DIGITS: usize = 1000;

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let posted = invocation
        .options
        .text(MESSAGE)
        .unwrap_or_default()
        .to_string();
    let job = Job::new(JobReply::Private, move |_| message(&posted, language));
    Ok(Reply::Queued(job))
}

fn message(posted: &str, language: Language) -> Result<Message> {
    let mut text = Vec::new();
    let mut buttons = Vec::new();
    let mut answered = Vec::new();
    for (written, parsed) in posted::numbers(posted, Limit::Digits(MAX_DIGITS)) {
        let number = match parsed.and_then(|parsed| parsed.value()) {
            Ok(n) if !answered.contains(&n) => Some(n),
            Err(NumberError::TooLarge(_)) => None,
            _ => continue,
        };
        if text.len() == MAX_NUMBERS {
            text.push(subtext(tr!(
                language,
                "posted-first-only",
                shown = MAX_NUMBERS
            )));
            break;
        }
        let Some(n) = number else {
            text.push(tr!(
                language,
                "posted-too-large",
                input = quoted(&written),
                limit = MAX_DIGITS
            ));
            continue;
        };
        text.push(line(&n, language)?);
        buttons.extend(open_button(&n, language));
        answered.push(n);
    }
    ensure!(
        !text.is_empty(),
        Refusal::new(text!("posted-no-numbers")).with_example(COMMAND.example)
    );
    Ok(Message {
        buttons: rows(buttons),
        ..Message::private(lines(text))
    })
}

fn line(n: &UBig, language: Language) -> Result<String> {
    let path = Trajectory::of(n).context("zero has no path")?;
    let clap = match ClapFacts::of(&n.to_string()).claps(ClapRules::Classic) {
        0 => tr!(language, "posted-no-clap"),
        _ => tr!(language, "posted-clap"),
    };
    let fascinating = if Concatenation::of(n).passes() {
        tr!(language, "posted-fascinating")
    } else {
        tr!(language, "posted-not-fascinating")
    };
    let facts = in_brief(&path, language);
    Ok(format!(
        "**{}** · {facts} · {clap} · {fascinating}",
        n.text(language)
    ))
}
