//! `/collatz check`

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::command::{Command, CommandButton, Invocation};
use super::number_options::{NumberList, NumberOption};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use super::{batch, comparison, details, path};
use crate::chart;
use crate::input::number::Limit;
use crate::protocol::job::{Job, JobReply, Threads};
use crate::protocol::message::{Button, Message, Tone};
use crate::protocol::refusal::Refusal;
use crate::rules::collatz::{Chase, Winner};
use crate::rules::records::Measure;
use crate::rules::trajectory::{Trajectory, terms};
use crate::text::{Argument, BigNumber, Language, lines, subtext, text, tr, truncated};

const START: CommandOption =
    CommandOption::required("n", OptionKind::Text, text!("check-option-n"));
const FULL: CommandOption =
    CommandOption::optional("full", OptionKind::Flag, text!("check-option-full"));

pub const COMMAND: Command = Command {
    options: &[START, FULL],
    buttons: &[OPEN, details::DETAILS, path::FULL_PATH],
    ..Command::new(
        "collatz check",
        text!("check-description"),
        "/collatz check n:27",
        run,
    )
};

/// Privately opens the check of the start in its argument.
const OPEN: CommandButton = CommandButton::new("open", |invocation, argument| {
    let check = Check::of(path::start_in(argument)?)?;
    let mut message = check.summary(String::new(), invocation.language)?;
    message.private = true;
    Ok(message.into())
});

/// The most digits that a start may have for its summary to be made at once, without a worker. Up to this
/// size, following the path costs less than drawing the chart.
const LIGHT_WORK_DIGITS: f64 = 1000.0;
/// The most digits that a start may have for every term of its path to be written out at once, without a
/// worker.
const LIGHT_PATH_DIGITS: f64 = 100.0;
const MAX_DIGITS_IN_TITLE: usize = 15;
/// The most characters of a start that are shown on its button.
const MAX_LABEL_LENGTH: usize = 14;
const NUMBERS_IN_PATH: usize = 20;
/// The most bits that a start may have for the reply to quote the beginning of its path. For a longer start
/// only the ending is quoted, which saves walking the path a second time.
const MAX_BITS_QUOTED: usize = 190;

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let options = invocation.options;
    let language = invocation.language;
    if let Some(range) = options.mistaken_range(START) {
        let example = format!("/collatz range to:{range}");
        bail!(Refusal::new(text!("check-is-range")).with_example(example));
    }
    if let Some(list) = options.several_numbers(START)? {
        return compare(list, options.flag(FULL), language);
    }
    let start = options.number(START, Limit::Digits(1_000_000))?;
    let is_light_up_to = |digits| start.parsed.size <= digits && start.parsed.is_quick();
    if options.flag(FULL) {
        if is_light_up_to(LIGHT_PATH_DIGITS) {
            return Ok(full_path(&start, language)?.into());
        }
        let job = Job::new(JobReply::Private, move |_| full_path(&start, language));
        return Ok(Reply::Queued(job));
    }
    if is_light_up_to(LIGHT_WORK_DIGITS) {
        return Ok(summary(&start, language)?.into());
    }
    let mut job = Job::new(JobReply::Public, move |_| summary(&start, language));
    job.threads = Threads::AllIdle;
    Ok(Reply::Queued(job))
}

fn full_path(option: &NumberOption, language: Language) -> Result<Message> {
    let start = option.value()?;
    ensure!(start.bit_len() <= path::MAX_BITS, path::too_long());
    path::message(start, language)
}

fn summary(option: &NumberOption, language: Language) -> Result<Message> {
    Check::of(option.value()?)?.summary(option.footnote(language), language)
}

/// Answers several starts in place of one, or refuses them with the command that would.
fn compare(list: NumberList, wants_full_path: bool, language: Language) -> Result<Reply> {
    let mut starts = list.numbers;
    let is_too_many = starts.len() > comparison::MAX_STARTS;
    if list.could_be_one {
        // The example must work, so groups that are too many to compare are shown as one number.
        let separator = if is_too_many { "" } else { ", " };
        let typed = Vec::from_iter(starts.iter().map(u64::to_string)).join(separator);
        bail!(list.cause.with_example(format!("/collatz check n:{typed}")));
    }
    if is_too_many {
        let cause = Refusal::new(text!("check-too-many", limit = comparison::MAX_STARTS));
        bail!(cause.with_example(batch::example_with(&starts)));
    }
    if wants_full_path {
        bail!(
            list.cause
                .with_example(format!("/collatz check n:{} full:true", starts[0]))
        );
    }
    let mut seen = HashSet::new();
    starts.retain(|&start| seen.insert(start));
    let message = match starts[..] {
        [only] => Check::of(only.into())?.summary(String::new(), language)?,
        _ => comparison::message(&starts, language)?,
    };
    Ok(message.into())
}

