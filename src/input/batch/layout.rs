//! What the user has said about their file, and how they would say more.

#[derive(Clone, Copy, Debug)]
pub struct Layout<'a> {
    /// Whether a file of one column begins with the count of its starts.
    pub has_count: bool,
    /// A heading, or a number from 1.
    pub column: Option<&'a str>,
}

impl<'a> Layout<'a> {
    pub fn column_number(self) -> Option<usize> {
        self.column?.trim().parse().ok()
    }

    pub fn column_name(self) -> Option<&'a str> {
        self.column.filter(|_| self.column_number().is_none())
    }
}

/// How the options are spelt where the user is, in English.
#[derive(Clone, Copy)]
pub struct Switches {
    pub no_count: &'static str,
    /// With what comes between it and its value.
    pub column: &'static str,
}

impl Switches {
    pub const COMMAND_LINE: Self = Self {
        no_count: "--no-count",
        column: "--column ",
    };
}
