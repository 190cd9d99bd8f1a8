//! Notices that tell the user which lines of a file were left out. Those lines do not affect how the rest was
//! read.

use super::line::Line;
use crate::text::{Language, quoted, tr};

/// The starts that were read from a file, and notices of the lines that were left out.
pub type Batch = (Vec<u64>, Vec<Notice>);

#[derive(Debug, PartialEq)]
pub enum Notice {
    /// Titles above the numbers were skipped. `lines` is how many, and `last` is the text of the last one.
    Skipped { lines: usize, last: String },
    /// Sentences below a Markdown table were skipped. `lines` is how many, and `last` is the text of the last
    /// one.
    SkippedBelow { lines: usize, last: String },
    /// The row on `line` was skipped, because it is labelled as a total, a sum or an average.
    Total { line: usize },
}

impl Notice {
    /// The notice that `titles` were skipped, or `None` if there are no titles.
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
