//! Splits a text into rows of cells.

use std::borrow::Cow;

use super::cells::is_title;
use super::error::MAX_STARTS;
use crate::input::encoding::numbered_lines;

const MAX_LINES_IN_CELL: usize = 20;

pub struct Row<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
    pub cells: csv::StringRecord,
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
}

/// The lines that say anything, with their numbers. Those that a quoted cell spans are joined.
pub fn logical_lines(text: &str) -> Vec<(usize, Cow<'_, str>)> {
    let lines = Vec::from_iter(
        numbered_lines(text)
            .filter(|(_, line)| !line.trim().is_empty())
            .take(2 * MAX_STARTS),
    );
    let has_open_quote = |line: &str| line.matches('"').count() % 2 == 1;
    let (mut rest, mut joined) = (&lines[..], Vec::new());
    while let [(number, line), following @ ..] = rest {
        // An inch mark follows a digit, and opens nothing.
        let opens = has_open_quote(line)
            && line
                .rsplit_once('"')
                .is_some_and(|(before, _)| !before.ends_with(char::is_alphanumeric));
        let closing = following
            .iter()
            .take(if opens { MAX_LINES_IN_CELL } else { 0 })
            .position(|(_, line)| has_open_quote(line));
        let (row, after) = rest.split_at(closing.map_or(1, |closing| closing + 2));
        let row = if closing.is_some() {
            Vec::from_iter(row.iter().map(|(_, line)| *line))
                .join(" ")
                .into()
        } else {
            Cow::from(*line)
        };
        joined.extend(
            row.contains(char::is_alphanumeric)
                .then_some((*number, row)),
        );
        rest = after;
    }
    joined
}

/// Line by line, so that each row keeps its number and a stray quote swallows no other.
pub fn split<'a>(lines: &[(usize, Cow<'a, str>)], delimiter: u8) -> Vec<Row<'a>> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .buffer_capacity(256);
    let mut reader = builder.from_reader(std::io::Cursor::new(Vec::new()));
    let row = |(line, text): &(usize, Cow<'a, str>)| {
        let bare = text.trim_matches(|letter| matches!(letter, '|' | ' ' | '\x1a'));
        let mut record = csv::StringRecord::new();
        *reader.get_mut() = std::io::Cursor::new(bare.into());
        let is_read = reader
            .seek_raw(std::io::SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| reader.read_record(&mut record))
            .is_ok();
        // Spaces line columns up, so several are one delimiter. Empty cells at the end say nothing.
        let mut cells = Vec::from_iter(
            record
                .iter()
                .map(|cell| cell.trim_matches(['"', '\'']))
                .filter(|cell| is_read && (delimiter != b' ' || !cell.is_empty())),
        );
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Row {
            line: *line,
            text: text.clone(),
            cells: cells.into(),
        }
    };
    lines.iter().map(row).collect()
}
