//! A table's rows, and which of its columns holds the starts.

use super::cells::{check_count_on, is_number, is_title, read_starts};
use super::error::{BatchError, ColumnList, MAX_STARTS};
use super::heading::splits_at_every_space;
use super::layout::Layout;
use super::line::{Line, filled_lines};
use super::names::{Name, total_label};
use super::notice::{Batch, Skipped};
use super::row::{Row, Separator};
use crate::input::encoding::is_garbled;

/// The most rows that a table may have: [`MAX_STARTS`], with room for totals and sentences at the foot.
const MAX_ROWS: usize = MAX_STARTS + 1000;
const COLUMNS_LISTED: usize = 20;

pub struct Table<'a> {
    heading: Option<Row<'a>>,
    rows: Vec<Row<'a>>,
    width: usize,
    skipped: Skipped,
}

impl<'a> Table<'a> {
    pub fn under(heading: Row<'a>, text: &'a str, layout: Layout) -> Result<Self, BatchError> {
        let below = heading.and_below(text).skip(1);
        let rows = below.filter(|row| !row.cells().eq(heading.cells()));
        let titles = filled_lines(text).take_while(|line| line.number < heading.line.number);
        let mut table = Self::of(Skipped::of(titles), heading.width(), rows, text)?;
        if let Some(row) = table.rows.iter().find(|row| has_row_name(row, &heading)) {
            return Err(BatchError::unreadable(row.line));
        }
        if !splits_at_every_space(&heading, &table.rows, layout) {
            table.heading = Some(heading);
            return Ok(table);
        }
        let split = |row: &Row<'a>| Row::of(row.line, Separator::Spaces);
        table.rows = table.rows.iter().map(split).collect();
        table.width = heading.line.words();
        table.heading = Some(split(&heading));
        // Once the heading is split at single spaces, `start time` may be one column or two. So the name
        // `start` cannot be trusted, and the user must say which column holds the starts.
        match layout.column {
            Some(_) => Ok(table),
            None => Err(BatchError::WhichColumn(table.columns())),
        }
    }

    /// Builds a table with no heading from the row `first` and the rows below it in the file `text`. `count`
    /// is the line above that gives the number of rows, if there is one, and that number must be right.
    pub fn from(count: Option<Line>, first: Row<'a>, text: &'a str) -> Result<Self, BatchError> {
        let above = filled_lines(text).take_while(|line| line.number < first.line.number);
        let titles = above.filter(|line| count.is_none_or(|count| count.number != line.number));
        let table = Self::of(
            Skipped::of(titles),
            first.width(),
            first.and_below(text),
            text,
        )?;
        if let Some(line) = count {
            check_count_on(line, table.rows.len())?;
        }
        Ok(table)
    }

    /// Builds a table from the rows `all`, leaving out comments and the totals and sentences at its foot.
    /// `skipped` holds the lines above the table in the file `text`.
    fn of(
        mut skipped: Skipped,
        width: usize,
        all: impl Iterator<Item = Row<'a>>,
        text: &str,
    ) -> Result<Self, BatchError> {
        let mut rows = Vec::new();
        for row in all {
            if row.has_unclosed_quote() {
                return Err(BatchError::unreadable(row.line));
            }
            if rows.len() == MAX_ROWS {
                return Err(BatchError::TooManyStarts);
            }
            if row.line.is_comment() {
                skipped.add(row.line);
            } else {
                rows.push(row);
            }
        }
        drop_foot(&mut rows, &mut skipped);
        if rows.is_empty() {
            return Err(BatchError::no_starts_in(text));
        }
        Ok(Self {
            heading: None,
            rows,
            width,
            skipped,
        })
    }

    pub fn read(self, layout: Layout) -> Result<Batch, BatchError> {
        if let Some(row) = self.rows.iter().find(|row| !self.fits(row)) {
            return Err(BatchError::unreadable(row.line));
        }
        let column = self.choose_column(layout)?;
        let cells = self
            .rows
            .iter()
            .map(|row| (row.line.number, row.cell(column)));
        Ok((read_starts(cells)?, self.skipped))
    }

    /// Whether `row` has a number of cells that leaves no doubt about which column each cell is in.
    fn fits(&self, row: &Row) -> bool {
        match row.separator {
            Separator::Mark(_) => row.width() <= self.width,
            Separator::Bordered if row.line.text.trim_start().starts_with('|') => {
                row.width() <= self.width
            }
            Separator::Bordered | Separator::Gaps | Separator::Spaces => row.width() == self.width,
        }
    }