/// Returns the button that opens the check of `start`, or `None` if `start` is too long for a button's id.
pub fn open_button(start: &UBig, language: Language) -> Option<Button> {
    path::button_for(
        &OPEN,
        start,
        truncated(&start.text(language), MAX_LABEL_LENGTH),
    )
}

/// Writes a path's steps and peak in a few words.
pub fn in_brief(path: &Trajectory, language: Language) -> String {
    tr!(
        language,
        "check-in-brief",
        steps = path.steps,
        peak = path.peak
    )
}

/// A start and its path, to be shown.
pub struct Check {
    n: UBig,
    start: BigNumber,
    pub trajectory: Trajectory,
}

impl Check {
    pub fn of(n: UBig) -> Result<Self> {
        Ok(Self {
            start: BigNumber::of(&n),
            trajectory: Trajectory::of(&n).context("zero has no path")?,
            n,
        })
    }

    fn summary(&self, footnote: String, language: Language) -> Result<Message> {
        let start = &self.start;
        let steps = self.trajectory.steps;
        let medal = self.medal(language);
        if start.digits <= MAX_DIGITS_IN_TITLE {
            let title = tr!(language, "check-title", start = start, steps = steps);
            return self.message(title, medal, footnote, language);
        }
        let title = tr!(language, "check-title-long", steps = steps);
        let start_line = tr!(language, "check-start", start = start);
        self.message(title, lines([start_line, medal]), footnote, language)
    }

    /// The line that says which records the start sets. It is empty if the start is not in the published lists.
    fn medal(&self, language: Language) -> String {
        if self.n.is_one() {
            return String::new();
        }
        match [Measure::Steps, Measure::Peak].map(|measure| measure.is_record(&self.n)) {
            [true, true] => tr!(language, "check-record-both"),
            [true, false] => tr!(language, "check-record-steps"),
            [false, true] => tr!(language, "check-record-peak"),
            [false, false] => String::new(),
        }
    }

    pub fn message(
        &self,
        title: String,
        first_line: String,
        footer: String,
        language: Language,
    ) -> Result<Message> {
        let trajectory = &self.trajectory;
        let peak = BigNumber::of(&trajectory.peak);
        let text = lines([
            format!("### {title}"),
            first_line,
            tr!(
                language,
                "check-peak",
                peak = peak,
                step = trajectory.peak_step
            ),
            self.winner(language),
        ]);
        if trajectory.steps == 0 {
            return Ok(Message::public(lines([text, subtext(footer)])));
        }
        let terms = tr!(language, "check-terms", terms = trajectory.steps + 1);
        let footer = Vec::from_iter(lines([terms, footer]).lines()).join(" · ");
        let mut message = Message::answer(text, Tone::Plain, self.excerpt(language), footer);
        message.file = Some(chart::of_trajectory(
            trajectory,
            &self.start,
            &peak,
            language,
        )?);
        let mut buttons = Vec::from_iter(details::button(&self.n, language));
        let is_whole = trajectory.steps < NUMBERS_IN_PATH as u64;
        if !is_whole {
            buttons.extend(path::button(&self.n, language));
        }
        if !buttons.is_empty() {
            message.buttons.push(buttons);
        }
        Ok(message)
    }

    fn winner(&self, language: Language) -> String {
        let steps = self.trajectory.steps;
        if steps == 0 {
            return tr!(language, "check-no-winner");
        }
        match Chase::lasting(steps).winner {
            Winner::Alice => tr!(language, "check-winner-first"),
            Winner::Bob => tr!(language, "check-winner-second"),
        }
    }

    fn excerpt(&self, language: Language) -> String {
        let bits = self.n.bit_len();
        if bits > MAX_BITS_QUOTED {
            return format!(
                "n → … → {} → 1",
                language.path(&self.trajectory.ending, NUMBERS_IN_PATH)
            );
        }
        // Fewer terms are shown for a long start, because long numbers fill a phone's screen sooner.
        let shown = if bits <= 32 { NUMBERS_IN_PATH } else { 6 };
        language.path(&Vec::from_iter(terms(self.n.clone())), shown)
    }
}
