//! The starts of a batch, from a file or from a typed list. A batch is read whole or refused.

mod error;

use std::io::Read;

pub use error::BatchError;
use error::{Location, MAX_BYTES, MAX_STARTS};

use super::encoding::{decode, numbered_lines};
use super::number::{Limit, NumberError, ParsedNumber, is_grouped};

const COLUMN_HEADINGS: [&str; 7] = ["n", "number", "numbers", "start", "starts", "value", "values"];

/// What stands above the starts in a file.
#[derive(Clone, Copy)]
pub enum Header {
    /// Their count. Holds the way to ask for `NoCount`, for the message when it is wrong.
    Count {
        switch: &'static str,
    },
    NoCount,
}

pub fn check_size(bytes: usize) -> Result<(), BatchError> {
    if bytes > MAX_BYTES {
        return Err(BatchError::TooLarge);
    }
    Ok(())
}

/// Reads just enough for `read_file` to tell that there was too much.
pub fn read_capped(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(MAX_BYTES + 1);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_file(bytes: &[u8], header: Header) -> Result<Vec<u64>, BatchError> {
    check_size(bytes.len())?;
    let text = decode(bytes);
    let mut cells = numbered_lines(&text)
        .map(|(line, text)| (line, bare_cell(text)))
        .filter(|(_, cell)| !cell.is_empty())
        .skip_while(|(_, cell)| header.may_skip(cell))
        .peekable();
    let Some(&(first_line, first)) = cells.peek() else {
        return Err(BatchError::EmptyFile);
    };
    let Header::Count { switch } = header else { return read_starts(Location::Line, cells) };

    let count = match read_number(first) {
        Err(NumberError::Zero) => 0,
        count => count.map_err(|error| BatchError::BadNumber(Location::Line(first_line), first.into(), error))?,
    };
    let starts = read_starts(Location::Line, cells.skip(1))?;
    if count != starts.len() as u64 {
        return Err(BatchError::WrongCount { line: first_line, count, found: starts.len(), switch });
    }
    Ok(starts)
}

/// Spaces, semicolons and commas separate the starts.
pub fn read_list(text: &str) -> Result<Vec<u64>, BatchError> {
    let text = text.replace('，', ",").replace(['；', ';', '`'], " ");
    let mut items = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_matches(',')) {
        if !(word.contains(',') && is_grouped(word)) {
            items.extend(word.split(',').filter(|item| !item.is_empty()));
        } else if word.contains(",000") {
            // 000 is no start, so these commas can only be grouping.
            items.push(word);
        } else {
            return Err(BatchError::AmbiguousCommas(word.into()));
        }
    }
    if items.is_empty() {
        return Err(BatchError::EmptyList);
    }
    read_starts(Location::Entry, (1..).zip(items))
}

fn read_starts<'a>(
    locate: fn(usize) -> Location,
    cells: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<u64>, BatchError> {
    let mut starts = Vec::new();
    for (place, cell) in cells {
        if starts.len() == MAX_STARTS {
            return Err(BatchError::TooManyStarts);
        }
        starts.push(match cell.parse() {
            Ok(plain @ 1..) => plain,
            _ if is_date_or_range(cell) => return Err(BatchError::RangeOrDate(locate(place), cell.into())),
            _ => read_number(cell).map_err(|error| BatchError::BadNumber(locate(place), cell.into(), error))?,
        });
    }
    Ok(starts)
}

fn read_number(cell: &str) -> Result<u64, NumberError> {
    ParsedNumber::of(cell, Limit::U64)?.small_value()
}

/// A line without its spaces, a spreadsheet's quotes and empty columns, or DOS's end mark.
fn bare_cell(line: &str) -> &str {
    let is_filler = |letter: char| letter.is_whitespace() || matches!(letter, '"' | '\'' | '`' | ';' | '\x1a');
    line.trim_end_matches(|letter| is_filler(letter) || letter == ',').trim_start_matches(is_filler)
}

impl Header {
    /// Whether a line above the first number is a title, and not a start gone wrong.
    fn may_skip(self, cell: &str) -> bool {
        let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
        match self {
            // The count would show up a start that was skipped by mistake.
            Header::Count { .. } => {
                !cell.contains(char::is_numeric) || cell.split(|letter: char| !letter.is_alphanumeric()).any(is_word)
            }
            // Here nothing would, and a spreadsheet's `NaN` looks like any other word.
            Header::NoCount => COLUMN_HEADINGS.iter().any(|heading| cell.eq_ignore_ascii_case(heading)),
        }
    }
}

