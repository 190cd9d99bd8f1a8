//! `/collatz check`

use anyhow::{Context, Result};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::call::Typed;
use super::{Call, Command, Parameter, Takes};
use crate::chart;
use crate::input::number::Limit;
use crate::reply::{Card, Reply, Tone, lines, paragraphs};
use crate::response::{Answer, Job};
use crate::rules::collatz::{Chase, Winner};
use crate::rules::flight::{Flight, step};
use crate::text::{big, counted, grouped, trail};

pub const COMMAND: Command = Command {
    name: "collatz check",
    about: "The steps to 1, the peak and a chart, for any number",
    example: "n:27",
    options: &[Parameter::required("n", Takes::Text, "A number of up to 1,000,000 digits, such as 27 or 2^100000-1")],
    run,
};

/// Up to so many digits, the work costs less than the chart and needs no worker.
const LIGHT_WORK_DIGITS: f64 = 1000.0;
const NUMBERS_IN_PATH: usize = 20;
/// The path of a longer start is not walked again just to be quoted.
const MOST_BITS_QUOTED: usize = 190;

fn run(call: &mut Call) -> Result<Answer> {
    let typed = call.number("n", Limit::Digits(1_000_000))?;
    if typed.reading.size <= LIGHT_WORK_DIGITS {
        return Ok(reply(&typed)?.into());
    }
    Ok(Answer::Later(Job { upload: None, work: Box::new(move |_| reply(&typed)) }))
}

fn reply(typed: &Typed) -> Result<Reply> {
    let n = typed.value()?;
    let flight = Flight::of(&n).context("zero has no path")?;
    let (start, peak, steps) = (big(&n), big(&flight.peak), counted(flight.steps, "step"));
    let is_short = start.len() <= 20;
    let title = if is_short { format!("{start} reaches 1 in {steps}") } else { format!("It reaches 1 in {steps}") };
    let winner = match Chase::lasting(flight.steps).winner {
        Winner::Alice => "Alice, who moves first",
        Winner::Bob => "Bob, who moves second",
    };
    let facts = lines([
        if is_short { String::new() } else { format!("**Start:** {start}") },
        format!("**Peak:** {peak}, at step {}", grouped(flight.peak_step)),
        format!("**Chase winner:** {winner}"),
    ]);
    let card = Card::new(Tone::Plain, title, paragraphs([facts, path(n, &flight)])).footer(typed.footnote());
    Ok(Reply { file: Some(chart::of_flight(&flight, &start, &peak)?), ..card.into() })
}

fn path(start: UBig, flight: &Flight) -> String {
    let bits = start.bit_len();
    if bits > MOST_BITS_QUOTED {
        return format!("n → … → {} → 1", trail(&flight.ending, NUMBERS_IN_PATH));
    }
    let numbers: Vec<UBig> = std::iter::successors(Some(start), |n| (!n.is_one()).then(|| step(n.clone()))).collect();
    // Long numbers fill a phone's screen sooner.
    trail(&numbers, if bits <= 32 { NUMBERS_IN_PATH } else { 6 })
}
