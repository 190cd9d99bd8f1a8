//! `/collatz check`

use anyhow::{Context, Result, bail, ensure};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::command::{Command, Invocation};
use super::number_options::NumberOption;
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use super::{batch, path};
use crate::chart;
use crate::input::number::Limit;
use crate::protocol::job::{Job, JobReply, Threads};
use crate::protocol::message::{Message, Tone};
use crate::protocol::refusal::Refusal;
use crate::rules::collatz::{Chase, Winner};
use crate::rules::trajectory::{Trajectory, terms};
use crate::text::{BigNumber, Language, lines, subtext, text, tr};

const START: CommandOption =
    CommandOption::required("n", OptionKind::Text, text!("check-option-n"));
const FULL: CommandOption =
    CommandOption::optional("full", OptionKind::Flag, text!("check-option-full"));

pub const COMMAND: Command = Command {
    options: &[START, FULL],
    buttons: &[path::FULL_PATH],
    ..Command::new(
        "collatz check",
        text!("check-description"),
        "/collatz check n:27",
        run,
    )
};

/// The most digits that a start may have for its summary to be made at once, without a worker. Up to this
/// size, following the path costs less than drawing the chart.
const LIGHT_WORK_DIGITS: f64 = 1000.0;
/// The most digits that a start may have for every term of its path to be written out at once, without a
/// worker.
const LIGHT_PATH_DIGITS: f64 = 100.0;
const MAX_DIGITS_IN_TITLE: usize = 15;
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
    if let Some((cause, starts)) = options.several_numbers(START) {
        bail!(cause.with_example(batch::example_with(&starts)));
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
    let check = Check::of(option.value()?)?;
    let start = &check.start;
    let steps = check.trajectory.steps;
    let footer = option.footnote(language);
    if start.digits <= MAX_DIGITS_IN_TITLE {
        let title = tr!(language, "check-title", start = start, steps = steps);
        return check.message(title, String::new(), footer, language);
    }
    let title = tr!(language, "check-title-long", steps = steps);
    let start_line = tr!(language, "check-start", start = start);
    check.message(title, start_line, footer, language)
}

/// A start and its path, to be shown.
pub struct Check {
    n: UBig,
    pub start: BigNumber,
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
            tr!(language, "check-terms", terms = trajectory.steps + 1),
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
        let mut message = Message::answer(text, Tone::Plain, self.excerpt(language), footer);
        message.file = Some(chart::of_trajectory(
            trajectory,
            &self.start,
            &peak,
            language,
        )?);
        let is_whole = trajectory.steps < NUMBERS_IN_PATH as u64;
        if !is_whole && let Some(button) = path::button(&self.n, language) {
            message.buttons.push(vec![button]);
        }
        Ok(message)
    }

    fn winner(&self, language: Language) -> String {
        let steps = self.trajectory.steps;
        if steps == 0 {
            return tr!(language, "check-no-winner");
        }
        match Chase::lasting(steps).winner {
            Winner::Alice => tr!(language, "check-winner-first", steps = steps),
            Winner::Bob => tr!(language, "check-winner-second", steps = steps),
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
