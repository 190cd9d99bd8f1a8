//! The lines of a file, and which of them hold no data and are skipped.

use lazy_regex::regex_is_match;

use crate::input::number::could_split_at;

/// The characters of lines that hold no data: ruled lines such as `---+---`, empty rows such as `,,,`, and
/// DOS's end-of-file mark.
const FILLER: &str = "-=+|:,;\"'`_*~#\x1a─━═│┼├┤┌┐└┘┬┴";

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line's number in the file, counted from 1.
    pub number: usize,
    /// The byte at which the line begins in the file's decoded text.
    pub offset: usize,
    pub text: &'a str,
    /// Whether any line above has a digit, so that this one may stand among the rows.
    pub is_below_digits: bool,
}

impl<'a> Line<'a> {
    /// Whether the line holds no data: it is blank, a ruled line, an empty row, a code fence, or Excel's
    /// `sep=;`.
    pub fn is_filler(self) -> bool {
        if self.has_digit_at_each_end() || self.is_placeholder() {
            return false;
        }
        let text = self.text.trim();
        let fence_tag = text.strip_prefix("```");
        let declared_separator = text.trim_matches('"').strip_prefix("sep=");
        self.has_only_marks()
            || fence_tag.is_some_and(|tag| tag.chars().all(char::is_alphabetic))
            || declared_separator.is_some_and(|mark| mark.len() <= 1)
    }

    /// Whether the line begins and ends with a digit, as most lines do. This is a quick way to tell that a
    /// line is not filler and has no padding to trim.
    fn has_digit_at_each_end(self) -> bool {
        let bytes = self.text.as_bytes();
        bytes.first().is_some_and(u8::is_ascii_digit)
            && bytes.last().is_some_and(u8::is_ascii_digit)
    }

    pub fn words(self) -> usize {
        self.text.split_ascii_whitespace().count()
    }

    /// The index in the line of each word's last byte.
    pub fn word_ends(self) -> impl Iterator<Item = usize> {
        let bytes = self.text.as_bytes();
        (0..bytes.len())
            .filter(|&at| bytes[at] != b' ' && bytes.get(at + 1).is_none_or(|&next| next == b' '))
    }

    fn has_only_marks(self) -> bool {
        let is_mark = |mark: char| mark.is_whitespace() || FILLER.contains(mark);
        self.text.chars().all(is_mark)
    }

    /// Whether the line has only marks that could stand for missing cells, as `-` and `-,-` have. A longer run,
    /// such as `---` or a spreadsheet's `#####`, is a placeholder only among the rows, since above them it is a
    /// ruled line. The lines of a drawn table, such as `+---+` and `|---|`, are never placeholders.
    fn is_placeholder(self) -> bool {
        if !self.has_only_marks() {
            return false;
        }
        let is_drawn = regex_is_match!(r"[-=]\+|\+[-=]|[─-╿]|\|:?--|--:?\||\| :?---", self.text);
        let mut cells = self.text.split([',', ';', '|', '"', ' ', '\t', '\x1a']);
        let has_short_cell = cells.any(|cell| (1..=2).contains(&cell.len()));
        let is_among_rows = self.is_below_digits && self.text.contains(['-', '#', '"', '*', '_']);
        !is_drawn && (has_short_cell || is_among_rows)
    }

    /// Whether the line is left out, and named in the notice because it may have been meant as a row. Such a
    /// line is a placeholder, or begins with `# `. In `# | start`, though, the `#` is a column's name.
    pub fn is_comment(self) -> bool {
        match self.text.strip_prefix("# ") {
            Some(rest) => !rest.trim_start().starts_with(['|', ',', ';']),
            None => self.is_placeholder(),
        }
    }

    pub fn uncommented(self) -> Self {
        let text = self.text.strip_prefix("# ").unwrap_or(self.text);
        Self { text, ..self }
    }

    pub fn clipped(self, bytes: usize) -> Self {
        let text = &self.text[..self.text.floor_char_boundary(bytes)];
        Self { text, ..self }
    }

    /// The line as one cell, without a spreadsheet's quotes and empty columns.
    pub fn cell(self) -> &'a str {
        if self.has_digit_at_each_end() {
            return self.text;
        }
        let is_padding = |mark: char| mark.is_whitespace() || "\"'`;\x1a".contains(mark);
        self.text
            .trim_end_matches(|mark| mark == ',' || is_padding(mark))
            .trim_start_matches(is_padding)
    }

    /// Whether the line could be one number with its digits grouped, or equally several cells, as `1,234`
    /// could.
    pub fn is_number_or_row(self) -> bool {
        let cell = self.cell();
        let whole = cell.split_once('.').map_or(cell, |(whole, _)| whole);
        let could_split = could_split_at(whole, ',') || could_split_at(whole, ' ');
        could_split && !self.text.contains('"')
    }
}

pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let first_digit = text.find(char::is_numeric).unwrap_or(text.len());
    let mut next_offset = 0;
    // On short lines, this is several times as quick as `str::split`.
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = (1..).zip(ends).map(move |(number, end)| {
        let offset = std::mem::replace(&mut next_offset, end + 1);
        Line {
            number,
            offset,
            text: &text[offset..end],
            is_below_digits: first_digit < offset,
        }
    });
    lines.filter(|line| !line.text.is_empty() && !line.is_filler())
}