/// Batch answers do not show how each start was read, so `10-2` must not pass as 8, nor `12/4` as 3.
fn is_date_or_range(cell: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    cell.contains(['-', '–', '/']) && cell.split(['-', '–', '/']).map(str::trim).all(is_digits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    const COUNTED: Header = Header::Count { switch: "--no-count" };

    fn refusal(file: &str, header: Header) -> String {
        read_file(file.as_bytes(), header).unwrap_err().message(Language::English)
    }

    #[test]
    fn files_as_people_save_them_read_like_a_clean_one() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let files: [&[u8]; 11] = [
            b"3\n2\n27\n1000000\n",
            b"\xef\xbb\xbf3\r\n2\r\n27\r\n1000000",
            b"3\r2\r27\r1000000\r\x1a",
            b"\n  3 \n\n\t2\n 27  \n\n1000000\n\n\n",
            b"Starts for 2026-03-06\n-----\n3\n2\n27\n1,000,000\n",
            b"sep=;\n\"3\";;\n\"2\";\"\"\n;;\n27,,\n\"1,000,000\",\n",
            b"Gr\xf6\xdfen\n3\n2.0\n27\n1\xa0000\xa0000\n",
            b"```text\n3\n+2\n3^3\n1.00E+06\n```\n",
            &utf16("\u{feff}3\r\n2\r\n27\r\n1000000\r\n", u16::to_le_bytes),
            &utf16("\u{feff}3\n2\n27\n1000000", u16::to_be_bytes),
            &utf16("3\n2\n27\n1000000", u16::to_le_bytes),
        ];
        for file in files {
            assert_eq!(read_file(file, COUNTED), Ok(vec![2, 27, 1_000_000]), "{}", decode(file));
        }
        assert_eq!(read_file(b"n\n2\n27\n", Header::NoCount), Ok(vec![2, 27]));
        assert_eq!(read_file(b"0\n", COUNTED), Ok(vec![]));
    }

    #[test]
    fn a_wrong_count_names_both_figures() {
        let expected = "The count on line 2 is 5, but the file has 2 starts after it. \
                        For a plain list with no count, add `--no-count`.";
        assert_eq!(refusal("Title\n5\n2\n3\n", COUNTED), expected);
    }

    #[test]
    fn a_bad_line_is_named_by_number() {
        assert!(refusal("3\r\n2\r\n\r\nsix\r\n7", COUNTED).starts_with("Line 4: `six` has letters"));
        assert!(refusal("1\n0", COUNTED).starts_with("Line 2: `0` is zero"));
        assert!(refusal("1\n2,3", COUNTED).starts_with("Line 2: `2,3` is ambiguous"));
        assert!(refusal("1\n2026-03-06", COUNTED).starts_with("Line 2: `2026-03-06` is ambiguous"));
        assert!(refusal("1\n18446744073709551616", COUNTED).ends_with("the limit here is 2^64 − 1."));
        for first in ["2O", "NaN", "n/a", "#DIV/0!", "about 27"] {
            assert!(refusal(&format!("{first}\n3"), Header::NoCount).starts_with(&format!("Line 1: `{first}`")));
        }
    }

    #[test]
    fn the_limits_are_exact() {
        assert_eq!(read_file("7\n".repeat(MAX_STARTS).as_bytes(), Header::NoCount).unwrap().len(), 100_000);
        assert!(refusal(&"7\n".repeat(MAX_STARTS + 1), Header::NoCount).contains("100,000"));
        let full = format!("7{}", "\n".repeat(MAX_BYTES - 1));
        assert_eq!(read_file(full.as_bytes(), Header::NoCount), Ok(vec![7]));
        assert!(refusal(&(full + "\n"), Header::NoCount).contains("4 MiB"));
    }

    #[test]
    fn a_typed_list_is_split_unless_its_commas_could_be_grouping() {
        for list in ["2 3 6", "2,3,6", "2, 3;6,", "`2；3，6`"] {
            assert_eq!(read_list(list), Ok(vec![2, 3, 6]));
        }
        assert_eq!(read_list("100, 200 300 1,000,000 2^4"), Ok(vec![100, 200, 300, 1_000_000, 16]));
        assert!(read_list("100,200,300").unwrap_err().message(Language::English).contains("ambiguous"));
        assert!(read_list("1 000").unwrap_err().message(Language::English).starts_with("Entry 2: `000` is zero"));
    }
}
