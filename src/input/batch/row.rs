//! How a line is split into cells.

use csv::StringRecord;

use super::cells::{inside_pair, is_number, is_whole_number};
use super::line::{Line, filled_lines};

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// A tab, bar, semicolon or comma, with CSV's quotes.
    Mark(u8),
    /// The bars of a Markdown table, whose rows also begin and end with a bar. Quotes have no special
    /// meaning, and `\|` is a bar within a cell.
    Bordered,
    /// Two or more spaces.
    Gaps,
    Spaces,
}

impl Separator {
    /// The separators that `line` may be using, the likeliest first. A tab comes before a comma, because a
    /// cell's own text is more likely to hold a comma than a tab.
    pub fn all_in(line: Line) -> Vec<Self> {
        let text = line.text.trim_matches(' ');
        if inside_pair(text, &['|']).is_some() {
            return vec![Self::Bordered];
        }
        let unquoted = String::from_iter(text.split('"').step_by(2));
        let has_gaps = text.contains("  ");
        let mut marks = Vec::from(*b"\t|;,");
        marks.retain(|&mark| unquoted.contains(char::from(mark)));
        if marks.is_empty() || marks == b"," && commas_only_group_digits(text) {
            return vec![if has_gaps { Self::Gaps } else { Self::Spaces }];
        }
        marks.into_iter().map(Self::Mark).collect()
    }

    pub fn of(line: Line) -> Self {
        Self::all_in(line).first().copied().unwrap_or(Self::Spaces)
    }

    pub fn is_spaces(self) -> bool {
        matches!(self, Self::Gaps | Self::Spaces)
    }
}

/// Whether `text` is a row of cells separated by spaces, whose commas only group digits, as in `6,171  261`.
fn commas_only_group_digits(text: &str) -> bool {
    let words = text.split_ascii_whitespace();
    let mut with_commas = words.clone().filter(|word| word.contains(','));
    let is_table = text.contains("  ") || text.contains(' ') && words.clone().all(is_number);
    is_table && with_commas.all(|word| !word.ends_with(',') && is_whole_number(word))
}

pub struct Row<'a> {
    /// The row's text and its place in the file. It spans several lines if a quoted cell has a line break in
    /// it.
    pub line: Line<'a>,
    pub separator: Separator,
    record: StringRecord,
}

impl<'a> Row<'a> {
    pub fn of(line: Line<'a>, separator: Separator) -> Self {
        let text = line.text.trim();
        let record = match separator {
            Separator::Mark(mark) => {
                let first = csv_reader(line.text, mark).into_records().next();
                first.and_then(Result::ok).unwrap_or_default()
            }
            Separator::Bordered => {
                let text = text.replace("\\|", "¦");
                let inside = text.strip_prefix('|').unwrap_or(&text);
                inside.split_terminator('|').collect()
            }
            Separator::Gaps => {
                let cells = text.split('\t').flat_map(|part| part.split("  "));
                cells.filter(|cell| !cell.trim().is_empty()).collect()
            }
            Separator::Spaces => text.split_ascii_whitespace().collect(),
        };
        Self {
            line,
            separator,
            record,
        }
    }

    /// Returns this row and every row below it in the file `text`, leaving out filler such as blank and ruled
    /// lines.
    pub fn and_below(&self, text: &'a str) -> Box<dyn Iterator<Item = Row<'a>> + 'a> {
        let first = self.line;
        match self.separator {
            Separator::Mark(mark) => {
                Box::new(csv_rows(text, first, mark).filter(|row| !row.line.is_filler()))
            }
            separator => {
                let lines = filled_lines(text).skip_while(move |line| line.number < first.number);
                Box::new(lines.map(move |line| Self::of(line, separator)))
            }
        }
    }

    pub fn width(&self) -> usize {
        self.record.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.record.iter().map(without_emphasis)
    }

    /// The cell at `place`, counted from 0, or an empty string if the row has no such cell.
    pub fn cell(&self, place: usize) -> &str {
        self.record.get(place).map_or("", without_emphasis)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cells with a space in them.
    pub fn phrases(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| cell.contains(' '))
    }

    /// Whether the row has several columns: a cell after the first is filled, or the row has Markdown's
    /// borders.
    pub fn has_columns(&self) -> bool {
        self.separator == Separator::Bordered || self.cells().skip(1).any(|cell| !cell.is_empty())
    }

    pub fn has_number(&self) -> bool {
        self.cells().any(is_number)
    }

    /// Whether a stray quote has run several rows into one cell, which `csv` lets pass.
    pub fn has_unclosed_quote(&self) -> bool {
        let mut rest = self.line.text;
        for cell in self.record.iter().filter(|cell| cell.contains('\n')) {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            let Some((_, after)) = rest.split_once(&quoted) else {
                return true;
            };
            rest = after;
        }
        false
    }
}

fn csv_reader(text: &str, mark: u8) -> csv::Reader<&[u8]> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(mark)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Unless its headers are set, the reader keeps two copies of the first row, which may have millions of
    // cells.
    reader.set_headers(StringRecord::new());
    reader
}

fn csv_rows<'a>(text: &'a str, first: Line, mark: u8) -> impl Iterator<Item = Row<'a>> + use<'a> {
    let mut reader = csv_reader(&text[first.offset..], mark);
    let first_digit = text.find(char::is_numeric).unwrap_or(text.len());
    let origin = first.offset;
    let mut offset = origin;
    let mut number = first.number;
    std::iter::from_fn(move || {
        let mut record = StringRecord::new();
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        let end = origin + usize::try_from(reader.position().byte()).ok()?;
        // The reader skips blank lines silently, so they are counted here to keep the line numbers right.
        let consumed = text.get(offset..end)?;
        let own = consumed.trim_start_matches('\n');
        let blank_lines = consumed.len() - own.len();
        let line = Line {
            number: number + blank_lines,
            offset: offset + blank_lines,
            text: own.trim_end_matches('\n'),
            is_below_digits: first_digit < offset,
        };
        number += consumed.matches('\n').count();
        offset = end;
        let separator = Separator::Mark(mark);
        Some(Row {
            line,
            separator,
            record,
        })
    })
}

/// Returns `cell` without the spaces around it, and without any enclosing Markdown marks for bold, italics or
/// code.
fn without_emphasis(cell: &str) -> &str {
    let mut cell =
        cell.trim_matches(|mark: char| mark.is_whitespace() || "\u{feff}\x1a".contains(mark));
    while let Some(inside) = inside_pair(cell, &['*', '_', '`']) {
        cell = inside;
    }
    cell
}
