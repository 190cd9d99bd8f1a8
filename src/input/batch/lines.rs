//! The lines of a table, before they are split into cells.

use std::borrow::Cow;

use super::error::MAX_STARTS;
use crate::input::encoding::numbered_lines;

const MAX_LINES_IN_CELL: usize = 20;

/// The lines that say anything, with their numbers. Those that a quoted cell spans are joined.
pub fn logical_lines(text: &str) -> Vec<(usize, Cow<'_, str>)> {
    let lines = Vec::from_iter(
        numbered_lines(text)
            .filter(|(_, line)| !line.trim().is_empty())
            .take(2 * MAX_STARTS),
    );
    let mut joined = Vec::new();
    let mut rest = &lines[..];
    while let [(number, first), ..] = *rest {
        let (spanned, after) = rest.split_at(lines_in_row(rest));
        let row = match spanned {
            [_] => Cow::from(first),
            _ => Vec::from_iter(spanned.iter().map(|&(_, line)| line))
                .join(" ")
                .into(),
        };
        if row.contains(char::is_alphanumeric) {
            joined.push((number, row));
        }
        rest = after;
    }
    joined
}

/// How many of these lines the first row takes up.
fn lines_in_row(lines: &[(usize, &str)]) -> usize {
    let [(_, first), following @ ..] = lines else {
        return 0;
    };
    if !opens_a_quoted_cell(first) {
        return 1;
    }
    let mut nearby = following.iter().take(MAX_LINES_IN_CELL);
    match nearby.position(|(_, line)| has_unpaired_quote(line)) {
        Some(closing) => closing + 2,
        None => 1,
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
