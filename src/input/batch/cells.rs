//! What one cell of a file or a list holds.

use lazy_regex::regex_is_match;

use super::error::{BatchError, Location, MAX_STARTS};
use super::line::Line;
use crate::input::encoding::is_garbled;
use crate::input::number::{Limit, NumberError, ParsedNumber, normalised};

/// Reads one start from each of `cells`. Each cell comes with the number of its line, for error messages.
pub fn read_starts<'a>(
    cells: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<u64>, BatchError> {
    let mut starts = Vec::new();
    for (line, cell) in cells {
        if starts.len() == MAX_STARTS {
            return Err(BatchError::TooManyStarts);
        }
        starts.push(read_start(Location::Line(line), cell)?);
    }
    Ok(starts)
}

pub fn read_start(at: Location, cell: &str) -> Result<u64, BatchError> {
    // Most cells are plain digits, and `str::parse` reads those far more quickly than `ParsedNumber` does.
    match cell.parse() {
        Ok(plain @ 1..) => Ok(plain),
        _ => read_unusual_start(at, cell),
    }
}

#[cold]
fn read_unusual_start(at: Location, cell: &str) -> Result<u64, BatchError> {
    if cell.is_empty() {
        return Err(BatchError::EmptyCell(at));
    }
    if is_garbled(cell) {
        return Err(BatchError::NotUtf8);
    }
    if may_be_rounded(cell) {
        return Err(BatchError::Rounded(at, cell.into()));
    }
    if is_date_or_range(cell) {
        return Err(BatchError::RangeOrDate(at, cell.into()));
    }
    read_number(cell).map_err(|error| BatchError::BadNumber(at, cell.into(), error))
}

/// Whether `cell` is in scientific notation and may have lost digits. A spreadsheet shows 989345275647 as
/// `9.89345E+11`, and saves what it shows. R's form `1e+05` is exact, so it is not counted as rounded.
fn may_be_rounded(cell: &str) -> bool {
    let Some((digits, exponent)) = cell.split_once("E+").or(cell.split_once("e+")) else {
        return false;
    };
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_from_r = digits.len() == 1 && cell.contains('e');
    let lacks_digits = exponent
        .parse()
        .is_ok_and(|zeros: usize| zeros > decimals.len());
    whole.parse::<u64>().is_ok() && lacks_digits && !is_from_r
}

/// Whether `line` is one whole number, and could not be a row of several.
pub fn is_only_a_number(line: Line) -> bool {
    is_whole_number(line.cell()) && !line.is_number_or_row()
}

/// Reads the count on `line`, and fails unless it equals `found`, the number of starts that follow it.
pub fn check_count_on(line: Line, found: usize) -> Result<(), BatchError> {
    let at = Location::Line(line.number);
    BatchError::check_count(at, read_count(at, line.cell())?, found)
}

/// Reads `cell` as the count of a batch's starts. Unlike a start, a count may be 0.
pub fn read_count(at: Location, cell: &str) -> Result<u64, BatchError> {
    match read_start(at, cell) {
        Err(BatchError::BadNumber(.., NumberError::Zero)) => Ok(0),
        read => read,
    }
}

fn read_number(cell: &str) -> Result<u64, NumberError> {
    // Inside square brackets a comma separates, and groups no digits.
    if cell.contains('[') && cell.contains(',') {
        return Err(NumberError::SeveralNumbers);
    }
    ParsedNumber::of(cell, Limit::U64)?.small_value()
}

/// Whether `cell` reads as a whole number that is not negative, even one that is too large for a start. Zero
/// counts too, so that it is reported as a bad start and not taken for text.
pub fn is_whole_number(cell: &str) -> bool {
    use NumberError::{TooLarge, Zero};
    !is_date_or_range(cell) && matches!(read_number(cell), Ok(_) | Err(Zero | TooLarge(_)))
}

/// Whether `cell` belongs in a column of numbers. It may be whole or not, of any sign, or a placeholder for a
/// missing number, such as `NaN`.
pub fn is_number(cell: &str) -> bool {
    use NumberError::{AmbiguousComma, AmbiguousPoint, Fraction, Negative};
    if !cell.contains(char::is_numeric) {
        return is_missing_number(cell);
    }
    if is_garbled(cell) {
        return !is_text(cell);
    }
    let is_decimal = |mark: char| mark.is_ascii_digit() || "+-−.,eE".contains(mark);
    if cell.chars().all(is_decimal) && !is_date_or_range(cell) {
        let error = read_number(cell).err();
        if matches!(
            error,
            Some(Fraction | AmbiguousPoint | AmbiguousComma | Negative)
        ) {
            return true;
        }
    }
    is_whole_number(cell) || is_missing_number(cell)
}

/// Whether `cell` stands in for a missing number: a word such as `NaN`, or a spreadsheet's error such as
/// `#DIV/0!`.
fn is_missing_number(cell: &str) -> bool {
    regex_is_match!(
        r"(?i)^(nan|na|#?n/a|null|none|inf|undefined|#[^ ]*[!?])$",
        cell
    )
}

/// Whether `cell` is text that could be a title. A mistyped number, such as `2O` with a letter O, is not.
pub fn is_title(cell: &str) -> bool {
    is_text(cell) && !is_number(cell)
}

fn is_text(cell: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let mut words = cell.split(|letter: char| !letter.is_alphanumeric());
    !cell.contains(char::is_numeric) || words.any(is_word)
}

/// Whether `cell` is only numbers joined by dashes or slashes, as a date or a range is. Batch answers do not
/// show how each start was read, so `10-2` must not pass as 8, nor `12/4` as 3.
pub fn is_date_or_range(cell: &str) -> bool {
    regex_is_match!(r"^\d[\d,._' ]*([-/] *\d[\d,._' ]*)+$", &normalised(cell))
}

/// Returns `cell` without its first and last characters, if both are the same one of `marks`.
pub fn inside_pair<'a>(cell: &'a str, marks: &[char]) -> Option<&'a str> {
    marks
        .iter()
        .find_map(|&mark| cell.strip_prefix(mark)?.strip_suffix(mark))
}
