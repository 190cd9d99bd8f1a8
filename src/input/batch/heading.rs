//! Finds where a table begins: at its heading, or at its first row if it has no heading.
//!
//! A file may have titles above its table, so the heading need not be its first line. `find` searches the
//! lines above the first one that has no letters, in two passes. The first pass looks for a line in which one
//! cell is a name for the starts: the column that the user asked for, `start`, or a name such as `n` or
//! `seed` (see [`super::names`]). If there is none, the second pass takes the line just above the first line that
//! holds a number. A title can look like a heading when it is split at its spaces or commas, so both passes
//! also check a line against the one below it, split in the same way. For example:
//!
//! ```text
//! Results by seed
//! name,seed,steps
//! Ann,27,111
//! Raj,6,8
//! ```
//!
//! Line 1, split at its spaces, has three cells, and one of them is `seed`. But line 2 has only one cell when
//! it is split at spaces, so line 1 is not the heading. Line 2, split at its commas, also has the cell
//! `seed`. No space follows its commas, so it cannot be a sentence, and it is the heading. The rows are
//! therefore split at commas, the starts are 27 and 6, and line 1 is reported as a skipped title.
//!
//! If line 2 were `name,pick,steps`, the first pass would find nothing. The second pass would still take line
//! 2, because line 3 is the first to hold a number, but the user would be asked which column holds the
//! starts.

use super::cells::{is_number, is_only_a_number, is_title, is_whole_number};
use super::layout::Layout;
use super::line::Line;
use super::names::Name;
use super::row::{Row, Separator};
use crate::input::number::is_grouped;

/// Finds the heading of a table among `top`, the file's first lines. Returns `None` if the file is a single
/// column, or a table with no heading.
pub fn find<'a>(top: &[Line<'a>], layout: Layout) -> Option<Row<'a>> {
    // The search ends at the first line with no letters, because a heading never stands below bare numbers.
    let is_bare = |line: &Line| !line.is_comment() && !line.text.contains(char::is_alphabetic);
    let end = top.iter().position(is_bare).unwrap_or(top.len());
    let mut places = 0..end;
    let named = places
        .clone()
        .find_map(|place| named_at(place, top, layout));
    named.or_else(|| places.find_map(|place| above_first_number_at(place, top, layout)))
}

/// Finds where a table with no heading begins in `top`, the file's first lines. Returns the line that holds
/// the count of its rows, if there is one, and its first row.
pub fn first_row<'a>(top: &[Line<'a>], layout: Layout) -> Option<(Option<Line<'a>>, Row<'a>)> {
    let rows = uncommented(top).map(|line| Row::of(line, Separator::of(line)));
    let mut rows = rows.filter(Row::has_number).peekable();
    let may_have_count = layout.has_count && layout.column.is_some();
    let mut count = None;
    while let Some(row) = rows.next() {
        if may_have_count && count.is_none() && is_only_a_number(row.line) {
            count = Some(row.line);
            continue;
        }
        if !row.has_columns() {
            break;
        }
        let is_followed_by_its_like = rows
            .peek()
            .is_none_or(|next| Row::of(next.line, row.separator).has_columns());
        if is_followed_by_its_like {
            return Some((count, row));
        }
        if !is_title(row.line.cell()) {
            break;
        }
    }
    None
}

/// Returns `top[place]` as a row, if it is a heading in which one cell is a [`Name`] for the starts, such as
/// `start` or `seed`.
fn named_at<'a>(place: usize, top: &[Line<'a>], layout: Layout) -> Option<Row<'a>> {
    let line = top[place].uncommented();
    let below = &top[place + 1..];
    let row = named_row(line, layout)?;
    let next = row_below(&row, below)?;
    if row.filled_cells().count() < 2 && row.separator != Separator::Bordered {
        return None;
    }
    if row.has_number() {
        // A heading may hold numbers, as `start,2025,2026` does. But `seed,42` above a table is no heading,
        // and nor is a row of data with a cell `n`. So a line with a number in it is a heading only if three
        // things hold: one of its cells is `start` or the name that the user asked for, the cell below that
        // one is a number, and no line above has a number.
        let is_sure = |cell| matches!(Name::of(cell, layout), Some(Name::Wanted | Name::Start));
        let column = row.cells().position(is_sure)?;
        if !is_number(next.cell(column)) || has_number(&top[..place], row.separator) {
            return None;
        }
    }
    if could_be_a_title(&row) || top[place].is_comment() {
        let is_next_a_heading = !next.has_number() && named_row(next.line, layout).is_some();
        if next.width() != row.width() || is_next_a_heading || is_one_column(below) {
            return None;
        }
    }
    Some(row)
}

fn named_row<'a>(line: Line<'a>, layout: Layout) -> Option<Row<'a>> {
    let separators = Separator::all_in(line).into_iter();
    let mut rows = separators.map(|separator| Row::of(line, separator));
    let row = rows.find(|row| row.cells().any(|cell| Name::of(cell, layout).is_some()))?;
    // A line such as `start value` is the name of one column, not the names of two.
    if row.separator.is_spaces() && Name::of(line.cell(), layout).is_some() {
        return None;
    }
    Some(row)
}

