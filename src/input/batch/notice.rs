//! What a reader should know about how their file was read.

use crate::text::{Language, quoted, tr};

/// The starts, and how they were found.
pub type Batch = (Vec<u64>, Vec<Notice>);

#[derive(Debug, PartialEq)]
pub enum Notice {
    /// So many lines above the first number, and the last of them.
    Skipped { lines: usize, last: String },
    /// The same, for sentences below a table.
    SkippedBelow { lines: usize, last: String },
    /// The last row sums the table up, and was left out.
    Total { line: usize },
    /// Counted from 1.
    Column {
        number: usize,
        heading: Option<String>,
    },
    /// The first number is also the count of the rest, and was taken so.
    FirstIsCount { line: usize },
    /// The first number is also the count of the rest, but its heading makes it a start.
    FirstIsStart { line: usize, heading: String },
    /// Each line could also be a row of a table.
    Grouped { cell: String, value: u64 },
}

/// How the options are spelt where the user is, in English.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switches {
    pub no_count: &'static str,
    /// With what comes between it and its value.
    pub column: &'static str,
}

impl Notice {
    /// `None` if nothing was skipped. Code fences and `sep=` lines are not worth a word.
    pub fn skipped<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Notice> {
        let is_markup = |line: &&str| {
            line.starts_with("```")
                || line.starts_with("sep=")
                || !line.contains(char::is_alphanumeric)
        };
        let lines = Vec::from_iter(lines.map(str::trim).filter(|line| !is_markup(line)));
        Some(Notice::Skipped {
            lines: lines.len(),
            last: lines.last()?.to_string(),
        })
    }

    pub fn message(&self, switches: Switches, language: Language) -> String {
        let switch = language.command(switches.column);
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
            Notice::Column {
                number,
                heading: None,
            } => tr!(language, "batch-column", number = number, switch = switch),
            Notice::Column {
                number,
                heading: Some(heading),
            } => {
                tr!(
                    language,
                    "batch-named-column",
                    number = number,
                    heading = quoted(heading),
                    switch = switch
                )
            }
            Notice::FirstIsCount { line } => tr!(
                language,
                "batch-first-is-count",
                line = line.to_string(),
                switch = language.command(switches.no_count)
            ),
            Notice::FirstIsStart { line, heading } => tr!(
                language,
                "batch-first-is-start",
                line = line.to_string(),
                heading = quoted(heading)
            ),
            Notice::Grouped { cell, value } => {
                tr!(
                    language,
                    "batch-grouped",
                    input = quoted(cell),
                    value = value.to_string(),
                    switch = switch
                )
            }
        }
    }
}
