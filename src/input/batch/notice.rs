//! What was left out of a file. None of it bears on how the rest was read.

use super::line::Line;
use crate::text::{Language, quoted, tr};

/// The starts, and what was left out.
pub type Batch = (Vec<u64>, Vec<Notice>);

#[derive(Debug, PartialEq)]
pub enum Notice {
    /// So many titles, and the last of them.
    Skipped { lines: usize, last: String },
    /// The same, for sentences below a table.
    SkippedBelow { lines: usize, last: String },
    /// A row that sums the table up.
    Total { line: usize },
}

impl Notice {
    /// `None` if there are no titles.
    pub fn skipped<'a>(titles: impl Iterator<Item = Line<'a>>) -> Option<Notice> {
        let (lines, last) = (1..).zip(titles).last()?;
        let last = last.text.into();
        Some(Notice::Skipped { lines, last })
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Notice::Skipped { lines, last } => tr!(
                language,
                "batch-skipped",
                lines = lines,
                last = quoted(last)
            ),
            Notice::SkippedBelow { lines, last } => tr!(
                language,
                "batch-skipped-below",
                lines = lines,
                last = quoted(last)
            ),
            Notice::Total { line } => tr!(language, "batch-total", line = line.to_string()),
        }
    }
}
