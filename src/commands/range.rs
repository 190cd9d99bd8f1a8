//! `/collatz range`

use anyhow::{Result, bail};

use super::check::Check;
use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::protocol::job::{Job, JobReply, Threads};
use crate::protocol::refusal::Refusal;
use crate::rules::range::longest_path;
use crate::text::{text, tr};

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

/// A range of any length may end at or below this number. A range that ends above it may hold at most
/// `MAX_STARTS` starts.
const MAX_END: u64 = 1_000_000_000;
const MAX_STARTS: u64 = 10_000_000;

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let bounds = invocation.options.bounds(FROM, TO)?;
    let first = bounds.from.min(bounds.to);
    let last = bounds.from.max(bounds.to);
    if last > MAX_END && last - first >= MAX_STARTS {
        let cause = Refusal::new(text!("range-too-long", end = MAX_END, starts = MAX_STARTS));
        bail!(cause.with_example(COMMAND.example));
    }
    let mut job = Job::new(JobReply::Public, move |resources| {
        let longest = longest_path(first..=last, resources.threads);
        let check = Check::of(longest.start.into())?;
        let title = tr!(
            language,
            "range-title",
            start = check.start,
            first = first,
            last = last
        );
        let steps = tr!(language, "range-steps", steps = check.trajectory.steps);
        check.message(title, steps, bounds.footnotes, language)
    });
    job.threads = Threads::AllIdle;
    Ok(Reply::Queued(job))
}
