//! What the user has said about their file.

use super::notice::Switches;

#[derive(Clone, Copy, Debug)]
pub struct Layout<'a> {
    /// Whether a file of one column begins with the count of its starts.
    pub has_count: bool,
    /// A heading, or a number from 1.
    pub column: Option<&'a str>,
    pub switches: Switches,
}

impl Layout<'_> {
    pub fn column_number(&self) -> Option<usize> {
        self.column?.trim().parse().ok()
    }
}
