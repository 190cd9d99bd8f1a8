//! A file with its starts in one column of a table.

mod choice;
mod columns;
mod dialect;
mod heading;
mod lined_up;
mod quoted_lines;
mod rows;
mod shape;
mod uneven;

use choice::{column_named, likeliest_column};
use rows::{Row, RowKind};
use shape::Shape;

use super::cells::{START_NAMES, is_number, may_head_the_starts, read_starts};
use super::error::{BatchError, Location, MAX_STARTS};
use super::notice::{Batch, Notice};
use crate::input::encoding::numbered_lines;
use crate::input::number::is_grouped;

pub struct Table<'a> {
    text: &'a str,
    shape: Shape<'a>,
}

struct Data<'a> {
    /// Each should have a start.
    rows: Vec<Row<'a>>,
    left_out: Vec<Notice>,
}

impl<'a> Table<'a> {
    /// `None` unless a heading names the column of starts.
    pub fn under_heading(text: &'a str, wanted: Option<&str>) -> Option<Self> {
        let names = wanted.map_or(START_NAMES.to_vec(), |wanted| vec![wanted]);
        let lined_up = || names.iter().find_map(|name| Shape::lined_up(text, name));
        let shape = Shape::under_heading(text, wanted).or_else(lined_up)?;
        Some(Self { text, shape })
    }

    /// `None` unless the text has columns, and numbers in one.
    pub fn find(text: &'a str) -> Option<Self> {
        let shape = Shape::guess(text)?;
        Some(Self { text, shape })
    }

    /// The rows below the titles and the heading.
    fn body(&self) -> impl Iterator<Item = Row<'a>> {
        self.shape
            .dialect
            .rows(self.text)
            .skip(self.shape.first_data)
    }

    /// Whether it could as well be a list: one row with no heading, numbers with their digits grouped, or brackets.
    pub fn could_be_a_list(&self) -> bool {
        let first_line = self.shape.sample[self.shape.first_data].line;
        let delimiter = char::from(self.shape.dialect.delimiter());
        let mut lines = numbered_lines(self.text)
            .skip(first_line - 1)
            .map(|(_, line)| line.trim());
        if lines.any(|line| has_thousands(line, delimiter) || is_bracketed(line)) {
            return true;
        }
        if self.shape.heading().is_some() {
            return false;
        }
        let data = || {
            self.body()
                .filter(|row| row.is_plain() && !row.is_total())
                .take(MAX_STARTS)
        };
        data().nth(1).is_none() || data().all(|row| is_grouped(row.text.trim()))
    }

    /// `wanted` is a column's heading or number.
    pub fn read(&self, wanted: Option<&str>) -> Result<Batch, BatchError> {
        let shape = &self.shape;
        let column = match wanted {
            Some(wanted) => {
                column_named(shape, wanted).ok_or_else(|| BatchError::NoSuchColumn {
                    wanted: wanted.into(),
                    columns: shape.columns.count,
                })?
            }
            None => likeliest_column(shape),
        };
        let Data { rows, left_out } = self.data(column, wanted)?;
        if let Some(line) = uneven::first_in_doubt(shape, &rows, column) {
            return Err(BatchError::UnevenRow(Location::Line(line)));
        }
        let starts = read_starts(rows.iter().map(|row| (row.line, shape.cell(row, column))))?;
        let above = shape.sample[..shape.first_data]
            .iter()
            .map(|row| &*row.text);
        let mut notices = Vec::from_iter(Notice::skipped(above));
        notices.extend(left_out);
        if wanted.is_none() {
            let heading = match shape.heading_of(column) {
                "" => None,
                heading => Some(heading.to_string()),
            };
            notices.push(Notice::Column {
                number: column + 1,
                heading,
            });
        }
        Ok((starts, notices))
    }

    fn data(&self, column: usize, wanted: Option<&str>) -> Result<Data<'a>, BatchError> {
        let mut rows = Vec::new();
        let mut sentences = Vec::new();
        for row in self.body() {
            match row.kind {
                RowKind::Cells => rows.push(row),
                RowKind::Comment if self.is_a_row(&row, column, wanted) => rows.push(row),
                RowKind::Comment => {}
                RowKind::Sentence => sentences.push(row.text),
            }
            // The last row may be a total.
            if rows.len() > MAX_STARTS + 1 {
                return Err(BatchError::TooManyStarts);
            }
        }
        let mut left_out = Vec::new();
        if let Some(total) = rows.pop_if(|row| row.is_total()) {
            left_out.push(Notice::Total { line: total.line });
        }
        if let Some(last) = sentences.last() {
            left_out.push(Notice::SkippedBelow {
                lines: sentences.len(),
                last: last.trim().into(),
            });
        }
        if rows.is_empty() {
            return Err(BatchError::EmptyFile);
        }
        Ok(Data { rows, left_out })
    }

    fn is_a_row(&self, comment: &Row, column: usize, wanted: Option<&str>) -> bool {
        let Some(heading) = self.shape.heading() else {
            return false;
        };
        // A comment that names no start may be one of several, and no heading at all.
        let name = self.shape.heading_of(column);
        let is_heading = !heading.is_comment() || may_head_the_starts(name, wanted);
        is_heading && is_number(&self.shape.cell(comment, column)) && !comment.is_commented_total()
    }
}

/// Whether it is one number such as `1,000`, since no cell of its own would be written `000`.
fn has_thousands(line: &str, delimiter: char) -> bool {
    is_grouped(line) && line.split(delimiter).any(|group| group.starts_with('0'))
}

/// Such as `[27, 111, 5],` in a list of lists.
fn is_bracketed(line: &str) -> bool {
    let line = line.trim_end_matches(',');
    let inside = line.trim_matches(['[', ']']);
    line.starts_with('[') && line.ends_with(']') && !inside.contains(['[', ']'])
}
