//! A column that spaces line up under its name. Counting words would go wrong at an empty cell, or one of two words.

use std::ops::Range;

use super::rows::Row;
use crate::input::batch::cells::{is_named, is_number};

pub struct LinedUp {
    /// The place of its name among the heading's cells, from 0.
    pub column: usize,
    /// In characters, from the start of a line.
    extent: Range<usize>,
}

struct Word<'a> {
    text: &'a str,
    extent: Range<usize>,
}

impl LinedUp {
    /// `None` unless blanks run down both sides of the starts' name, with at most one word between them in each row.
    pub fn under(heading: &Row, below: &[Row], wanted: &str) -> Option<Self> {
        let rows = Vec::from_iter(below.iter().filter(|row| !row.is_comment()));
        let column = heading
            .cells
            .iter()
            .position(|cell| is_named(cell, wanted))?;
        let name = words(heading).find(|word| is_named(word.text, wanted))?;
        let mut extent = name.extent.clone();
        for word in rows.iter().flat_map(|row| words(row)) {
            if overlap(&word.extent, &name.extent) {
                extent = extent.start.min(word.extent.start)..extent.end.max(word.extent.end);
            }
        }
        let with_blanks = extent.start.saturating_sub(1)..extent.end + 1;
        let stands_clear = |row: &Row| words_in(row, &with_blanks).count() <= 1;
        let lined_up = Self { column, extent };
        let is_column = stands_clear(heading) && rows.iter().all(|row| stands_clear(row));
        let has_numbers = below.iter().any(|row| is_number(&lined_up.cell(row)));
        (is_column && has_numbers && is_padded(heading, below)).then_some(lined_up)
    }

    pub fn cell(&self, row: &Row) -> String {
        let words = words_in(row, &self.extent).map(|word| word.text.trim_matches(['"', '\'']));
        // Two spaces, so that two numbers cannot pass for the groups of one.
        Vec::from_iter(words).join("  ")
    }
}

/// The place of the first row of words that has `name` among them, and digits below it.
pub fn find_heading(rows: &[Row], name: &str) -> Option<usize> {
    let could_be_heading = |row: &Row| {
        let is_no_comment = row.is_plain() || row.text.trim_start().starts_with("#  ");
        let has_name = row.cells.iter().any(|cell| is_named(cell, name));
        is_no_comment && has_name && row.width > 1 && !row.cells.iter().any(is_number)
    };
    rows.windows(2)
        .position(|pair| could_be_heading(&pair[0]) && pair[1].text.contains(char::is_numeric))
}

/// A first `#` heads a column only if something stands under it.
pub fn drop_comment_mark(heading: &mut Row, below: &[Row]) {
    let Some(mark) = words(heading).next().filter(|word| word.text == "#") else {
        return;
    };
    if below
        .iter()
        .all(|row| words_in(row, &mark.extent).next().is_none())
    {
        heading.cells = heading.cells.iter().skip(1).collect();
    }
}

/// Where every row has the same gaps, a number stands under the name only by chance.
fn is_padded(heading: &Row, below: &[Row]) -> bool {
    let mut in_rows = below.iter().flat_map(gaps);
    let Some(first) = in_rows.next() else {
        return false;
    };
    let has_uneven_row = below.iter().any(|row| row.width != heading.width);
    first > 1 && has_uneven_row || in_rows.chain(gaps(heading)).any(|gap| gap != first)
}

fn gaps(row: &Row) -> impl Iterator<Item = usize> {
    let pairs = words(row).zip(words(row).skip(1));
    pairs.map(|(left, right)| right.extent.start - left.extent.end)
}

fn words<'a>(row: &'a Row) -> impl Iterator<Item = Word<'a>> {
    let mut next = 0;
    let pieces = row.text.split(' ').map(move |text| {
        let extent = next..next + text.chars().count();
        next = extent.end + 1;
        Word { text, extent }
    });
    pieces.filter(|word| !word.text.is_empty())
}

fn words_in<'a>(row: &'a Row, extent: &Range<usize>) -> impl Iterator<Item = Word<'a>> {
    words(row).filter(move |word| overlap(&word.extent, extent))
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}
