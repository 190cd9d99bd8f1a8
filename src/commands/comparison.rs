//! The reply to `/collatz check` with several starts.

use anyhow::{Context, Result};

use super::check::{in_brief, open_button};
use crate::chart::{self, SIDE_MARKS};
use crate::protocol::message::{Message, rows};
use crate::rules::trajectory::{Trajectory, meeting_point};
use crate::text::{Language, lines, tr};

pub const MAX_STARTS: usize = SIDE_MARKS.len();

/// Compares `starts`, which must be distinct, and at most [`MAX_STARTS`].
pub fn message(starts: &[u64], language: Language) -> Result<Message> {
    let title = tr!(language, "comparison-title", number = meeting_point(starts));
    let mut text = vec![format!("### {title}")];
    let mut paths = Vec::new();
    let mut buttons = Vec::new();
    for (&start, mark) in starts.iter().zip(SIDE_MARKS) {
        let path = Trajectory::of(&start.into()).context("zero has no path")?;
        let facts = in_brief(&path, language);
        text.push(format!("{mark} **{}** · {facts}", language.number(start)));
        buttons.extend(open_button(&start.into(), language));
        paths.push(path);
    }
    Ok(Message {
        file: Some(chart::of_comparison(starts, &paths, language)?),
        buttons: rows(buttons),
        ..Message::public(lines(text))
    })
}
