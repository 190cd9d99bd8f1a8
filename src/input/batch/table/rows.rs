//! One row of a table.

use std::borrow::Cow;

/// A last row with such a cell sums the table up.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "average", "mean"];

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Cells,
    /// It begins like one. Under a heading, it is a row all the same if it has a start.
    Comment,
    /// Text with no bar, beside a table that is drawn with bars.
    Sentence,
}

pub struct Row<'a> {
    pub line: usize,
    pub kind: RowKind,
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

    /// Whether it is no comment and no sentence.
    pub fn is_plain(&self) -> bool {
        self.kind == RowKind::Cells
    }

    pub fn is_comment(&self) -> bool {
        self.kind == RowKind::Comment
    }

    /// Such as "Starts, by week" over `Ann,27`: a title has spaces after its commas, where its rows have none.
    pub fn is_prose_above(&self, row: &Row, delimiter: u8) -> bool {
        let spaced = format!("{} ", char::from(delimiter));
        b",;".contains(&delimiter) && self.text.contains(&spaced) && !row.text.contains(&spaced)
    }

    /// Whether its first cell is `#` alone, which may head a column of row numbers.
    pub fn has_bare_mark(&self) -> bool {
        self.cell(0) == "#"
    }

    /// Such as `# total,33`.
    pub fn is_commented_total(&self) -> bool {
        self.is_comment() && is_total_label(self.cell(0).trim_start_matches(['#', ' ']))
    }

    pub fn is_total(&self) -> bool {
        self.cells.iter().any(is_total_label)
    }
}

fn is_total_label(cell: &str) -> bool {
    let label = cell.trim_end_matches(':');
    TOTALS.iter().any(|total| label.eq_ignore_ascii_case(total))
}
