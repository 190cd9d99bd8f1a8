//! The starts of a batch, as a typed list.

use super::cells::read_start;
use super::error::{BatchError, Location, MAX_STARTS};
use crate::input::number::{as_range, is_grouped};
use crate::text::DIGIT_SPACE;

/// Spaces, semicolons and commas separate the starts, and `1..20` is all from one to the other.
pub fn read_list(text: &str) -> Result<Vec<u64>, BatchError> {
    let text = join_digit_groups(text)
        .replace('，', ",")
        .replace(['；', ';', '`'], " ");
    let mut items = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_matches(',')) {
        if !(word.contains(',') && is_grouped(word)) {
            items.extend(word.split(',').filter(|item| !item.is_empty()));
        } else if word.contains(",000") {
            // 000 is no start, so these commas can only be grouping.
            items.push(word);
        } else {
            return Err(BatchError::AmbiguousCommas(word.into()));
        }
    }
    if items.is_empty() {
        return Err(BatchError::EmptyList);
    }
    let mut starts = Vec::new();
    for (entry, item) in (1..).zip(items) {
        match as_range(item, "..") {
            Some((from, to)) => starts.extend((from.min(to)..=from.max(to)).take(MAX_STARTS + 1)),
            None => starts.push(read_start(Location::Entry(entry), item)?),
        }
        if starts.len() > MAX_STARTS {
            return Err(BatchError::TooManyStarts);
        }
    }
    Ok(starts)
}

/// Takes out each narrow space that groups digits, as in the bot's own replies. Any other still separates.
fn join_digit_groups(text: &str) -> String {
    let mut pieces = text.split(DIGIT_SPACE);
    let mut joined = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let is_group = piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
        if !(is_group && joined.ends_with(|last: char| last.is_ascii_digit())) {
            joined.push(' ');
        }
        joined += piece;
    }
    joined
}
