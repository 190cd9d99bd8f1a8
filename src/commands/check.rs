//! `/collatz check`

use anyhow::{Context, Result};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::invocation::NumberOption;
use super::{Command, CommandOption, Invocation, OptionKind};
use crate::chart;
use crate::input::number::Limit;
use crate::protocol::message::{Embed, Message, Tone, lines, paragraphs};
use crate::protocol::response::{Handled, Job};
use crate::rules::collatz::{Chase, Winner};
use crate::rules::trajectory::{Trajectory, step};
use crate::text::{big, counted, grouped, trail};

pub const COMMAND: Command = Command {
    name: "collatz check",
    description: "The steps to 1, the peak and a chart, for any number",
    example: "n:27",
    options: &[CommandOption::required(
        "n",
        OptionKind::Text,
        "A number of up to 1,000,000 digits, such as 27 or 2^100000-1",
    )],
    run,
};

/// Up to so many digits, the work costs less than the chart and needs no worker.
const LIGHT_WORK_DIGITS: f64 = 1000.0;
const NUMBERS_IN_PATH: usize = 20;
/// The path of a longer start is not walked again just to be quoted.
const MAX_BITS_QUOTED: usize = 190;

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let typed = invocation.number("n", Limit::Digits(1_000_000))?;
    if typed.parsed.size <= LIGHT_WORK_DIGITS {
        return Ok(message(&typed)?.into());
    }
    Ok(Handled::Queued(Job { upload: None, work: Box::new(move |_| message(&typed)) }))
}

fn message(typed: &NumberOption) -> Result<Message> {
    let n = typed.value()?;
    let trajectory = Trajectory::of(&n).context("zero has no path")?;
    let (start, peak, steps) = (big(&n), big(&trajectory.peak), counted(trajectory.steps, "step"));
    let is_short = start.len() <= 20;
    let title = if is_short { format!("{start} reaches 1 in {steps}") } else { format!("It reaches 1 in {steps}") };
    let winner = match Chase::lasting(trajectory.steps).winner {
        Winner::Alice => "Alice, who moves first",
        Winner::Bob => "Bob, who moves second",
    };
    let facts = lines([
        if is_short { String::new() } else { format!("**Start:** {start}") },
        format!("**Peak:** {peak}, at step {}", grouped(trajectory.peak_step)),
        format!("**Chase winner:** {winner}"),
    ]);
    let embed = Embed::new(Tone::Plain, title, paragraphs([facts, path(n, &trajectory)])).footer(typed.footnote());
    Ok(Message { file: Some(chart::of_trajectory(&trajectory, &start, &peak)?), ..embed.into() })
}

fn path(start: UBig, trajectory: &Trajectory) -> String {
    let bits = start.bit_len();
    if bits > MAX_BITS_QUOTED {
        return format!("n → … → {} → 1", trail(&trajectory.ending, NUMBERS_IN_PATH));
    }
    let numbers: Vec<UBig> = std::iter::successors(Some(start), |n| (!n.is_one()).then(|| step(n.clone()))).collect();
    // Long numbers fill a phone's screen sooner.
    trail(&numbers, if bits <= 32 { NUMBERS_IN_PATH } else { 6 })
}
