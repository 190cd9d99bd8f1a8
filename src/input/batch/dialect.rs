//! How a table marks off its cells, and the rows that come of it.

use std::io::{Cursor, SeekFrom};

use super::lines::logical_lines;
use super::rows::Row;

/// A table's shape is judged from this many rows.
pub const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Separated(u8),
    /// Spaces line the columns up, so several are one delimiter.
    Spaced,
}

impl Dialect {
    /// The one that `text` declares, or else all, with the delimiters that are rarer inside a cell first.
    pub fn candidates(text: &str) -> Vec<Self> {
        if let Some(delimiter) = declared_delimiter(text) {
            return vec![Self::with_delimiter(delimiter)];
        }
        b"\t;|, ".map(Self::with_delimiter).into()
    }

    fn with_delimiter(delimiter: u8) -> Self {
        match delimiter {
            b' ' => Self::Spaced,
            _ => Self::Separated(delimiter),
        }
    }

    fn delimiter(self) -> u8 {
        match self {
            Self::Separated(delimiter) => delimiter,
            Self::Spaced => b' ',
        }
    }

    /// A line with no letter or digit, such as a grid's rule, is no row.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Row<'_>> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter())
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .buffer_capacity(256)
            .from_reader(Cursor::new(Vec::new()));
        logical_lines(text)
            .filter(|(_, text)| text.contains(char::is_alphanumeric))
            .map(move |(line, text)| Row {
                line,
                cells: self.cells(&mut reader, &text),
                text,
            })
    }

    fn cells(self, reader: &mut Reader, line: &str) -> csv::StringRecord {
        let bare = line.trim_matches(['|', ' ', '\x1a']);
        let record = read_record(reader, bare).unwrap_or_default();
        let mut cells = Vec::from_iter(record.iter().map(|cell| cell.trim_matches(['"', '\''])));
        if self == Self::Spaced {
            cells.retain(|cell| !cell.is_empty());
        }
        while cells.last() == Some(&"") {
            cells.pop();
        }
        cells.into()
    }
}

/// Spreadsheets write `sep=;` at the top.
fn declared_delimiter(text: &str) -> Option<u8> {
    let worded = logical_lines(text).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let declared = worded.take(2).find_map(|(_, line)| {
        let delimiter = line.trim_start_matches([' ', '"']).strip_prefix("sep=")?;
        delimiter.bytes().next()
    });
    declared.filter(u8::is_ascii)
}

type Reader = csv::Reader<Cursor<Vec<u8>>>;

/// Line by line, so that each row keeps its number. One reader serves them all, as making one costs far more
/// than reading a line.
fn read_record(reader: &mut Reader, line: &str) -> csv::Result<csv::StringRecord> {
    *reader.get_mut() = Cursor::new(line.into());
    reader.seek_raw(SeekFrom::Start(0), csv::Position::new())?;
    let mut record = csv::StringRecord::new();
    reader.read_record(&mut record)?;
    Ok(record)
}
