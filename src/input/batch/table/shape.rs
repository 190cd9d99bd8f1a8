//! Where a table's heading and data are, as judged from its first rows.

use super::columns::Columns;
use super::dialect::{Dialect, SAMPLE_ROWS};
use super::heading::Heading;
use super::lined_up::LinedUp;
use super::rows::{Row, RowKind};
use crate::input::batch::cells::{is_named, is_whole_number};

pub struct Shape<'a> {
    pub dialect: Dialect,
    /// The titles, comments and heading, and then the first of the data.
    pub sample: Vec<Row<'a>>,
    pub first_data: usize,
    heading: Option<usize>,
    pub columns: Columns,
    pub lined_up: Option<LinedUp>,
}

impl<'a> Shape<'a> {
    /// `None` unless a heading names the column of starts.
    pub fn under_heading(text: &'a str, wanted: Option<&str>) -> Option<Self> {
        let Heading { dialect, place } = Heading::find(text, wanted)?;
        let first_data = place + 1;
        let sample = Vec::from_iter(dialect.rows(text).take(first_data + SAMPLE_ROWS));
        Some(Self {
            dialect,
            columns: Columns::under(&sample[place], &sample[first_data..])?,
            sample,
            first_data,
            heading: Some(place),
            lined_up: None,
        })
    }

    /// `None` unless spaces line the starts up under their name.
    pub fn lined_up(text: &'a str, name: &str) -> Option<Self> {
        let dialect = Dialect::Spaced;
        if !Dialect::candidates(text).contains(&dialect) {
            return None;
        }
        let sample = Vec::from_iter(dialect.rows(text).take(SAMPLE_ROWS));
        let names_the_starts = |row: &Row| row.cells.iter().any(|cell| is_named(cell, name));
        let has_digits = |row: &Row| row.text.contains(char::is_numeric);
        let place = sample.windows(2).position(|pair| {
            let heading = &pair[0];
            let is_words = heading.is_plain() && !heading.cells.iter().any(is_whole_number);
            is_words && heading.width > 1 && names_the_starts(heading) && has_digits(&pair[1])
        })?;
        let first_data = place + 1;
        let lined_up = LinedUp::under(&sample[place], &sample[first_data..], name)?;
        Some(Self {
            dialect,
            columns: Columns::under(&sample[place], &sample[first_data..])?,
            sample,
            first_data,
            heading: Some(place),
            lined_up: Some(lined_up),
        })
    }

    /// `None` unless the text has columns, and numbers in one.
    pub fn guess(text: &'a str) -> Option<Self> {
        let dialects = || Dialect::candidates(text).into_iter();
        let sample = |dialect: Dialect| Vec::from_iter(dialect.rows(text).take(SAMPLE_ROWS));
        let plain = dialects().find_map(|dialect| Self::of(sample(dialect), dialect));
        if plain.is_some() {
            return plain;
        }
        // Every row may begin with `#`, as colours and hashtags do.
        dialects()
            .filter(|&dialect| dialect != Dialect::Spaced)
            .filter_map(|dialect| Self::of(uncommented(sample(dialect)), dialect))
            .find(|shape| shape.heading().is_some_and(|heading| !heading.is_comment()))
    }

    fn of(sample: Vec<Row<'a>>, dialect: Dialect) -> Option<Self> {
        let columns = Columns::of(&sample, dialect.fewest_columns())?;
        let first_number = sample.iter().position(|row| {
            !columns.is_above_data(row) && columns.numeric_cells(row).any(is_whole_number)
        })?;
        let heading = columns.find_heading(&sample[..first_number]);
        let first_data = match heading {
            // Under a heading every row is data, so that a bad one is named and not skipped.
            Some(heading) => heading + 1,
            None => sample.iter().position(|row| {
                !columns.is_above_data(row)
                    && columns.numeric_cells(row).any(|cell| !cell.is_empty())
            })?,
        };
        if heading.is_none() && sample[first_data].cells.len() < 2 {
            return None;
        }
        Some(Self {
            dialect,
            sample,
            first_data,
            heading,
            columns,
            lined_up: None,
        })
    }

    pub fn heading(&self) -> Option<&Row<'a>> {
        self.sample.get(self.heading?)
    }

    pub fn heading_of(&self, column: usize) -> &str {
        let Some(heading) = self.heading() else {
            return "";
        };
        // Before a space or a tab, a comment mark becomes a cell that the rows do not have.
        let has_mark_cell = heading.cell(0) == "#"
            && self.dialect.delimiter().is_ascii_whitespace()
            && heading.width > self.sample[self.first_data].width;
        let place = if has_mark_cell { column + 1 } else { column };
        heading.cell(place).trim_start_matches(['#', ' '])
    }
}

fn uncommented(mut rows: Vec<Row>) -> Vec<Row> {
    for row in &mut rows {
        if row.is_comment() && row.cells.iter().any(is_whole_number) {
            row.kind = RowKind::Cells;
        }
    }
    rows
}
