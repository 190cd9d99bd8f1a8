//! The lines of a file, and which of them say nothing.

use super::cells::is_whole_number;
use crate::input::number::could_split_at;

/// What rules, empty rows and DOS's end of a file are made of.
const FILLER: &str = "-=+|:,;\"'`_*~#\x1a─━═│┼├┤┌┐└┘┬┴";

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Where it begins in the file.
    pub offset: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Blank, a rule, a code fence, or Excel's `sep=;`.
    pub fn is_filler(self) -> bool {
        if self.has_digit_at_each_end() {
            return false;
        }
        let text = self.text.trim();
        let fence_tag = text.strip_prefix("```");
        let declared_separator = text.trim_matches('"').strip_prefix("sep=");
        text.chars()
            .all(|mark| mark.is_whitespace() || FILLER.contains(mark))
            || fence_tag.is_some_and(|tag| tag.chars().all(char::is_alphabetic))
            || declared_separator.is_some_and(|mark| mark.len() <= 1)
    }

    /// A quick test that most lines pass. Such a line is no filler and has no padding.
    fn has_digit_at_each_end(self) -> bool {
        let bytes = self.text.as_bytes();
        bytes.first().is_some_and(u8::is_ascii_digit)
            && bytes.last().is_some_and(u8::is_ascii_digit)
    }

    pub fn words(self) -> usize {
        self.text.split_ascii_whitespace().count()
    }

    /// The place of each word's last byte.
    pub fn word_ends(self) -> impl Iterator<Item = usize> {
        let bytes = self.text.as_bytes();
        (0..bytes.len())
            .filter(|&at| bytes[at] != b' ' && bytes.get(at + 1).is_none_or(|&next| next == b' '))
    }

    pub fn is_comment(self) -> bool {
        self.text.starts_with("# ")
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

    /// Whether it reads both as one number with its digits grouped, and as several cells.
    pub fn is_number_or_row(self) -> bool {
        let cell = self.cell();
        let whole = cell.split_once('.').map_or(cell, |(whole, _)| whole);
        let could_split = could_split_at(whole, ',') || could_split_at(whole, ' ');
        could_split && !self.text.contains('"')
    }

    pub fn is_only_a_number(self) -> bool {
        is_whole_number(self.cell()) && !self.is_number_or_row()
    }
}

pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut next_offset = 0;
    // On short lines, this is several times as quick as `str::split`.
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = (1..).zip(ends).map(move |(number, end)| {
        let offset = std::mem::replace(&mut next_offset, end + 1);
        Line {
            number,
            offset,
            text: &text[offset..end],
        }
    });
    lines.filter(|line| !line.text.is_empty() && !line.is_filler())
}
