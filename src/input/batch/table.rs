//! Finds a table in a file, and the column that holds its starts.

use super::cells::{is_whole_number, names_a_start, read_starts};
use super::columns::Columns;
use super::error::BatchError;
use super::lines::logical_lines;
use super::notice::{Batch, Notice};
use super::rows::{Row, split};
use crate::input::number::is_grouped;

/// Those that are rarer inside a cell come first.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
/// A table's shape is judged from this many rows.
const SAMPLE_ROWS: usize = 200;

/// A last row with such a cell sums the table up.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "average", "mean"];

pub struct Table<'a> {
    /// The titles, comments and heading, and then the data.
    rows: Vec<Row<'a>>,
    first_data: usize,
    heading: Option<usize>,
    columns: Columns,
}

impl<'a> Table<'a> {
    /// `None` unless the text has two or more columns, and numbers in one.
    pub fn find(text: &'a str) -> Option<Self> {
        let lines = logical_lines(text);
        let declared = lines.iter().take(2).find_map(|(_, line)| {
            line.trim_start_matches([' ', '"'])
                .strip_prefix("sep=")?
                .bytes()
                .next()
        });
        let delimiters = declared
            .filter(u8::is_ascii)
            .map_or(DELIMITERS.into(), |delimiter| vec![delimiter]);
        let sample = &lines[..lines.len().min(SAMPLE_ROWS)];
        for delimiter in delimiters {
            if let Some(mut table) = Self::of(split(sample, delimiter)) {
                table.rows = split(&lines, delimiter);
                return Some(table);
            }
        }
        None
    }

    fn of(rows: Vec<Row<'a>>) -> Option<Self> {
        let columns = Columns::of(&rows)?;
        let first_number = rows.iter().position(|row| {
            !columns.is_above_data(row) && columns.numeric_cells(row).any(is_whole_number)
        })?;
        let heading = columns.find_heading(&rows[..first_number]);
        let first_data = match heading {
            // Under a heading every row is data, so that a bad one is named and not skipped.
            Some(heading) => heading + 1,
            None => rows.iter().position(|row| {
                !columns.is_above_data(row)
                    && columns.numeric_cells(row).any(|cell| !cell.is_empty())
            })?,
        };
        if heading.is_none() && rows[first_data].cells.len() < 2 {
            return None;
        }
        Some(Self {
            rows,
            first_data,
            heading,
            columns,
        })
    }

    fn data(&self) -> impl Iterator<Item = &Row<'a>> {
        let mut end = self.rows.len();
        if self.total().is_some() {
            end -= 1;
        }
        self.rows[self.first_data..end]
            .iter()
            .filter(|row| !row.is_comment())
    }

    fn total(&self) -> Option<&Row<'a>> {
        let is_total = |cell: &str| {
            TOTALS
                .iter()
                .any(|total| cell.trim_end_matches(':').eq_ignore_ascii_case(total))
        };
        self.rows[self.first_data..]
            .last()
            .filter(|row| row.cells.iter().any(is_total))
    }

    /// Whether it could as well be a list: one row with no heading, or numbers with their digits grouped.
    pub fn could_be_a_list(&self) -> bool {
        let all_grouped = self.data().all(|row| is_grouped(row.text.trim()));
        let has_thousands = self.data().any(|row| {
            row.cells
                .iter()
                .skip(1)
                .any(|cell| cell.len() == 3 && cell.starts_with('0'))
                && is_grouped(row.text.trim())
        });
        has_thousands || self.heading.is_none() && (all_grouped || self.data().nth(1).is_none())
    }

    /// `wanted` is a column's heading or number.
    pub fn read(&self, wanted: Option<&str>) -> Result<Batch, BatchError> {
        let column = match wanted {
            Some(wanted) => self
                .column_named(wanted)
                .ok_or_else(|| BatchError::NoSuchColumn {
                    wanted: wanted.into(),
                    columns: self.columns.count,
                })?,
            None => self.likeliest_column(),
        };
        let starts = read_starts(self.data().map(|row| (row.line, row.cell(column))))?;
        let above = self.rows[..self.first_data].iter().map(|row| &*row.text);
        let mut notices = Vec::from_iter(Notice::skipped(above));
        if let Some(row) = self.total() {
            notices.push(Notice::Total { line: row.line });
        }
        if wanted.is_none() {
            let heading = match self.heading_of(column) {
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

    fn heading_of(&self, column: usize) -> &str {
        let Some(heading) = self.heading.map(|index| &self.rows[index]) else {
            return "";
        };
        // A comment mark before a heading may have become a cell of its own.
        let has_mark_cell = heading.cell(0) == "#" && heading.cells.len() > self.columns.count;
        let place = if has_mark_cell { column + 1 } else { column };
        heading.cell(place).trim_start_matches(['#', ' '])
    }

    fn column_named(&self, wanted: &str) -> Option<usize> {
        let wanted = wanted.trim().to_lowercase();
        let count = self.columns.count;
        let by_heading =
            (0..count).find(|&column| self.heading_of(column).to_lowercase() == wanted);
        if by_heading.is_some() {
            return by_heading;
        }
        let number: usize = wanted.parse().ok()?;
        number.checked_sub(1).filter(|&column| column < count)
    }

    fn likeliest_column(&self) -> usize {
        // A heading with "start" in it beats `n`, and a column with no heading is often a row number.
        let rank = |&column: &usize| match self.heading_of(column) {
            heading if heading.to_lowercase().contains("start") => 0,
            heading if names_a_start(heading) => 1,
            "" => 3,
            _ => 2,
        };
        self.columns
            .numeric
            .iter()
            .copied()
            .min_by_key(rank)
            .unwrap_or(0)
    }
}
