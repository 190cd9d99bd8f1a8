//! `/collatz range`

use anyhow::{Result, bail};

use super::check::Check;
use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use crate::input::number::Limit;
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, JobReply, Resources, Threads};
use crate::rules::range::longest_path;
use crate::text::{lines, text, tr};

const TO: CommandOption = CommandOption::required("to", OptionKind::Text, text!("range-option-to"));
const FROM: CommandOption =
    CommandOption::optional("from", OptionKind::Text, text!("range-option-from"));

pub const COMMAND: Command = Command {
    options: &[TO, FROM],
    ..Command::new(
        "collatz range",
        text!("range-description"),
        "/collatz range to:1000000",
        run,
    )
};

/// A range may end anywhere up to here, or else hold `MAX_STARTS`.
const MAX_END: u64 = 1_000_000_000;
const MAX_STARTS: u64 = 10_000_000;

fn run(
    &mut Invocation {
        options, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    let (to, from) = (
        options.number(TO, Limit::U64)?,
        options.optional_number(FROM, Limit::U64)?,
    );
    let (one, other) = (
        from.as_ref().map_or(Ok(1), |from| from.small_value())?,
        to.small_value()?,
    );
    let (first, last) = (one.min(other), one.max(other));
    if last > MAX_END && last - first >= MAX_STARTS {
        bail!(
            Refusal::new(text!("range-too-long", end = MAX_END, starts = MAX_STARTS))
                .with_example(COMMAND.example)
        );
    }
    let footer = lines(
        from.iter()
            .chain([&to])
            .map(|option| option.footnote(language)),
    );
    let work = move |Resources { threads, .. }: Resources| {
        let check = Check::of(longest_path(first..=last, threads).start.into())?;
        let title = tr!(
            language,
            "range-title",
            start = check.start,
            first = first,
            last = last
        );
        check.message(
            title,
            tr!(language, "range-steps", steps = check.trajectory.steps),
            footer,
            language,
        )
    };
    Ok(Handled::Queued(Job {
        threads: Threads::AllIdle,
        ..Job::new(JobReply::Public, work)
    }))
}
