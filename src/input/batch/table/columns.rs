//! A table's columns, as judged from its first rows.

use std::collections::HashMap;

use super::rows::{Row, RowKind};
use crate::input::batch::cells::{is_number, is_title, is_whole_number, names_a_start};

pub const MAX_COLUMNS: usize = 1000;

pub struct Columns {
    pub count: usize,
    /// Those in which at least half of the filled cells are whole numbers.
    pub numeric: Vec<usize>,
    /// The same, for numbers of any kind.
    pub decimal: Vec<usize>,
}

impl Columns {
    /// `None` unless the rows that have numbers mostly have `fewest` cells or more.
    pub fn of(rows: &[Row], fewest: usize) -> Option<Self> {
        let with_numbers = with_numbers(rows);
        let count = commonest_width(&with_numbers)?;
        if count < fewest {
            return None;
        }
        Self::counted(&with_numbers, count)
    }

    pub fn under(heading: &Row, rows: &[Row]) -> Option<Self> {
        let with_numbers = with_numbers(rows);
        let filled = commonest_width(&with_numbers).unwrap_or(0);
        Self::counted(&with_numbers, filled.max(heading.cells.len()))
    }

    fn counted(rows: &[&Row], count: usize) -> Option<Self> {
        if count > MAX_COLUMNS {
            return None;
        }
        let mostly = |is_kind: fn(&str) -> bool| {
            let columns = (0..count).filter(|&column| is_mostly(rows, column, is_kind));
            columns.collect()
        };
        Some(Self {
            count,
            numeric: mostly(is_whole_number),
            decimal: mostly(is_number),
        })
    }

    pub fn numeric_cells<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        self.numeric.iter().map(|&column| row.cell(column))
    }

    /// Whether it is a comment, a heading or a title.
    pub fn is_above_data(&self, row: &Row) -> bool {
        let is_short_text = row.cells.len() < self.count && is_title(&row.text);
        !row.is_plain() || self.has_text_for_a_number(row) || is_short_text
    }

    /// Among the rows above the first number: the last that names a start, or else the last that could be a heading.
    pub fn find_heading(&self, above: &[Row]) -> Option<usize> {
        let could_be_heading = |row: &Row| {
            row.kind != RowKind::Sentence
                && row.cells.len() >= self.count
                && self.has_text_for_a_number(row)
        };
        let naming_a_start = above.iter().rposition(|row| {
            could_be_heading(row) && row.is_plain() && row.cells.iter().any(names_a_start)
        });
        naming_a_start.or_else(|| above.iter().rposition(could_be_heading))
    }

    fn has_text_for_a_number(&self, row: &Row) -> bool {
        self.numeric_cells(row)
            .any(|cell| !cell.is_empty() && is_title(cell))
    }
}

fn with_numbers<'a, 'text>(rows: &'a [Row<'text>]) -> Vec<&'a Row<'text>> {
    rows.iter()
        .filter(|row| row.is_plain() && row.cells.iter().any(is_whole_number))
        .collect()
}

/// A tie goes to the wider.
fn commonest_width(rows: &[&Row]) -> Option<usize> {
    let mut rows_by_width: HashMap<usize, usize> = HashMap::new();
    for row in rows {
        *rows_by_width.entry(row.cells.len()).or_default() += 1;
    }
    let commonest = rows_by_width
        .into_iter()
        .max_by_key(|&(width, rows)| (rows, width));
    commonest.map(|(width, _)| width)
}

fn is_mostly(rows: &[&Row], column: usize, is_kind: fn(&str) -> bool) -> bool {
    let cells = || rows.iter().map(|row| row.cell(column));
    let numbers = cells().filter(|cell| is_kind(cell)).count();
    let filled = cells().filter(|cell| !cell.is_empty()).count();
    numbers > 0 && 2 * numbers >= filled
}
