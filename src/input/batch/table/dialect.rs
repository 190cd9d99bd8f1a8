//! How a table marks off its cells, and the rows that come of it.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use super::columns::MAX_COLUMNS;
use super::quoted_lines::logical_lines;
use super::rows::{Row, RowKind};
use crate::input::batch::cells::{is_title, without_emphasis};
use crate::input::encoding::numbered_lines;

/// A table's shape is judged from this many rows.
pub const SAMPLE_ROWS: usize = 200;
/// A quote that is not closed within so many lines is a stray one, and swallows no other row.
const MAX_LINES_IN_CELL: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Separated(u8),
    /// Spaces line the columns up, so several are one delimiter.
    Spaced,
    /// Markdown, or a grid drawn with bars. Quotes mean nothing in it.
    Drawn {
        /// A bar that begins a line with no more than these follows an empty cell. Any other is a border.
        inner_bars: usize,
    },
}

impl Dialect {
    /// The one that `text` declares, or else all, with the delimiters that are rarer inside a cell first.
    pub fn candidates(text: &str) -> Vec<Self> {
        if let Some(delimiter) = declared_delimiter(text) {
            return vec![Self::with_delimiter(delimiter)];
        }
        let top = || {
            numbered_lines(text)
                .map(|(_, line)| line.trim())
                .take(SAMPLE_ROWS)
        };
        let first_with_bars = top().find(|line| line.contains('|')).unwrap_or_default();
        let drawn = Self::drawn_like(first_with_bars);
        if top().any(is_markdown_rule) {
            return vec![drawn];
        }
        let with_bars = if has_border(first_with_bars) {
            drawn
        } else {
            Self::Separated(b'|')
        };
        vec![
            Self::Separated(b'\t'),
            Self::Separated(b';'),
            with_bars,
            Self::Separated(b','),
            Self::Spaced,
        ]
    }

    fn drawn_like(first_row: &str) -> Self {
        if has_border(first_row) {
            return Self::Drawn { inner_bars: 0 };
        }
        Self::Drawn {
            inner_bars: first_row.matches('|').count(),
        }
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Drawn { .. })
    }

    fn with_delimiter(delimiter: u8) -> Self {
        match delimiter {
            b' ' => Self::Spaced,
            _ => Self::Separated(delimiter),
        }
    }

    /// Lines with one cell each are a table only if they are drawn as one.
    pub fn fewest_columns(self) -> usize {
        if self.is_drawn() { 1 } else { 2 }
    }

    pub fn delimiter(self) -> u8 {
        match self {
            Self::Separated(delimiter) => delimiter,
            Self::Spaced => b' ',
            Self::Drawn { .. } => b'|',
        }
    }

    /// A line with no letter or digit, such as a grid's rule, is no row.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Row<'_>> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter())
            .quoting(!self.is_drawn())
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(256)
            .from_reader(Cursor::new(Vec::new()));
        let most_lines_in_cell = match self {
            Self::Separated(_) => MAX_LINES_IN_CELL,
            Self::Spaced | Self::Drawn { .. } => 0,
        };
        logical_lines(text, most_lines_in_cell)
            .filter(|(_, text)| text.contains(char::is_alphanumeric))
            .map(move |(line, text)| self.split(&mut reader, line, text))
    }

    fn split<'a>(self, reader: &mut Reader, number: usize, text: Cow<'a, str>) -> Row<'a> {
        let line = text.trim_matches([' ', '\x1a']);
        let bare = match self {
            Self::Drawn { inner_bars } => Cow::from(without_border(line, inner_bars)),
            Self::Separated(_) | Self::Spaced => Cow::from(line),
        };
        let record = read_record(reader, &bare).unwrap_or_default();
        let mut cells: Vec<&str> = record
            .iter()
            .map(|cell| without_emphasis(cell.trim().trim_matches(['"', '\''])))
            .filter(|cell| self != Self::Spaced || !cell.is_empty())
            // Enough to tell that there are too many.
            .take(MAX_COLUMNS + 1)
            .collect();
        let width = cells.len();
        while cells.last() == Some(&"") {
            cells.pop();
        }
        Row {
            line: number,
            kind: self.kind_of(&text, cells.first().unwrap_or(&"")),
            text,
            cells: cells.into(),
            width,
        }
    }

    fn kind_of(self, text: &str, first_cell: &str) -> RowKind {
        let text = text.trim_start_matches([' ', '\t', '"']);
        let is_markup = ["```", "sep=", "//"]
            .iter()
            .any(|mark| text.starts_with(mark));
        if is_markup || text.starts_with('#') && is_title(first_cell) {
            RowKind::Comment
        } else if self.is_drawn() && !text.contains('|') && is_title(text) {
            RowKind::Sentence
        } else {
            RowKind::Cells
        }
    }
}

fn has_border(line: &str) -> bool {
    line.starts_with("| ") || line.starts_with('|') && line.ends_with('|')
}

/// Such as `|---|:-:|`.
fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|mark| "|-:+= ".contains(mark))
}

fn without_border(line: &str, inner_bars: usize) -> String {
    // Markdown writes a bar inside a cell as `\|`.
    let line = line.trim().replace("\\|", "¦");
    if !line.starts_with('|') || line.matches('|').count() <= inner_bars {
        return line;
    }
    let inside = &line[1..];
    inside.strip_suffix('|').unwrap_or(inside).into()
}

/// Spreadsheets write `sep=;` at the top.
fn declared_delimiter(text: &str) -> Option<u8> {
    let worded = numbered_lines(text).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let declared = worded.take(2).find_map(|(_, line)| {
        let delimiter = line.trim_start_matches([' ', '"']).strip_prefix("sep=")?;
        // With more on the line, it is a row that happens to begin so.
        if delimiter.contains(char::is_alphanumeric) {
            return None;
        }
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
