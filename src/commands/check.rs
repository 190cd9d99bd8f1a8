//! `/collatz check`

use anyhow::{Context, Result};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::command::{Command, Invocation};
use super::options::{CommandOption, NumberOption, OptionKind};
use crate::chart;
use crate::input::number::Limit;
use crate::protocol::message::{Message, Tone};
use crate::protocol::response::{Handled, Job};
use crate::rules::collatz::{Chase, Winner};
use crate::rules::trajectory::{Trajectory, step};
use crate::text::{BigNumber, Language, lines, text, tr};

pub const COMMAND: Command = Command {
    options: &[CommandOption::required("n", OptionKind::Text, text!("check-option-n"))],
    ..Command::new("collatz check", text!("check-description"), "/collatz check n:27", run)
};

/// Up to so many digits, the work costs less than the chart and needs no worker.
const LIGHT_WORK_DIGITS: f64 = 1000.0;
const MAX_DIGITS_IN_TITLE: usize = 15;
const NUMBERS_IN_PATH: usize = 20;
/// The path of a longer start is not walked again just to be quoted.
const MAX_BITS_QUOTED: usize = 190;

fn run(&mut Invocation { options, language, .. }: &mut Invocation) -> Result<Handled> {
    let option = options.number("n", Limit::Digits(1_000_000))?;
    if option.parsed.size <= LIGHT_WORK_DIGITS {
        return Ok(message(&option, language)?.into());
    }
    Ok(Handled::Queued(Job { upload: None, work: Box::new(move |_| message(&option, language)) }))
}

fn message(option: &NumberOption, language: Language) -> Result<Message> {
    let n = option.value()?;
    let trajectory = Trajectory::of(&n).context("zero has no path")?;
    let (start, peak, steps) = (BigNumber::of(&n), BigNumber::of(&trajectory.peak), trajectory.steps);
    let (title, start_line) = match start.digits {
        ..=MAX_DIGITS_IN_TITLE => (tr!(language, "check-title", start = start, steps = steps), String::new()),
        _ => (tr!(language, "check-title-long", steps = steps), tr!(language, "check-start", start = start)),
    };
    let winner = match Chase::lasting(steps).winner {
        Winner::Alice => tr!(language, "check-winner-first"),
        Winner::Bob => tr!(language, "check-winner-second"),
    };
    let facts = lines([start_line, tr!(language, "check-peak", peak = peak, step = trajectory.peak_step), winner]);
    let message = Message::answer(
        format!("### {title}\n{facts}"),
        Tone::Plain,
        path(n, &trajectory, language),
        option.footnote(language),
    );
    Ok(Message { file: Some(chart::of_trajectory(&trajectory, &start, &peak, language)?), ..message })
}

fn path(start: UBig, trajectory: &Trajectory, language: Language) -> String {
    let bits = start.bit_len();
    if bits > MAX_BITS_QUOTED {
        return format!("n → … → {} → 1", language.path(&trajectory.ending, NUMBERS_IN_PATH));
    }
    let numbers: Vec<UBig> = std::iter::successors(Some(start), |n| (!n.is_one()).then(|| step(n.clone()))).collect();
    // Long numbers fill a phone's screen sooner.
    language.path(&numbers, if bits <= 32 { NUMBERS_IN_PATH } else { 6 })
}
