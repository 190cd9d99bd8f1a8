//! Where a table's heading and data are, as judged from its first rows.

use std::borrow::Cow;

use super::columns::Columns;
use super::dialect::{Dialect, SAMPLE_ROWS};
use super::heading::Heading;
use super::lined_up::{self, LinedUp};
use super::rows::{Row, RowKind};
use crate::input::batch::cells::is_whole_number;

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
        let sample = Vec::from_iter(dialect.rows(text).take(place + 1 + SAMPLE_ROWS));
        Self::with_heading(sample, place, dialect)
    }

    /// `None` unless spaces line the starts up under their name.
    pub fn lined_up(text: &'a str, name: &str) -> Option<Self> {
        let dialect = Dialect::Spaced;
        if !Dialect::candidates(text).contains(&dialect) {
            return None;
        }
        let mut sample = Vec::from_iter(dialect.rows(text).take(SAMPLE_ROWS));
        let place = lined_up::find_heading(&sample, name)?;
        let (above, below) = sample.split_at_mut(place + 1);
        lined_up::drop_comment_mark(&mut above[place], below);
        let lined_up = LinedUp::under(&above[place], below, name)?;
        Some(Self {
            lined_up: Some(lined_up),
            ..Self::with_heading(sample, place, dialect)?
        })
    }

    fn with_heading(sample: Vec<Row<'a>>, place: usize, dialect: Dialect) -> Option<Self> {
        let first_data = place + 1;
        Some(Self {
            dialect,
            columns: Columns::under(&sample[place], &sample[first_data..])?,
            sample,
            first_data,
            heading: Some(place),
            lined_up: None,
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

    pub fn cell<'row>(&self, row: &'row Row, column: usize) -> Cow<'row, str> {
        match &self.lined_up {
            Some(lined_up) => lined_up.cell(row).into(),
            None => row.cell(column).into(),
        }
    }

    pub fn heading(&self) -> Option<&Row<'a>> {
        self.sample.get(self.heading?)
    }

    pub fn heading_of(&self, column: usize) -> &str {
        let Some(heading) = self.heading() else {
            return "";
        };
        let place = if self.has_mark_cell() {
            column + 1
        } else {
            column
        };
        heading.cell(place).trim_start_matches(['#', ' '])
    }

    /// Before a space or a tab, a comment mark becomes a cell of the heading that the rows do not have.
    fn has_mark_cell(&self) -> bool {
        let Some(heading) = self.heading().filter(|heading| heading.has_bare_mark()) else {
            return false;
        };
        match self.dialect {
            Dialect::Spaced => self.lined_up.is_none() && heading.width > self.columns.count,
            Dialect::Separated(b'\t') => heading.width > self.sample[self.first_data].width,
            Dialect::Separated(_) | Dialect::Drawn { .. } => false,
        }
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
