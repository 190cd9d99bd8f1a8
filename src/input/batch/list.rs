//! The starts of a batch, as a list: typed, or as a program prints it.

use super::cells::{
    check_count_on, inside_pair, is_only_a_number, is_title, read_count, read_start,
};
use super::error::{BatchError, Location, MAX_STARTS};
use super::layout::Layout;
use super::line::{Line, filled_lines};
use super::notice::{Batch, Skipped};
use crate::input::number::{NumberError::AmbiguousGroups, could_split_at, is_grouped, range_ends};
use crate::text::DIGIT_SPACE;

/// Reads a list of starts that are separated by spaces, semicolons or commas. A range such as `1..20` stands
/// for every number from one end to the other.
pub fn read_list(text: &str) -> Result<Vec<u64>, BatchError> {
    if let Some(inside) = inside_brackets(text) {
        return read_bracketed(inside);
    }
    let text = join_digit_groups(text)
        .replace('，', ",")
        .replace(['；', ';', '`'], " ");
    let mut items = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_matches(',')) {
        let ends = range_ends(word).unwrap_or([word; 2]);
        if let Some(end) = ends.into_iter().find(|end| could_split_at(end, ',')) {
            return Err(BatchError::Ambiguous(end.into(), AmbiguousGroups));
        }
        if ends.iter().any(|end| end.contains(',') && is_grouped(end)) {
            items.push(word);
        } else {
            items.extend(word.split(',').filter(|item| !item.is_empty()));
        }
    }
    read_items(items)
}

/// Reads a list as [`read_list`] does, except that the first number must be the count of the starts after it.
pub fn read_counted_list(text: &str) -> Result<Vec<u64>, BatchError> {
    let separators = [' ', '\u{3000}', '\t', '\n', ',', ';', '`'];
    let text = text.trim_start_matches(separators);
    let (count, rest) = text.split_once(separators).unwrap_or((text, ""));
    let count = read_count(Location::Entry(1), count)?;
    let starts = read_list(rest)?;
    BatchError::check_count(Location::Entry(1), count, starts.len())?;
    Ok(starts)
}

/// Reads a file that is one list in square brackets, perhaps below titles and a count. Returns `None` for any
/// other file.
pub fn read_bracketed_file(text: &str, layout: Layout) -> Result<Option<Batch>, BatchError> {
    let opens = |line: &Line| line.cell().starts_with('[');
    let titles = filled_lines(text).take_while(|line| !opens(line) && is_title(line.cell()));
    let mut lines = filled_lines(text).skip(titles.clone().count()).peekable();
    let count_line =
        lines.next_if(|line| layout.has_count && is_only_a_number(*line) && !opens(line));
    let Some(inside) = lines
        .next()
        .and_then(|line| inside_brackets(&text[line.offset..]))
    else {
        return Ok(None);
    };
    let starts = read_bracketed(inside)?;
    if let Some(line) = count_line {
        check_count_on(line, starts.len())?;
    }
    Ok(Some((starts, Skipped::of(titles))))
}

/// Returns what is inside the square brackets, if `text` is a single bracketed list. A code fence around the
/// list, or a semicolon after it, is ignored.
fn inside_brackets(text: &str) -> Option<&str> {
    let bare = text.trim_matches(|mark: char| mark.is_whitespace() || matches!(mark, '`' | ';'));
    let inside = bare.strip_prefix('[')?.strip_suffix(']')?;
    if inside.contains(['[', ']']) {
        return None;
    }
    Some(inside)
}

/// Reads the starts from `inside`, the text between a list's square brackets. Commas and line breaks always
/// separate starts. Spaces separate them only if the list has no comma.
fn read_bracketed(inside: &str) -> Result<Vec<u64>, BatchError> {
    let inside = inside.trim();
    if inside.contains([',', '，']) {
        let lines = inside
            .lines()
            .map(|line| line.trim().trim_start_matches(','));
        read_items(lines.flat_map(|line| line.split_terminator([',', '，'])))
    } else {
        read_items(join_digit_groups(inside).split_whitespace())
    }
}

pub fn read_items<'a>(items: impl IntoIterator<Item = &'a str>) -> Result<Vec<u64>, BatchError> {
    let mut starts = Vec::new();
    for (entry, item) in (1..).zip(items) {
        let item = unquoted(item.trim());
        let at = Location::Entry(entry);
        if let Some([one_end, other_end]) = range_ends(item) {
            let one_end = read_start(at, one_end)?;
            let other_end = read_start(at, other_end)?;
            let range = one_end.min(other_end)..=one_end.max(other_end);
            starts.extend(range.take(MAX_STARTS + 1));
        } else {
            starts.push(read_start(at, item)?);
        }
        if starts.len() > MAX_STARTS {
            return Err(BatchError::TooManyStarts);
        }
    }
    if starts.is_empty() {
        return Err(BatchError::EmptyList);
    }
    Ok(starts)
}

/// Removes the quotes around `item`, but only a matching pair. A lone quote stays and is refused, so that
/// `"1,234"`, once split at its comma, does not pass as two starts.
fn unquoted(item: &str) -> &str {
    inside_pair(item, &['"', '\'']).unwrap_or(item)
}

/// Removes each narrow space that groups digits, as those in the bot's own replies do. Any other narrow space
/// becomes a plain space, and so still separates starts.
fn join_digit_groups(text: &str) -> String {
    let mut pieces = text.split(DIGIT_SPACE);
    let mut joined = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let is_group = piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
        if !(is_group && joined.ends_with(|last: char| last.is_ascii_digit())) {
            joined.push(' ');
        }
        joined += piece;
    }
    joined
}