    /// Returns the index, from 0, of the column that holds the starts. Fails unless exactly one column
    /// qualifies.
    fn choose_column(&self, layout: Layout) -> Result<usize, BatchError> {
        let named =
            |name| self.columns_where(|place| Name::of(self.name(place), layout) == Some(name));
        let mut candidates;
        if let Some(wanted) = layout.column {
            candidates = match layout.column_number() {
                Some(number) if (1..=self.width).contains(&number) => vec![number - 1],
                _ => self.columns_where(|place| self.name(place) == wanted.trim()),
            };
            if candidates.is_empty() {
                candidates = named(Name::Wanted);
            }
            if candidates.is_empty() {
                return Err(self.lacks(wanted));
            }
        } else {
            candidates = named(Name::Start);
            if candidates.is_empty() {
                candidates = named(Name::Listed);
            }
            // Where spaces separate, the cells may be split wrongly, so no column is guessed.
            if candidates.is_empty() && !self.rows.iter().any(|row| row.separator.is_spaces()) {
                candidates = self.columns_with_numbers();
            }
        }
        match candidates[..] {
            // A column with no name may be an index that a program has added.
            [only] if layout.column.is_some() || !self.name(only).is_empty() => Ok(only),
            _ => Err(BatchError::WhichColumn(self.columns())),
        }
    }

    /// The indices of the columns that pass `test`. It stops at two, which is enough to tell whether only one
    /// does.
    fn columns_where(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.width)
            .filter(|&place| test(place))
            .take(2)
            .collect()
    }

    /// The indices of the columns in which any cell is a number. It stops at two, which is enough to tell
    /// whether there is only one such column.
    fn columns_with_numbers(&self) -> Vec<usize> {
        let mut found = Vec::new();
        for (place, cell) in self.rows.iter().flat_map(|row| row.cells().enumerate()) {
            if found.len() < 2 && !found.contains(&place) && is_number(cell) {
                found.push(place);
            }
        }
        found
    }

    fn name(&self, place: usize) -> &str {
        self.heading
            .as_ref()
            .map_or("", |heading| heading.cell(place))
    }

    fn lacks(&self, wanted: &str) -> BatchError {
        let heading = self.heading.as_ref().map_or("", |row| row.line.text);
        if is_garbled(heading) && !wanted.is_ascii() {
            return BatchError::NotUtf8;
        }
        BatchError::NoSuchColumn(wanted.into(), self.columns())
    }

    fn columns(&self) -> ColumnList {
        let first_value = |place| self.rows.first().map_or("", |row| row.cell(place));
        let places = 0..self.width.min(COLUMNS_LISTED);
        let listed = places.map(|place| (self.name(place).into(), first_value(place).into()));
        ColumnList {
            count: self.width,
            listed: listed.collect(),
        }
    }
}

/// Whether `row` begins with an extra cell that has no heading: one that stands in the margin by which
/// `heading` is indented. R and pandas print row numbers there.
fn has_row_name(row: &Row, heading: &Row) -> bool {
    let indent = heading.line.text.len() - heading.line.text.trim_start().len();
    let margin = row.line.clipped(indent).text;
    let has_room = match row.separator {
        Separator::Gaps => row.line.words() > heading.width(),
        Separator::Spaces => row.line.text.contains("  "),
        Separator::Mark(_) | Separator::Bordered => false,
    };
    has_room && margin.trim_start().contains(' ')
}

/// Removes from the end of `rows` any sentences below a Markdown table, and then any rows of totals, and adds
/// them to `skipped`.
fn drop_foot(rows: &mut Vec<Row>, skipped: &mut Skipped) {
    let is_sentence = |row: &mut Row| {
        matches!(row.separator, Separator::Bordered | Separator::Mark(b'|'))
            && !row.line.text.contains('|')
            && is_title(row.line.cell())
    };
    while let Some(sentence) = rows.pop_if(is_sentence) {
        skipped.add(sentence.line);
    }
    let mut labels = Vec::new();
    // Several rows may be removed, such as a total above an average. But each label is removed only once: a
    // second row with the same label is data that happens to have that name.
    while let Some(label) = rows
        .last()
        .and_then(|row| total_label(row.filled_cells().next()?))
        && !labels.contains(&label)
        && let Some(total) = rows.pop()
    {
        labels.push(label);
        skipped.add(total.line);
    }
}
