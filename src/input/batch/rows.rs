//! Splits a text into rows of cells.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use super::cells::is_title;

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

/// Line by line, so that each row keeps its number and a stray quote swallows no other.
pub fn split<'a>(lines: &[(usize, Cow<'a, str>)], delimiter: u8) -> Vec<Row<'a>> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .buffer_capacity(256);
    let mut reader = builder.from_reader(Cursor::new(Vec::new()));
    let mut rows = Vec::new();
    for (line, text) in lines {
        let bare = text.trim_matches(['|', ' ', '\x1a']);
        let record = read_record(&mut reader, bare).unwrap_or_default();
        let mut cells = Vec::from_iter(record.iter().map(|cell| cell.trim_matches(['"', '\''])));
        // Spaces line columns up, so several are one delimiter.
        if delimiter == b' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        while cells.last() == Some(&"") {
            cells.pop();
        }
        rows.push(Row {
            line: *line,
            text: text.clone(),
            cells: cells.into(),
        });
    }
    rows
}

/// One reader serves every line, as making one costs far more than reading a line.
fn read_record(
    reader: &mut csv::Reader<Cursor<Vec<u8>>>,
    line: &str,
) -> csv::Result<csv::StringRecord> {
    *reader.get_mut() = Cursor::new(line.into());
    reader.seek_raw(SeekFrom::Start(0), csv::Position::new())?;
    let mut record = csv::StringRecord::new();
    reader.read_record(&mut record)?;
    Ok(record)
}
