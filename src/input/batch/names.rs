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

/// How surely a heading marks the starts, from the surest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    /// The one that the user asked for.
    Wanted,
    Start,
    /// One that may also head a count, or some other column.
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

/// The word for a total, sum or average that the cell is, if any.
pub fn total_label(cell: &str) -> Option<&'static str> {
    let label = folded(cell);
    TOTALS
        .into_iter()
        .find(|&word| word == label.trim_end_matches(':'))
}

/// Case, spaces and underscores make no difference to a name.
fn folded(cell: &str) -> String {
    let letters = cell
        .chars()
        .filter(|&mark| mark != '_' && !mark.is_whitespace());
    letters.flat_map(char::to_lowercase).collect()
}
