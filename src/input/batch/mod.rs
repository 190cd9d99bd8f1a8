//! The starts of a batch, from a file or from a typed list. A batch is read whole or refused.

mod cells;
mod error;
mod notice;
mod rows;
mod table;

use std::io::Read;

use cells::{bare_cell, is_start_heading, is_text, is_title, read_number, read_starts};
pub use error::BatchError;
use error::{Location, MAX_BYTES, MAX_STARTS};
pub use notice::{Notice, Switches};
use table::Table;

use super::encoding::{decode, numbered_lines};
use super::number::{NumberError, as_range, is_grouped};
use crate::text::DIGIT_SPACE;

/// What the user has said about their file.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    /// Whether a file of one column begins with the count of its starts.
    pub has_count: bool,
    /// A heading, or a number from 1.
    pub column: Option<&'a str>,
    pub switches: Switches,
}

type Batch = (Vec<u64>, Vec<Notice>);

pub fn check_size(bytes: usize) -> Result<(), BatchError> {
    if bytes > MAX_BYTES {
        return Err(BatchError::TooLarge);
    }
    Ok(())
}

/// Reads just enough for `read_file` to tell that there was too much.
pub fn read_capped(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(MAX_BYTES + 1);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file that reads as one column is taken so, unless a column is asked for. Only then is it tried as a table.
pub fn read_file(bytes: &[u8], layout: Layout) -> Result<Batch, BatchError> {
    check_size(bytes.len())?;
    let text = decode(bytes);
    if let Some(wanted) = layout.column {
        return match Table::find(&text) {
            Some(table) => table.read(Some(wanted)),
            None if wanted.trim().parse().is_ok_and(|number: usize| number != 1) => {
                Err(BatchError::NoSuchColumn {
                    wanted: wanted.into(),
                    columns: 1,
                })
            }
            None => read_column(
                &text,
                layout,
                if layout.has_count { is_text } else { is_title },
            ),
        };
    }
    // A count would show up a start that was skipped by mistake, so above one any text may go.
    let error = match read_column(
        &text,
        layout,
        if layout.has_count {
            is_text
        } else {
            is_start_heading
        },
    ) {
        Ok(batch) => return Ok(batch),
        Err(error) => error,
    };
    match Table::find(&text).filter(|table| !table.could_be_a_list()) {
        Some(table) => table.read(None),
        None if layout.has_count => Err(error),
        None => read_column(&text, layout, is_title),
    }
}

fn read_column(
    text: &str,
    layout: Layout,
    may_skip: fn(&str) -> bool,
) -> Result<Batch, BatchError> {
    let mut lines = numbered_lines(text)
        .map(|(line, text)| (line, text, bare_cell(text)))
        .filter(|(.., cell)| !cell.is_empty())
        .peekable();
    let skipped =
        std::iter::from_fn(|| lines.next_if(|(.., cell)| may_skip(cell))).map(|(_, text, _)| text);
    let mut notices = Vec::from_iter(Notice::skipped(skipped));
    let &(first_line, _, first) = lines.peek().ok_or(BatchError::EmptyFile)?;
    if !layout.has_count {
        let mut could_be_rows = true;
        let lines = lines.inspect(|(_, text, cell)| {
            could_be_rows = could_be_rows
                && !text.contains('"')
                && cell.contains([',', ' '])
                && is_grouped(cell)
        });
        let starts = read_starts(Location::Line, lines.map(|(line, _, cell)| (line, cell)))?;
        notices.extend(
            starts
                .first()
                .filter(|_| could_be_rows)
                .map(|&value| Notice::Grouped {
                    cell: first.into(),
                    value,
                }),
        );
        return Ok((starts, notices));
    }

    let count = match read_number(first) {
        Err(NumberError::Zero) => 0,
        count => count.map_err(|error| {
            BatchError::BadNumber(Location::Line(first_line), first.into(), error)
        })?,
    };
    let starts = read_starts(
        Location::Line,
        lines.skip(1).map(|(line, _, cell)| (line, cell)),
    )?;
    if count != starts.len() as u64 {
        let could_be_a_row = first.contains([',', ' ']);
        return Err(BatchError::WrongCount {
            line: first_line,
            count,
            found: starts.len(),
            could_be_a_row,
            switches: layout.switches,
        });
    }
    Ok((starts, notices))
}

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
            None => starts.extend(read_starts(Location::Entry, [(entry, item)].into_iter())?),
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

#[cfg(test)]
mod tests;
