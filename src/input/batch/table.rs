//! Finds a table in a file, and the column that holds its starts.

use super::cells::{
    heads_the_starts, is_named, is_number, is_whole_number, names_a_start, read_starts,
};
use super::columns::Columns;
use super::dialect::{Dialect, SAMPLE_ROWS};
use super::error::{BatchError, MAX_STARTS};
use super::heading::Heading;
use super::notice::{Batch, Notice};
use super::rows::{Row, RowKind};
use crate::input::number::is_grouped;

pub struct Table<'a> {
    text: &'a str,
    dialect: Dialect,
    /// The titles, comments and heading, and then the first of the data.
    sample: Vec<Row<'a>>,
    first_data: usize,
    heading: Option<usize>,
    columns: Columns,
}

impl<'a> Table<'a> {
    /// `None` unless a heading names the column of starts.
    pub fn under_heading(text: &'a str, wanted: Option<&str>) -> Option<Self> {
        let Heading { dialect, place } = Heading::find(text, wanted)?;
        let first_data = place + 1;
        let sample = Vec::from_iter(dialect.rows(text).take(first_data + SAMPLE_ROWS));
        Some(Self {
            text,
            dialect,
            columns: Columns::under(&sample[place], &sample[first_data..])?,
            sample,
            first_data,
            heading: Some(place),
        })
    }

    /// `None` unless the text has two or more columns, and numbers in one.
    pub fn find(text: &'a str) -> Option<Self> {
        let dialects = || Dialect::candidates(text).into_iter();
        let sample = |dialect: Dialect| Vec::from_iter(dialect.rows(text).take(SAMPLE_ROWS));
        let plain = dialects().find_map(|dialect| Self::like(sample(dialect), text, dialect));
        if plain.is_some() {
            return plain;
        }
        // Every row may begin with `#`, as colours and hashtags do.
        dialects()
            .filter(|&dialect| dialect != Dialect::Spaced)
            .filter_map(|dialect| Self::like(uncommented(sample(dialect)), text, dialect))
            .find(|table| table.heading().is_some_and(|heading| !heading.is_comment()))
    }

    fn like(sample: Vec<Row<'a>>, text: &'a str, dialect: Dialect) -> Option<Self> {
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
            text,
            dialect,
            sample,
            first_data,
            heading,
            columns,
        })
    }

    /// The rows below the titles and the heading.
    fn body(&self) -> impl Iterator<Item = Row<'a>> {
        self.dialect.rows(self.text).skip(self.first_data)
    }

    /// Whether it could as well be a list: one row with no heading, numbers with their digits grouped, or brackets.
    pub fn could_be_a_list(&self) -> bool {
        let data = || {
            self.body()
                .filter(|row| row.is_plain() && !row.is_total())
                .take(MAX_STARTS)
        };
        if data().any(|row| row.has_thousands() || row.is_bracketed()) {
            return true;
        }
        if self.heading.is_some() {
            return false;
        }
        data().nth(1).is_none() || data().all(|row| is_grouped(row.text.trim()))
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
        let total = rows.pop_if(|row| row.is_total());
        if rows.is_empty() {
            return Err(BatchError::EmptyFile);
        }
        let starts = read_starts(rows.iter().map(|row| (row.line, row.cell(column))))?;
        let above = self.sample[..self.first_data].iter().map(|row| &*row.text);
        let mut notices = Vec::from_iter(Notice::skipped(above));
        if let Some(row) = total {
            notices.push(Notice::Total { line: row.line });
        }
        if let Some(last) = sentences.last() {
            notices.push(Notice::SkippedBelow {
                lines: sentences.len(),
                last: last.trim().into(),
            });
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

    fn is_a_row(&self, comment: &Row, column: usize, wanted: Option<&str>) -> bool {
        let Some(heading) = self.heading() else {
            return false;
        };
        // A comment that names no start may be one of several, and no heading at all.
        let name = self.heading_of(column);
        let is_heading =
            !heading.is_comment() || names_a_start(name) || heads_the_starts(name, wanted);
        is_heading && is_number(comment.cell(column)) && !comment.is_commented_total()
    }

    fn heading(&self) -> Option<&Row<'a>> {
        self.sample.get(self.heading?)
    }

    fn heading_of(&self, column: usize) -> &str {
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

    fn column_named(&self, wanted: &str) -> Option<usize> {
        let count = self.columns.count;
        let by_heading = (0..count).find(|&column| is_named(self.heading_of(column), wanted));
        if by_heading.is_some() {
            return by_heading;
        }
        let number: usize = wanted.trim().parse().ok()?;
        number.checked_sub(1).filter(|&column| column < count)
    }

    fn likeliest_column(&self) -> usize {
        let claims =
            (0..self.columns.count).filter_map(|column| Some((self.claim(column)?, column)));
        claims.min().map_or(0, |(_, column)| column)
    }

    fn claim(&self, column: usize) -> Option<Claim> {
        let heading = self.heading_of(column);
        let has_numbers = self.columns.decimal.contains(&column);
        // Where spaces separate, the heading may be a title that has the word in it.
        let may_be_empty = self.dialect != Dialect::Spaced;
        if heads_the_starts(heading, None) && (has_numbers || may_be_empty) {
            return Some(Claim::HeadedStart);
        }
        if !self.columns.numeric.contains(&column) {
            return (has_numbers && names_a_start(heading)).then_some(Claim::NamedDecimals);
        }
        if heading.to_lowercase().contains("start") {
            Some(Claim::StartInHeading)
        } else if names_a_start(heading) {
            Some(Claim::Named)
        } else if heading.is_empty() {
            Some(Claim::Unheaded)
        } else {
            Some(Claim::Headed)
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

/// A column's claim to hold the starts, the strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// `start` or `starts`, whatever is under it.
    HeadedStart,
    StartInHeading,
    /// Such as `n` or `seed`.
    Named,
    /// It will be refused, which is better than an answer for the ids beside it.
    NamedDecimals,
    Headed,
    /// Often a row number.
    Unheaded,
}
