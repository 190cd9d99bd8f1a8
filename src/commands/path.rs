//! Every term of a path, for `/collatz check` and `/collatz range`.

use std::fmt::Write;

use anyhow::{Result, bail, ensure};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::command::{CommandButton, Invocation};
use super::reply::Reply;
use crate::protocol::message::{
    Attachment, Button, MAX_BUTTON_ID_LENGTH, MAX_CONTENT_LENGTH, Message, Style,
};
use crate::protocol::refusal::Refusal;
use crate::rules::trajectory::terms;
use crate::text::{Language, length, lines, text, tr};

const MAX_FILE_BYTES: usize = 8 << 20;
/// The most bits that a start may have for its full path to be written. From a longer start, even a path that
/// only halves would exceed [`MAX_FILE_BYTES`], so such a start is refused without any work.
pub const MAX_BITS: usize = 7500;

/// Shows every term of a path. The argument is the start itself, because checks are not stored.
pub const FULL_PATH: CommandButton = CommandButton::new("path", show);

fn show(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    Ok(message(start_in(argument)?, invocation.language)?.into())
}

pub fn button(start: &UBig, language: Language) -> Option<Button> {
    button_for(&FULL_PATH, start, tr!(language, "path-button"))
}

/// Returns the button `declared` with `start` as its argument, or `None` if `start` is too long for a button's
/// id.
pub fn button_for(declared: &CommandButton, start: &UBig, label: String) -> Option<Button> {
    // A decimal digit holds under four bits, so a huge start can be ruled out without converting it to
    // decimal.
    if start.bit_len() >= 4 * MAX_BUTTON_ID_LENGTH {
        return None;
    }
    let button = declared.with(start, label, Style::Quiet);
    if button.id.len() > MAX_BUTTON_ID_LENGTH {
        return None;
    }
    Some(button)
}

/// Reads the start from the `argument` of a button that [`button_for`] has made.
pub fn start_in(argument: &str) -> Result<UBig> {
    ensure!(
        argument.len() < MAX_BUTTON_ID_LENGTH,
        Refusal::unknown_button()
    );
    let start: UBig = argument.parse().map_err(|_| Refusal::unknown_button())?;
    ensure!(!start.is_zero(), Refusal::unknown_button());
    Ok(start)
}

pub fn too_long() -> Refusal {
    Refusal::new(text!("path-too-long", limit = MAX_FILE_BYTES >> 20))
}

/// Returns a private message with every term of the path of `start`: as text if that fits, and otherwise as a
/// CSV file. Refuses a path whose file would reach [`MAX_FILE_BYTES`].
pub fn message(start: UBig, language: Language) -> Result<Message> {
    let mut file = String::from("step,value\n");
    let mut count = 0usize;
    for term in terms(start.clone()) {
        writeln!(file, "{count},{term}")?;
        count += 1;
        if file.len() >= MAX_FILE_BYTES {
            bail!(too_long());
        }
    }
    let title = tr!(language, "path-title", start = start, terms = count);
    // A term takes at least four characters with its arrow.
    if count < MAX_CONTENT_LENGTH / 4 {
        let path = language.path(&Vec::from_iter(terms(start)), count);
        let text = lines([title.clone(), path]);
        if length(&text) <= MAX_CONTENT_LENGTH {
            return Ok(Message::private(text));
        }
    }
    Ok(Message {
        file: Some(Attachment::Text {
            name: "path.csv",
            text: file.into(),
        }),
        ..Message::private(title)
    })
}
