//! `Details`, under the check of a number: how its path gets to 1.

use anyhow::Result;
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::command::{CommandButton, Invocation};
use super::path;
use super::reply::Reply;
use crate::protocol::message::{Button, Message};
use crate::rules::trajectory::terms;
use crate::text::{Argument, Language, lines, paragraphs, subtext, tr};

/// The argument is the start. The name is as long as that of `Full path`, so that both fit the same starts.
pub const DETAILS: CommandButton = CommandButton::new("info", show);

const STEPS_WORKED_OUT: usize = 6;
/// Fewer steps are worked out from a start of over 32 bits, because each takes several lines on a phone.
const LONG_STEPS_WORKED_OUT: usize = 2;

pub fn button(start: &UBig, language: Language) -> Option<Button> {
    path::button_for(&DETAILS, start, tr!(language, "details-button"))
}

fn show(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let language = invocation.language;
    let start = path::start_in(argument)?;
    let path = Vec::from_iter(terms(start.clone()));
    let steps = path.len() - 1;
    let odd = path[..steps].iter().filter(|n| n.bit(0)).count();
    let mut facts = vec![
        format!("### {}", tr!(language, "details-title", start = start)),
        tr!(language, "details-steps", odd = odd, even = steps - odd),
    ];
    if let Some(step) = path.iter().position(|n| *n < start) {
        facts.push(tr!(
            language,
            "details-below-start",
            number = path[step],
            step = step
        ));
    }

    let shown = if start.bit_len() <= 32 {
        STEPS_WORKED_OUT
    } else {
        LONG_STEPS_WORKED_OUT
    };
    let mut workings = vec![tr!(language, "details-first-steps")];
    for pair in path.windows(2).take(shown) {
        workings.push(working(&pair[0], &pair[1], language));
    }
    let conjecture = subtext(tr!(language, "collatz-conjecture"));
    let text = paragraphs([lines(facts), lines(workings), conjecture]);
    Ok(Message::private(text).into())
}

/// Writes the step from `n` to `next`, as in `3×27+1 = 82`.
fn working(n: &UBig, next: &UBig, language: Language) -> String {
    let [from, to] = [n, next].map(|number| number.text(language));
    if n.bit(0) {
        format!("3×{from}+1 = {to}")
    } else {
        format!("{from}÷2 = {to}")
    }
}
