//! The starts of a batch, from a file or from a typed list. A batch is read whole or refused.

mod cells;
mod columns;
mod error;
mod list;
mod notice;
mod rows;
mod table;

use std::io::Read;

use cells::{bare_cell, is_start_heading, is_text, is_title, read_number, read_starts};
pub use error::BatchError;
use error::{Location, MAX_BYTES};
pub use list::read_list;
pub use notice::{Notice, Switches};
use table::Table;

use super::encoding::{decode, numbered_lines};
use super::number::{NumberError, is_grouped};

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
        return read_named_column(&text, wanted, layout);
    }
    // A count would show up a start that was skipped by mistake, so above one any text may go.
    let may_skip = if layout.has_count {
        is_text
    } else {
        is_start_heading
    };
    let error = match read_column(&text, layout, may_skip) {
        Ok(batch) => return Ok(batch),
        Err(error) => error,
    };
    match Table::find(&text).filter(|table| !table.could_be_a_list()) {
        Some(table) => table.read(None),
        None if layout.has_count => Err(error),
        None => read_column(&text, layout, is_title),
    }
}

fn read_named_column(text: &str, wanted: &str, layout: Layout) -> Result<Batch, BatchError> {
    if let Some(table) = Table::find(text) {
        return table.read(Some(wanted));
    }
    if wanted.trim().parse().is_ok_and(|number: usize| number != 1) {
        return Err(BatchError::NoSuchColumn {
            wanted: wanted.into(),
            columns: 1,
        });
    }
    let may_skip = if layout.has_count { is_text } else { is_title };
    read_column(text, layout, may_skip)
}

/// A line of a file that has one column.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    cell: &'a str,
}

impl Line<'_> {
    /// Whether it reads both as one number with its digits grouped, and as several cells.
    fn could_be_a_row(&self) -> bool {
        self.cell.contains([',', ' ']) && !self.text.contains('"') && is_grouped(self.cell)
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    numbered_lines(text)
        .map(|(number, text)| Line {
            number,
            text,
            cell: bare_cell(text),
        })
        .filter(|line| !line.cell.is_empty())
}

/// `may_skip` tells which lines at the top are no starts.
fn read_column(
    text: &str,
    layout: Layout,
    may_skip: fn(&str) -> bool,
) -> Result<Batch, BatchError> {
    let mut lines = filled_lines(text).peekable();
    let mut skipped = Vec::new();
    while let Some(line) = lines.next_if(|line| may_skip(line.cell)) {
        skipped.push(line.text);
    }
    let mut notices = Vec::from_iter(Notice::skipped(skipped.into_iter()));
    let first = *lines.peek().ok_or(BatchError::EmptyFile)?;
    let cells = lines.clone().map(|line| (line.number, line.cell));

    if !layout.has_count {
        let starts = read_starts(cells)?;
        if lines.all(|line| line.could_be_a_row())
            && let Some(&value) = starts.first()
        {
            let cell = first.cell.into();
            notices.push(Notice::Grouped { cell, value });
        }
        return Ok((starts, notices));
    }
    let count = read_count(first)?;
    let starts = read_starts(cells.skip(1))?;
    if count != starts.len() as u64 {
        return Err(BatchError::WrongCount {
            line: first.number,
            count,
            found: starts.len(),
            could_be_a_row: first.cell.contains([',', ' ']),
            switches: layout.switches,
        });
    }
    Ok((starts, notices))
}

fn read_count(line: Line) -> Result<u64, BatchError> {
    match read_number(line.cell) {
        Ok(count) => Ok(count),
        Err(NumberError::Zero) => Ok(0),
        Err(error) => Err(BatchError::BadNumber(
            Location::Line(line.number),
            line.cell.into(),
            error,
        )),
    }
}

#[cfg(test)]
mod tests;
