//! One row of a table.

use std::borrow::Cow;

use super::cells::is_title;
use crate::input::number::is_grouped;

/// A last row with such a cell sums the table up.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "average", "mean"];

pub struct Row<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
    /// Without the empty ones at the end.
    pub cells: csv::StringRecord,
    /// With the empty cells at the end.
    pub width: usize,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches([' ', '\t', '"']);
        ["```", "sep=", "//"]
            .iter()
            .any(|mark| text.starts_with(mark))
            || text.starts_with('#') && is_title(self.cell(0))
    }

    /// Whether it is one number such as `1,000`, since no cell of its own would be written `000`.
    pub fn has_thousands(&self) -> bool {
        let mut groups = self.cells.iter().skip(1);
        is_grouped(self.text.trim()) && groups.any(|group| group.starts_with('0'))
    }

    pub fn is_total(&self) -> bool {
        self.cells.iter().any(|cell| {
            let label = cell.trim_end_matches(':');
            TOTALS.iter().any(|total| label.eq_ignore_ascii_case(total))
        })
    }
}
