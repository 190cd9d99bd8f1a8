//! A file with one start a line, and perhaps their count above them.

use super::cells::{bare_cell, read_number, read_starts};
use super::error::{BatchError, Location};
use super::layout::Layout;
use super::notice::{Batch, Notice};
use crate::input::encoding::numbered_lines;
use crate::input::number::{NumberError, is_grouped};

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
pub fn read_column(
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
