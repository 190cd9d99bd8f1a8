//! A file with one start a line, and perhaps their count above them.

use super::cells::{heads_the_starts, is_named, is_number, is_start_heading, is_text, read_starts};
use super::error::BatchError;
use super::layout::Layout;
use super::line::{Line, filled_lines};
use super::notice::{Batch, Notice};

pub struct SingleColumn<'a> {
    text: &'a str,
    layout: Layout<'a>,
    /// The titles and any heading.
    above: Vec<Line<'a>>,
    /// One under which every line is a start, and none is a count.
    heading: Option<&'a str>,
}

impl<'a> SingleColumn<'a> {
    /// `may_skip` tells which lines at the top are no starts.
    pub fn of(text: &'a str, layout: Layout<'a>, may_skip: fn(&str) -> bool) -> Self {
        let mut above = Vec::from_iter(filled_lines(text).take_while(|line| may_skip(line.cell)));
        let is_heading = |line: &Line| heads_the_starts(line.cell, layout.column);
        let last_named = above
            .iter()
            .rposition(|line| is_heading(line) || is_start_heading(line.cell));
        let mut heading = None;
        if let Some(place) = last_named
            && is_heading(&above[place])
        {
            heading = Some(above[place].cell);
            // Other text under the heading is a bad start, to be named and not skipped.
            let below = above[place + 1..].iter();
            let remarks = below.take_while(|line| line.is_remark()).count();
            above.truncate(place + 1 + remarks);
        }
        Self {
            text,
            layout,
            above,
            heading,
        }
    }

    /// `None` unless the starts' heading stands alone over a number.
    pub fn under_heading(text: &'a str, layout: Layout<'a>) -> Option<Self> {
        let column = Self::of(text, layout, is_text);
        let first = column.lines().next()?;
        if column.heading.is_none() || !is_number(first.cell) {
            return None;
        }
        Some(column)
    }

    /// Those below the titles and the heading.
    fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        filled_lines(self.text).skip(self.above.len())
    }

    pub fn read(&self) -> Result<Batch, BatchError> {
        let first = self.lines().next().ok_or(BatchError::EmptyFile)?;
        self.check_wanted_column()?;
        let (starts, notices) = if self.layout.has_count && self.heading.is_none() {
            self.read_counted(first)?
        } else {
            self.read_plain(first)?
        };
        Ok((starts, self.skipped().into_iter().chain(notices).collect()))
    }

    fn skipped(&self) -> Option<Notice> {
        Notice::skipped(self.above.iter().map(|line| line.text))
    }

    /// A column with no title answers to any name.
    fn check_wanted_column(&self) -> Result<(), BatchError> {
        let Some(wanted) = self.layout.column else {
            return Ok(());
        };
        let has_name = self.above.iter().any(|line| is_named(line.cell, wanted));
        let is_there = match self.layout.column_number() {
            Some(number) => number == 1,
            None => has_name || self.skipped().is_none(),
        };
        if is_there {
            return Ok(());
        }
        Err(BatchError::NoSuchColumn {
            wanted: wanted.into(),
            columns: 1,
        })
    }

    fn read_plain(&self, first: Line) -> Result<Batch, BatchError> {
        let starts = read_starts(self.lines().map(|line| (line.number, line.cell)))?;
        let value = *starts.first().ok_or(BatchError::EmptyFile)?;
        let mut notices = Vec::new();
        if let Some(heading) = self.heading
            && self.layout.has_count
            && value == starts.len() as u64 - 1
        {
            notices.push(Notice::FirstIsStart {
                line: first.number,
                heading: heading.into(),
            });
        }
        if self.lines().all(|line| line.could_be_a_row()) {
            let cell = first.cell.into();
            notices.push(Notice::Grouped { cell, value });
        }
        Ok((starts, notices))
    }

    fn read_counted(&self, first: Line) -> Result<Batch, BatchError> {
        let count = first.count()?;
        let starts = read_starts(self.lines().skip(1).map(|line| (line.number, line.cell)))?;
        first.check_count(starts.len(), self.layout.switches)?;
        // With nothing above it and no column asked for, this is the batch format itself.
        let could_be_a_start = self.skipped().is_some() || self.layout.column.is_some();
        let mut notices = Vec::new();
        if could_be_a_start && count > 0 {
            notices.push(Notice::FirstIsCount { line: first.number });
        }
        Ok((starts, notices))
    }
}
