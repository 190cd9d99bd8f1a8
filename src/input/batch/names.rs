//! The names that head a column of starts, or mark a row as a total.

use super::layout::Layout;

const LISTED: [&str; 12] = [
    "n",
    "number",
    "integer",
    "seed",
    "input",
    "startnumber",
    "startvalue",
    "startingnumber",
    "startingvalue",
    "initialnumber",
    "initialvalue",
    "inputnumber",
];
const TOTALS: [&str; 6] = ["total", "totals", "grandtotal", "sum", "average", "mean"];

/// A column name that marks the column of starts. The variants go from the surest sign to the weakest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    /// The name of the column that the user asked for.
    Wanted,
    Start,
    /// A name in [`LISTED`], such as `n` or `seed`. It is a weaker sign than `start`, because it may also stand
    /// above the count of the starts, or above some other column.
    Listed,
}

impl Name {
    pub fn of(cell: &str, layout: Layout) -> Option<Self> {
        let name = folded(cell);
        let singular = name.strip_suffix('s').filter(|stem| stem.len() > 1);
        let singular = singular.unwrap_or(&name);
        if name.is_empty() {
            None
        } else if layout
            .column_name()
            .is_some_and(|wanted| folded(wanted) == name)
        {
            Some(Self::Wanted)
        } else if singular == "start" {
            Some(Self::Start)
        } else if LISTED.contains(&singular) {
            Some(Self::Listed)
        } else {
            None
        }
    }
}

/// Returns the word in [`TOTALS`] that `cell` spells, if the cell labels its row as a total, a sum or an
/// average.
pub fn total_label(cell: &str) -> Option<&'static str> {
    let label = folded(cell);
    TOTALS
        .into_iter()
        .find(|&word| word == label.trim_end_matches(':'))
}

/// Returns `cell` in lower case and without spaces or underscores, which is the form in which names are
/// compared.
fn folded(cell: &str) -> String {
    let letters = cell
        .chars()
        .filter(|&mark| mark != '_' && !mark.is_whitespace());
    letters.flat_map(char::to_lowercase).collect()
}