/// Returns `top[place]` as a row, if it could be a heading and the line below it is the first to hold a
/// number.
fn above_first_number_at<'a>(place: usize, top: &[Line<'a>], layout: Layout) -> Option<Row<'a>> {
    let line = top[place];
    let below = &top[place + 1..];
    let row = Row::of(line, Separator::of(line));
    let mut next = row_below(&row, below)?;
    if row.separator == Separator::Gaps && next.line.words() == line.words() {
        next = Row::of(next.line, Separator::Spaces);
    }
    if line.is_comment() || !is_title(line.cell()) || row.has_number() || !next.has_number() {
        return None;
    }
    let has_columns = match row.separator {
        Separator::Bordered => true,
        Separator::Mark(_) => next.width() > 1 && (row.has_columns() || next.has_columns()),
        Separator::Gaps => next.width() > 1,
        // Any title can be split at its spaces. So the line counts as a heading only if it has as many words
        // as the row below has cells, or if one of its words is a name for the starts.
        Separator::Spaces => {
            let is_alike = next.width() == row.width() && Name::of(line.cell(), layout).is_none();
            next.width() > 1 && (is_alike || named_row(line, layout).is_some())
        }
    };
    if !has_columns || could_be_a_title(&row) && is_one_column(below) {
        return None;
    }
    if has_number(&top[..place], row.separator) {
        return None;
    }
    Some(row)
}

/// Whether a table that was split at gaps of two or more spaces must be split at single spaces too. That is
/// so for the heading `k  len seed` if `len` and `seed` are two columns.
pub fn splits_at_every_space(heading: &Row, rows: &[Row], layout: Layout) -> bool {
    let is_cut_up = |row: &Row| {
        row.line.words() != heading.line.words() || row.cells().any(is_one_grouped_number)
    };
    if heading.separator != Separator::Gaps || rows.iter().any(is_cut_up) {
        return false;
    }
    if rows.iter().any(|row| row.width() != heading.width()) {
        return true;
    }
    // Each row has as many words as the heading, and as many cells between wide gaps, so the counts cannot
    // decide. But a row may have its single spaces in other cells than the heading has, as here:
    //
    //     start  stopping time
    //     6 171  261
    //
    // Such a table is split at every space only if each word of every row ends right below the end of the
    // heading's word.
    let shape = |row: &Row| Vec::from_iter(row.cells().map(|cell| cell.contains(' ')));
    if rows.iter().any(|row| shape(row) != shape(heading)) {
        return rows
            .iter()
            .all(|row| row.line.word_ends().eq(heading.line.word_ends()));
    }
    // The rows have their single spaces in the same cells as the heading, so only the heading's names can
    // decide. The table is split at every space, with two exceptions. One is that a cell of the heading is
    // the name that the user asked for. The other is that a cell is a known name for the starts, and no word
    // inside a longer cell is one too. So `start  full name` has two columns, but `n  len start` has three.
    let name = |cell| Name::of(cell, layout);
    let names = Vec::from_iter(heading.cells().filter_map(name));
    let mut words = heading.phrases().flat_map(|phrase| phrase.split(' '));
    let is_named = !names.is_empty() && words.all(|word| name(word).is_none());
    heading.phrases().count() > 0 && !is_named && !names.contains(&Name::Wanted)
}

/// Whether the cell is like `1 050`, whose `050` cannot be a number of its own.
fn is_one_grouped_number(cell: &str) -> bool {
    cell.contains(" 0") && is_grouped(cell)
}

/// Returns the first line of `below` that is not a comment, split with the separator of `row`. Only the first
/// ten lines are searched.
fn row_below<'a>(row: &Row, below: &[Line<'a>]) -> Option<Row<'a>> {
    let near = &below[..below.len().min(10)];
    Some(Row::of(uncommented(near).next()?, row.separator))
}

/// Whether `row` could be a title, because its separators could be the spaces and punctuation of a sentence.
fn could_be_a_title(row: &Row) -> bool {
    match row.separator {
        Separator::Gaps | Separator::Spaces => true,
        Separator::Mark(mark @ (b',' | b';')) => {
            let mut parts = row.line.text.split(char::from(mark)).skip(1);
            parts.all(|part| part.starts_with(' '))
        }
        Separator::Mark(_) | Separator::Bordered => false,
    }
}

fn is_one_column(lines: &[Line]) -> bool {
    uncommented(lines).all(|line| is_whole_number(line.cell()))
        && uncommented(lines).any(is_only_a_number)
}

fn has_number(lines: &[Line], separator: Separator) -> bool {
    uncommented(lines)
        .rev()
        .any(|line| Row::of(line, separator).has_number())
}

fn uncommented<'a>(lines: &[Line<'a>]) -> impl DoubleEndedIterator<Item = Line<'a>> {
    lines.iter().copied().filter(|line| !line.is_comment())
}
