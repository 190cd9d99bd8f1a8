//! The lines of a table, before they are split into cells.

use std::borrow::Cow;

use crate::input::encoding::numbered_lines;

/// The lines that are not blank, with their numbers. Those that a quoted cell spans are joined.
pub fn logical_lines(
    text: &str,
    most_lines_in_cell: usize,
) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut joined = Cow::from(first);
        let spanned = further_lines_in_row(first, lines.clone().take(most_lines_in_cell));
        for (_, line) in lines.by_ref().take(spanned) {
            joined += " ";
            joined += line;
        }
        Some((number, joined))
    })
}

fn further_lines_in_row<'a>(
    first: &str,
    mut nearby: impl Iterator<Item = (usize, &'a str)>,
) -> usize {
    if !opens_a_quoted_cell(first) {
        return 0;
    }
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
