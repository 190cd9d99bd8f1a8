//! `/collatz check`

use anyhow::{Context, Result, ensure};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::command::{Command, Invocation};
use super::options::{CommandOption, NumberOption, OptionKind};
use super::path;
use crate::chart;
use crate::input::number::{Limit, as_range};
use crate::protocol::message::{Message, Tone};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, JobReply};
use crate::rules::collatz::{Chase, Winner};
use crate::rules::trajectory::{Trajectory, terms};
use crate::text::{BigNumber, Language, lines, text, tr};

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

/// Up to so many digits, the work costs less than the chart and needs no worker.
const LIGHT_WORK_DIGITS: f64 = 1000.0;
/// The same, for writing out every term.
const LIGHT_PATH_DIGITS: f64 = 100.0;
const MAX_DIGITS_IN_TITLE: usize = 15;
const NUMBERS_IN_PATH: usize = 20;
/// The path of a longer start is not walked again just to be quoted.
const MAX_BITS_QUOTED: usize = 190;

fn run(
    &mut Invocation {
        options, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    // A dash after the larger number is a subtraction.
    let range = options.text(START).and_then(|text| {
        as_range(text, "..").or(as_range(text, "-").filter(|(from, to)| from < to))
    });
    if let Some((from, to)) = range {
        return Err(Refusal::new(text!("check-is-range"))
            .with_example(format!("/collatz range to:{to} from:{from}"))
            .into());
    }
    let (option, is_full) = (
        options.number(START, Limit::Digits(1_000_000))?,
        options.flag(FULL),
    );
    let light_digits = if is_full {
        LIGHT_PATH_DIGITS
    } else {
        LIGHT_WORK_DIGITS
    };
    let is_light = option.parsed.size <= light_digits && option.parsed.is_quick();
    let work = move || {
        if is_full {
            full_path(&option, language)
        } else {
            summary(&option, language)
        }
    };
    if is_light {
        return Ok(work()?.into());
    }
    let reply = if is_full {
        JobReply::Private
    } else {
        JobReply::Public
    };
    Ok(Handled::Queued(Job::new(reply, move |_| work())))
}

fn full_path(option: &NumberOption, language: Language) -> Result<Message> {
    let start = option.value()?;
    ensure!(start.bit_len() <= path::MAX_BITS, path::too_long());
    path::message(start, language)
}

fn summary(option: &NumberOption, language: Language) -> Result<Message> {
    let check = Check::of(option.value()?)?;
    let (start, steps) = (&check.start, check.trajectory.steps);
    let (title, start_line) = match start.digits {
        ..=MAX_DIGITS_IN_TITLE => (
            tr!(language, "check-title", start = start, steps = steps),
            String::new(),
        ),
        _ => (
            tr!(language, "check-title-long", steps = steps),
            tr!(language, "check-start", start = start),
        ),
    };
    check.message(title, start_line, option.footnote(language), language)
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
        let (trajectory, peak) = (&self.trajectory, BigNumber::of(&self.trajectory.peak));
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
            match Chase::lasting(trajectory.steps).winner {
                Winner::Alice => tr!(language, "check-winner-first"),
                Winner::Bob => tr!(language, "check-winner-second"),
            },
        ]);
        let buttons = Vec::from_iter(path::button(&self.n, language).map(|button| vec![button]));
        let file = Some(chart::of_trajectory(
            trajectory,
            &self.start,
            &peak,
            language,
        )?);
        Ok(Message {
            buttons,
            file,
            ..Message::answer(text, Tone::Plain, self.excerpt(language), footer)
        })
    }

    fn excerpt(&self, language: Language) -> String {
        let bits = self.n.bit_len();
        if bits > MAX_BITS_QUOTED {
            return format!(
                "n → … → {} → 1",
                language.path(&self.trajectory.ending, NUMBERS_IN_PATH)
            );
        }
        // Long numbers fill a phone's screen sooner.
        language.path(
            &Vec::from_iter(terms(self.n.clone())),
            if bits <= 32 { NUMBERS_IN_PATH } else { 6 },
        )
    }
}
