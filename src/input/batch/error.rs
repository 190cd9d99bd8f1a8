//! Why a batch could not be read.

use super::notice::Switches;
use crate::input::number::NumberError;
use crate::text::{Language, quoted, tr};

pub const MAX_STARTS: usize = 100_000;
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Debug, PartialEq)]
pub enum BatchError {
    TooLarge,
    Workbook,
    TooManyStarts,
    EmptyFile,
    EmptyList,
    WrongCount {
        line: usize,
        count: u64,
        found: usize,
        could_be_a_row: bool,
        switches: Switches,
    },
    NoSuchColumn {
        wanted: String,
        columns: usize,
    },
    EmptyCell(Location),
    UnevenRow(Location),
    AmbiguousCommas(String),
    RangeOrDate(Location, String),
    BadNumber(Location, String, NumberError),
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    Line(usize),
    Entry(usize),
}

impl BatchError {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::TooLarge => tr!(language, "batch-too-large", limit = MAX_BYTES >> 20),
            Self::Workbook => tr!(language, "batch-workbook"),
            Self::TooManyStarts => tr!(language, "batch-too-many", limit = MAX_STARTS),
            Self::EmptyFile => tr!(language, "batch-empty-file"),
            Self::EmptyList => tr!(language, "batch-empty-list"),
            Self::WrongCount {
                line,
                count,
                found,
                could_be_a_row,
                switches,
            } => {
                let line = line.to_string();
                let switch = language.command(switches.no_count);
                let cause = tr!(
                    language,
                    "batch-wrong-count",
                    line = line,
                    count = count,
                    found = found,
                    switch = switch
                );
                if !could_be_a_row {
                    return cause;
                }
                let switch = language.command(switches.column);
                let hint = tr!(language, "batch-or-table", switch = switch);
                format!("{cause} {hint}")
            }
            Self::NoSuchColumn { wanted, columns } => {
                tr!(
                    language,
                    "batch-no-such-column",
                    column = quoted(wanted),
                    columns = columns
                )
            }
            Self::EmptyCell(at) => at.point_out(tr!(language, "batch-empty-cell"), language),
            Self::UnevenRow(at) => at.point_out(tr!(language, "batch-uneven-row"), language),
            Self::AmbiguousCommas(word) => {
                let joined = quoted(&word.replace(',', ""));
                let split = quoted(&word.replace(',', " "));
                tr!(
                    language,
                    "batch-ambiguous-commas",
                    input = quoted(word),
                    joined = joined,
                    split = split
                )
            }
            Self::RangeOrDate(at, cell) => at.point_out(
                tr!(language, "batch-range-or-date", input = quoted(cell)),
                language,
            ),
            Self::BadNumber(at, cell, error) => {
                at.point_out(error.message(cell, language), language)
            }
        }
    }
}

impl Location {
    /// Its number is not grouped, so that it can be pasted into an editor's "Go to line".
    fn point_out(self, problem: String, language: Language) -> String {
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
