//! What one cell of a file or a list holds.

use super::error::{BatchError, Location, MAX_STARTS};
use crate::input::number::{Limit, NumberError, ParsedNumber};

/// Under these, every row is a start.
pub const START_NAMES: [&str; 2] = ["start", "starts"];
/// Often above starts, but also above their count.
const START_HEADINGS: [&str; 7] = [
    "n", "number", "numbers", "start", "starts", "value", "values",
];
/// What programs write for a number that is missing.
const MISSING: [&str; 8] = [
    "nan",
    "n/a",
    "na",
    "null",
    "none",
    "nil",
    "inf",
    "undefined",
];

/// Each cell comes with the number of its line.
pub fn read_starts(
    cells: impl Iterator<Item = (usize, impl AsRef<str>)>,
) -> Result<Vec<u64>, BatchError> {
    let mut starts = Vec::new();
    for (line, cell) in cells {
        if starts.len() == MAX_STARTS {
            return Err(BatchError::TooManyStarts);
        }
        starts.push(read_start(Location::Line(line), cell.as_ref())?);
    }
    Ok(starts)
}

pub fn read_start(at: Location, cell: &str) -> Result<u64, BatchError> {
    // Most cells are plain digits, and this is far quicker than the whole reader.
    if let Ok(plain @ 1..) = cell.parse() {
        return Ok(plain);
    }
    if cell.is_empty() {
        return Err(BatchError::EmptyCell(at));
    }
    if is_date_or_range(cell) {
        return Err(BatchError::RangeOrDate(at, cell.into()));
    }
    read_number(cell).map_err(|error| BatchError::BadNumber(at, cell.into(), error))
}

pub fn read_number(cell: &str) -> Result<u64, NumberError> {
    // Inside square brackets a comma separates, and groups no digits.
    if cell.contains('[') && cell.contains(',') {
        return Err(NumberError::SeveralNumbers);
    }
    ParsedNumber::of(cell, Limit::U64)?.small_value()
}

/// Zero passes, so that it is named as a bad start and not taken for text.
pub fn is_whole_number(cell: &str) -> bool {
    !is_date_or_range(cell)
        && matches!(
            read_number(cell),
            Ok(_) | Err(NumberError::Zero | NumberError::TooLarge(_))
        )
}

/// Whole or not, and of any sign.
pub fn is_number(cell: &str) -> bool {
    use NumberError::{AmbiguousComma, AmbiguousPoint, Fraction, Negative};
    if is_whole_number(cell) {
        return true;
    }
    let is_one_number = cell
        .chars()
        .all(|mark| mark.is_ascii_digit() || "+-−.,eE".contains(mark));
    if !is_one_number || is_date_or_range(cell) {
        return false;
    }
    matches!(
        read_number(cell),
        Err(Fraction | AmbiguousPoint | AmbiguousComma | Negative)
    )
}

/// A line without its spaces, a spreadsheet's quotes and empty columns, or DOS's end mark.
pub fn bare_cell(line: &str) -> &str {
    let is_filler =
        |letter: char| letter.is_whitespace() || matches!(letter, '"' | '\'' | '`' | ';' | '\x1a');
    line.trim_end_matches(|letter| is_filler(letter) || letter == ',')
        .trim_start_matches(is_filler)
}

/// A cell without Markdown's marks for bold, italics and code, where they enclose it.
pub fn without_emphasis(mut cell: &str) -> &str {
    while let Some(inside) = inside_pair(cell, &['*', '_', '`']) {
        cell = inside;
    }
    cell
}

/// What stands between two of the same mark, if the cell begins and ends with one of `marks`.
pub fn inside_pair<'a>(cell: &'a str, marks: &[char]) -> Option<&'a str> {
    marks
        .iter()
        .find_map(|&mark| cell.strip_prefix(mark)?.strip_suffix(mark))
}

/// Batch answers do not show how each start was read, so `10-2` must not pass as 8, nor `12/4` as 3.
fn is_date_or_range(cell: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    cell.contains(['-', '–', '/']) && cell.split(['-', '–', '/']).map(str::trim).all(is_digits)
}

/// Whether a heading is `name`, in any case and with any comment mark before it.
pub fn is_named(heading: &str, name: &str) -> bool {
    heading.trim_start_matches(['#', ' ']).to_lowercase() == name.trim().to_lowercase()
}

/// Whether every row under this heading is a start. `wanted` is the column that the user asked for.
pub fn heads_the_starts(heading: &str, wanted: Option<&str>) -> bool {
    let mut names = START_NAMES.into_iter().chain(wanted);
    names.any(|name| is_named(heading, name))
}

pub fn is_start_heading(cell: &str) -> bool {
    START_HEADINGS
        .iter()
        .any(|heading| cell.eq_ignore_ascii_case(heading))
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with('#') && is_title(line)
}

/// Whether it reads as words, and not as a number gone wrong such as `2O`.
pub fn is_text(cell: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    !cell.contains(char::is_numeric)
        || cell
            .split(|letter: char| !letter.is_alphanumeric())
            .any(is_word)
}

/// Text that could head a column. A spreadsheet's `NaN` or `#DIV/0!` stands for a number.
pub fn is_title(cell: &str) -> bool {
    let is_error = cell.starts_with('#')
        && (cell.ends_with(['!', '?']) && !cell.contains(' ') || cell == "#N/A");
    is_text(cell)
        && !is_error
        && !is_whole_number(cell)
        && !MISSING
            .iter()
            .any(|missing| cell.eq_ignore_ascii_case(missing))
}

/// Whether a table's heading suggests that its column holds the starts.
pub fn names_a_start(cell: &str) -> bool {
    is_start_heading(cell)
        || ["start", "seed", "initial", "input"]
            .iter()
            .any(|word| cell.to_lowercase().contains(word))
}

/// The same, or whether it is the column that the user asked for.
pub fn may_head_the_starts(cell: &str, wanted: Option<&str>) -> bool {
    names_a_start(cell) || heads_the_starts(cell, wanted)
}
