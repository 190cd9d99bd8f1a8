//! Finds a heading that names the starts' column, and so leaves nothing to guess about a table.

use super::dialect::{Dialect, SAMPLE_ROWS};
use super::rows::Row;
use crate::input::batch::cells::{heads_the_starts, is_number, may_head_the_starts};

pub struct Heading {
    pub dialect: Dialect,
    /// Among the rows, from 0.
    pub place: usize,
}

impl Heading {
    /// It has a cell that is `start`, `starts` or `wanted`, and stands above the first number.
    pub fn find(text: &str, wanted: Option<&str>) -> Option<Self> {
        let mut dialects = Dialect::candidates(text);
        // Split at its spaces, a title such as "Collatz starts" would pass for a heading.
        dialects.retain(|&dialect| dialect != Dialect::Spaced);
        let first_number = dialects
            .iter()
            .filter_map(|&dialect| line_of_first_number(text, dialect))
            .min()
            .unwrap_or(usize::MAX);
        dialects.into_iter().find_map(|dialect| {
            let rows = dialect.rows(text).take(SAMPLE_ROWS);
            let above = Vec::from_iter(rows.take_while(|row| row.line < first_number));
            let place = likeliest_heading(&above, wanted)?;
            let below = dialect.rows(text).nth(place + 1)?;
            is_heading(&above[place], &below, dialect, wanted).then_some(Self { dialect, place })
        })
    }
}

fn line_of_first_number(text: &str, dialect: Dialect) -> Option<usize> {
    let mut rows = dialect.rows(text).take(SAMPLE_ROWS);
    let first = rows.find(|row| row.is_plain() && row.cells.iter().any(is_number))?;
    Some(first.line)
}

/// The last row that speaks of starts, or else the last of all, which may be a comment.
fn likeliest_heading(above: &[Row], wanted: Option<&str>) -> Option<usize> {
    let speaks_of_starts = |row: &Row| {
        let mut cells = row.cells.iter();
        cells.any(|cell| may_head_the_starts(cell, wanted))
    };
    let of_words = || {
        let rows = above.iter().enumerate().rev();
        rows.filter(|(_, row)| !row.cells.iter().any(is_number))
    };
    let plain_heading = of_words().find(|(_, row)| {
        let is_no_comment = row.is_plain() || row.has_bare_mark();
        is_no_comment && speaks_of_starts(row)
    });
    let last = || of_words().find(|(_, row)| row.is_plain() || speaks_of_starts(row));
    let (place, _) = plain_heading.or_else(last)?;
    Some(place)
}

fn is_heading(row: &Row, below: &Row, dialect: Dialect, wanted: Option<&str>) -> bool {
    let names_the_column = row.cells.iter().any(|cell| heads_the_starts(cell, wanted));
    let is_split = |row: &Row| row.text.contains(char::from(dialect.delimiter()));
    let is_title = row.is_prose_above(below, dialect.delimiter())
        || row.text.contains(' ') && !is_split(below);
    names_the_column && is_split(row) && row.cells.len() >= dialect.fewest_columns() && !is_title
}
