//! The lines of a table, before they are split into cells.

use std::borrow::Cow;

use crate::input::encoding::numbered_lines;

const MAX_LINES_IN_CELL: usize = 20;

/// The lines that are not blank, with their numbers. Those that a quoted cell spans are joined.
pub fn logical_lines(text: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut joined = Cow::from(first);
        let spanned = further_lines_in_row(first, lines.clone());
        for (_, line) in lines.by_ref().take(spanned) {
            joined += " ";
            joined += line;
        }
        Some((number, joined))
    })
}

/// A quote that nothing nearby closes is a stray one, and swallows no other row.
fn further_lines_in_row<'a>(
    first: &str,
    following: impl Iterator<Item = (usize, &'a str)>,
) -> usize {
    if !opens_a_quoted_cell(first) {
        return 0;
    }
    let mut nearby = following.take(MAX_LINES_IN_CELL);
    match nearby.position(|(_, line)| has_unpaired_quote(line)) {
        Some(closing) => closing + 1,
        None => 0,
    }
}

fn has_unpaired_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn opens_a_quoted_cell(line: &str) -> bool {
    let Some((before, _)) = line.rsplit_once('"') else {
        return false;
    };
    // An inch mark follows a digit, and opens nothing.
    has_unpaired_quote(line) && !before.ends_with(char::is_alphanumeric)
}
