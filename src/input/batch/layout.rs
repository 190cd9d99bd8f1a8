//! The options with which a user describes their file, and how error messages spell those options.

#[derive(Clone, Copy, Debug)]
pub struct Layout<'a> {
    /// Whether a file of one column begins with the count of its starts.
    pub has_count: bool,
    /// The column that the user asked for: its name in the heading, or its number counted from 1.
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

/// How the user types the options, on the command line or in Discord, so that an error message can suggest
/// them. These are the English spellings.
#[derive(Clone, Copy)]
pub struct Switches {
    pub no_count: &'static str,
    pub column: &'static str,
}

impl Switches {
    pub const COMMAND_LINE: Self = Self {
        no_count: "--no-count",
        column: "--column",
    };
}
