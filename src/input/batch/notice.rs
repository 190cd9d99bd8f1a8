//! The notice that names the lines of a file that were left out.

use std::collections::BTreeMap;

use super::error::Location;
use super::line::Line;
use crate::text::{Language, lines, quoted, tr};

/// The most lines that a notice names. It names the last ones, because the first are most often titles.
const MAX_NAMED: usize = 8;

/// The starts that were read from a file, and the lines that were left out.
pub type Batch = (Vec<u64>, Skipped);

#[derive(Debug, Default, PartialEq)]
pub struct Skipped {
    count: usize,
    /// The text of each line that the notice names, by the line's number.
    named: BTreeMap<usize, String>,
}

impl Skipped {
    pub fn of<'a>(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let mut skipped = Self::default();
        lines.for_each(|line| skipped.add(line));
        skipped
    }

    pub fn add(&mut self, line: Line) {
        self.count += 1;
        self.named.insert(line.number, line.text.into());
        if self.named.len() > MAX_NAMED {
            self.named.pop_first();
        }
    }

    pub fn notice(self, language: Language) -> Option<String> {
        if self.count == 0 {
            return None;
        }
        let mut rows = vec![tr!(language, "batch-skipped", lines = self.count)];
        if self.count > MAX_NAMED {
            rows.push("…".into());
        }
        for (number, text) in self.named {
            rows.push(Location::Line(number).point_out(quoted(&text), language));
        }
        Some(lines(rows))
    }
}
