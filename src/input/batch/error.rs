//! Why a batch could not be read.

use super::layout::Switches;
use super::line::{Line, filled_lines};
use crate::input::encoding::is_garbled;
use crate::input::number::NumberError;
use crate::text::{Language, lines, quoted, tr, truncated};

pub const MAX_STARTS: usize = 100_000;
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Debug, PartialEq)]
pub enum BatchError {
    TooLarge,
    Workbook,
    NotUtf8,
    TooManyStarts,
    EmptyFile,
    EmptyList,
    WrongCount {
        at: Location,
        count: u64,
        found: usize,
    },
    CountOrStart {
        line: usize,
    },
    /// Every line could be one grouped number or a table's row, as `1,234` could. Holds the place and the
    /// text of the first such line.
    NumberOrRow(Location, String),
    WhichColumn(ColumnList),
    NoSuchColumn(String, ColumnList),
    EmptyCell(Location),
    /// It is unclear where the start is in a line. Holds the line's place and text.
    Unreadable(Location, String),
    Ambiguous(String, NumberError),
    RangeOrDate(Location, String),
    Rounded(Location, String),
    BadNumber(Location, String, NumberError),
}

/// Where a problem is: on a line of a file, or at an entry of a list. Both are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    Line(usize),
    Entry(usize),
}

/// A table's columns, for the user to choose from.
#[derive(Debug, PartialEq)]
pub struct ColumnList {
    pub count: usize,
    /// The name and the first value of each column, for as many columns as a message has room for. A name may
    /// be empty.
    pub listed: Vec<(String, String)>,
}

impl BatchError {
    pub(super) fn check_count(at: Location, count: u64, found: usize) -> Result<(), Self> {
        if count != found as u64 {
            return Err(Self::WrongCount { at, count, found });
        }
        Ok(())
    }

    pub(super) fn unreadable(line: Line) -> Self {
        Self::Unreadable(Location::Line(line.number), line.text.into())
    }

    /// The error for the file `text`, in which every line has been skipped.
    pub(super) fn no_starts_in(text: &str) -> Self {
        if is_garbled(text) {
            return Self::NotUtf8;
        }
        let with_digit = filled_lines(text).find(|line| line.text.contains(char::is_numeric));
        with_digit.map_or(Self::EmptyFile, Self::unreadable)
    }

    /// Says what is wrong. Where the file's form may be the cause, it adds the simplest form that works, since
    /// any closer advice would be a guess at what the file was meant to be.
    pub fn message(&self, switches: Switches, language: Language) -> String {
        let cause = self.cause(switches, language);
        match self {
            Self::EmptyFile
            | Self::NumberOrRow(..)
            | Self::WhichColumn(_)
            | Self::Unreadable(..)
            | Self::RangeOrDate(Location::Line(_), _)
            | Self::BadNumber(Location::Line(_), ..) => {
                lines([cause, tr!(language, "batch-simplest-file")])
            }
            _ => cause,
        }
    }

    fn cause(&self, switches: Switches, language: Language) -> String {
        let no_count = language.command(switches.no_count);
        let column = language.command(switches.column);
        let about = |at: &Location, problem| at.point_out(problem, language);
        match self {
            Self::TooLarge => tr!(language, "batch-too-large", limit = MAX_BYTES >> 20),
            Self::Workbook => tr!(language, "batch-workbook"),
            Self::NotUtf8 => tr!(language, "batch-not-utf8"),
            Self::TooManyStarts => tr!(language, "batch-too-many", limit = MAX_STARTS),
            Self::EmptyFile => tr!(language, "batch-empty-file"),
            Self::EmptyList => tr!(language, "batch-empty-list"),
            Self::WrongCount {
                at: Location::Line(line),
                count,
                found,
            } => tr!(
                language,
                "batch-wrong-count",
                line = line.to_string(),
                count = count,
                found = found,
                switch = no_count
            ),
            Self::WrongCount { count, found, .. } => tr!(
                language,
                "batch-wrong-typed-count",
                count = count,
                found = found,
                switch = no_count
            ),
            Self::CountOrStart { line } => tr!(
                language,
                "batch-count-or-start",
                line = line.to_string(),
                switch = no_count
            ),
            Self::NumberOrRow(at, cell) => {
                let cells = Vec::from_iter(cell.split([',', ' ']));
                let problem = tr!(
                    language,
                    "batch-number-or-row",
                    input = quoted(cell),
                    joined = quoted(&cells.concat()),
                    split = quoted(&cells.join(" | ")),
                    switch = column
                );
                about(at, problem)
            }
            Self::WhichColumn(columns) => lines([
                tr!(language, "batch-which-column"),
                columns.message(&column, language),
            ]),
            Self::NoSuchColumn(wanted, columns) => lines([
                tr!(
                    language,
                    "batch-no-such-column",
                    column = quoted(wanted),
                    columns = columns.count
                ),
                columns.message(&column, language),
            ]),
            Self::EmptyCell(at) => about(at, tr!(language, "batch-empty-cell")),
            Self::Unreadable(at, line) => {
                about(at, tr!(language, "batch-unreadable", input = quoted(line)))
            }
            Self::Ambiguous(word, cause) => cause.message(word, language),
            Self::RangeOrDate(at, cell) => about(
                at,
                tr!(language, "batch-range-or-date", input = quoted(cell)),
            ),
            Self::Rounded(at, cell) => {
                about(at, tr!(language, "batch-rounded", input = quoted(cell)))
            }
            Self::BadNumber(at, cell, error) => about(at, error.message(cell, language)),
        }
    }
}

impl ColumnList {
    fn message(&self, switch: &str, language: Language) -> String {
        let short = |cell: &str| quoted(&truncated(cell, 24));
        let mut rows = Vec::new();
        for (number, (name, value)) in (1..).zip(&self.listed) {
            if name.is_empty() {
                rows.push(format!("{number}. {}", short(value)));
            } else {
                rows.push(format!("{number}. {}: {}", short(name), short(value)));
            }
        }
        if self.count > self.listed.len() {
            rows.push("…".into());
        }
        rows.push(tr!(language, "batch-choose-column", switch = switch));
        lines(rows)
    }
}

impl Location {
    /// Returns the message `problem` with this location added. The location's digits are not grouped, so that
    /// the number can be pasted into an editor's "Go to line".
    pub(super) fn point_out(self, problem: String, language: Language) -> String {
        match self {
            Location::Line(line) => tr!(
                language,
                "batch-at-line",
                line = line.to_string(),
                problem = problem
            ),
            Location::Entry(entry) => tr!(
                language,
                "batch-at-entry",
                entry = entry.to_string(),
                problem = problem
            ),
        }
    }
}
