//! Finds a table in a file, and the column that holds its starts.

use std::collections::HashMap;

use super::cells::{is_start_heading, is_title, is_whole_number, read_starts};
use super::error::{BatchError, Location};
use super::notice::Notice;
use super::rows::{Row, logical_lines, split};
use crate::input::number::is_grouped;

/// Those that are rarer inside a cell come first.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
/// A table's shape is judged from this many rows.
const SAMPLE_ROWS: usize = 200;

/// A last row with such a cell sums the table up.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "average", "mean"];
const MAX_COLUMNS: usize = 1000;

pub struct Table<'a> {
    /// The titles, comments and heading, and then the data.
    rows: Vec<Row<'a>>,
    first_data: usize,
    heading: Option<usize>,
    width: usize,
    numeric_columns: Vec<usize>,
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
        let (delimiter, table) = delimiters
            .into_iter()
            .find_map(|delimiter| Some((delimiter, Self::of(split(sample, delimiter))?)))?;
        Some(Self {
            rows: split(&lines, delimiter),
            ..table
        })
    }

    fn of(rows: Vec<Row<'a>>) -> Option<Self> {
        let with_numbers = Vec::from_iter(
            rows.iter()
                .filter(|row| !row.is_comment() && row.cells.iter().any(is_whole_number)),
        );
        let mut widths: HashMap<usize, usize> = HashMap::new();
        with_numbers
            .iter()
            .for_each(|row| *widths.entry(row.cells.len()).or_default() += 1);
        let (width, _) = widths
            .into_iter()
            .max_by_key(|&(width, count)| (count, width))
            .filter(|&(width, _)| (2..=MAX_COLUMNS).contains(&width))?;
        let numbers_in = |column| {
            with_numbers
                .iter()
                .filter(|row| is_whole_number(row.cell(column)))
                .count()
        };
        let filled = |column| {
            with_numbers
                .iter()
                .filter(|row| !row.cell(column).is_empty())
                .count()
        };
        let numeric_columns =
            Vec::from_iter((0..width).filter(|&column| {
                numbers_in(column) > 0 && 2 * numbers_in(column) >= filled(column)
            }));

        let numeric_cells = |row: &'_ Row| {
            Vec::from_iter(
                numeric_columns
                    .iter()
                    .map(|&column| row.cell(column).to_string()),
            )
        };
        let is_above = |row: &Row| {
            row.is_comment()
                || numeric_cells(row)
                    .iter()
                    .any(|cell| !cell.is_empty() && is_title(cell))
                || row.cells.len() < width && is_title(&row.text)
        };
        let first_number = rows.iter().position(|row| {
            !is_above(row) && numeric_cells(row).iter().any(|cell| is_whole_number(cell))
        })?;
        let mut headings = (0..first_number).rev().filter(|&index| {
            numeric_cells(&rows[index])
                .iter()
                .any(|cell| !cell.is_empty() && is_title(cell))
                && rows[index].cells.len() >= width
        });
        let heading = headings
            .clone()
            .find(|&index| !rows[index].is_comment() && rows[index].cells.iter().any(names_a_start))
            .or(headings.next());
        // Under a heading every row is data, so that a bad one is named and not skipped.
        let first_data = heading.map_or_else(
            || {
                rows.iter()
                    .position(|row| !is_above(row) && !numeric_cells(row).concat().is_empty())
            },
            |index| Some(index + 1),
        )?;
        (rows[first_data].cells.len() >= 2 || heading.is_some()).then_some(Self {
            rows,
            first_data,
            heading,
            width,
            numeric_columns,
        })
    }

    fn data(&self) -> impl Iterator<Item = &Row<'a>> {
        let end = self.rows.len() - usize::from(self.total().is_some());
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
    pub fn read(&self, wanted: Option<&str>) -> Result<(Vec<u64>, Vec<Notice>), BatchError> {
        let column = match wanted {
            Some(wanted) => self
                .column_named(wanted)
                .ok_or_else(|| BatchError::NoSuchColumn {
                    wanted: wanted.into(),
                    columns: self.width,
                })?,
            None => self.likeliest_column(),
        };
        let starts = read_starts(
            Location::Line,
            self.data().map(|row| (row.line, row.cell(column))),
        )?;
        let heading =
            Some(self.heading_of(column).to_string()).filter(|heading| !heading.is_empty());
        let skipped = Notice::skipped(self.rows[..self.first_data].iter().map(|row| &*row.text));
        let total = self.total().map(|row| Notice::Total { line: row.line });
        Ok((
            starts,
            skipped
                .into_iter()
                .chain(total)
                .chain(wanted.is_none().then_some(Notice::Column {
                    number: column + 1,
                    heading,
                }))
                .collect(),
        ))
    }

    fn heading_of(&self, column: usize) -> &str {
        let Some(heading) = self.heading.map(|index| &self.rows[index]) else {
            return "";
        };
        // A comment mark before a heading may have become a cell of its own.
        heading
            .cell(column + usize::from(heading.cell(0) == "#" && heading.cells.len() > self.width))
            .trim_start_matches(['#', ' '])
    }

    fn column_named(&self, wanted: &str) -> Option<usize> {
        let by_heading = (0..self.width)
            .find(|&column| self.heading_of(column).to_lowercase() == wanted.trim().to_lowercase());
        by_heading.or_else(|| {
            wanted
                .trim()
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&column| column < self.width)
        })
    }

    fn likeliest_column(&self) -> usize {
        // A heading with "start" in it beats `n`, and a column with no heading is often a row number.
        let rank = |&column: &usize| match self.heading_of(column) {
            heading if heading.to_lowercase().contains("start") => 0,
            heading if names_a_start(heading) => 1,
            "" => 3,
            _ => 2,
        };
        self.numeric_columns
            .iter()
            .copied()
            .min_by_key(rank)
            .unwrap_or(0)
    }
}

fn names_a_start(cell: &str) -> bool {
    is_start_heading(cell)
        || ["start", "seed", "initial", "input"]
            .iter()
            .any(|word| cell.to_lowercase().contains(word))
}
