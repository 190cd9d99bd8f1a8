//! `/collatz range`

use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use super::check::Check;
use super::choices::{Choice, ChoiceOption};
use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::protocol::job::{Job, JobReply, Threads};
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::rules::range::{highest_peak, longest_path};
use crate::rules::records::Measure;
use crate::text::{Language, lines, text, tr};

const TO: CommandOption = CommandOption::required("to", OptionKind::Text, text!("range-option-to"));
const FROM: CommandOption =
    CommandOption::optional("from", OptionKind::Text, text!("range-option-from"));
const BY: ChoiceOption<Measure> = ChoiceOption::new("by", text!("range-option-by"));

pub const COMMAND: Command = Command {
    options: &[TO, FROM, BY.option],
    ..Command::new(
        "collatz range",
        text!("range-description"),
        "/collatz range to:1000000",
        run,
    )
};

/// The most starts that are searched. For the longest path, any range that ends at or below [`MAX_END`] is
/// searched too.
const MAX_STARTS: u64 = 10_000_000;
const MAX_END: u64 = 1_000_000_000;

impl Choice for Measure {
    fn all() -> Vec<Self> {
        vec![Self::Steps, Self::Peak]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Steps => "steps",
            Self::Peak => "peak",
        }
    }
}

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let measure = invocation.options.choice(BY).unwrap_or(Measure::Steps);
    let bounds = invocation.options.bounds(FROM, TO)?;
    let range = bounds.from.min(bounds.to)..=bounds.from.max(bounds.to);
    if can_search(&range, measure) {
        let mut job = Job::new(JobReply::Public, move |resources| {
            let best = match measure {
                Measure::Steps => longest_path(range.clone(), resources.threads).start,
                Measure::Peak => highest_peak(range.clone()),
            };
            message(best, range, measure, bounds.footnotes, language)
        });
        job.threads = Threads::AllIdle;
        return Ok(Reply::Queued(job));
    }
    let Some(best) = measure.published_best(range.clone()) else {
        let cause = Refusal::new(text!("range-too-long", starts = MAX_STARTS));
        bail!(cause.with_example(format!("{} by:{}", COMMAND.example, measure.key())));
    };
    let credit = match measure {
        Measure::Steps => tr!(language, "range-credit-steps"),
        Measure::Peak => tr!(language, "range-credit-peak"),
    };
    let footer = lines([bounds.footnotes, credit]);
    Ok(message(best, range, measure, footer, language)?.into())
}

fn can_search(range: &RangeInclusive<u64>, measure: Measure) -> bool {
    let is_short = range.end() - range.start() < MAX_STARTS;
    is_short || (measure == Measure::Steps && *range.end() <= MAX_END)
}

fn message(
    best: u64,
    range: RangeInclusive<u64>,
    measure: Measure,
    footer: String,
    language: Language,
) -> Result<Message> {
    let (first, last) = range.into_inner();
    let title = match measure {
        Measure::Steps => tr!(
            language,
            "range-title",
            start = best,
            first = first,
            last = last
        ),
        Measure::Peak => tr!(
            language,
            "range-title-peak",
            start = best,
            first = first,
            last = last
        ),
    };
    let check = Check::of(best.into())?;
    let steps = tr!(language, "range-steps", steps = check.trajectory.steps);
    check.message(title, steps, footer, language)
}
