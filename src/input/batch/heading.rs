//! Where a table begins: at its heading, or at its first row if it has none.

use super::cells::{is_number, is_title, is_whole_number};
use super::layout::Layout;
use super::line::Line;
use super::names::Name;
use super::row::{Row, Separator};
use crate::input::number::is_grouped;

/// `top` is the file's first lines.
pub fn find<'a>(top: &[Line<'a>], layout: Layout) -> Option<Row<'a>> {
    // No heading stands below a line of bare numbers.
    let is_bare = |line: &Line| !line.is_comment() && !line.text.contains(char::is_alphabetic);
    let end = top.iter().position(is_bare).unwrap_or(top.len());
    let mut places = 0..end;
    let named = places
        .clone()
        .find_map(|place| named_at(place, top, layout));
    named.or_else(|| places.find_map(|place| above_first_number_at(place, top, layout)))
}

/// For a table with no heading: the line with its count, if it has one, and its first row.
pub fn first_row<'a>(top: &[Line<'a>], layout: Layout) -> Option<(Option<Line<'a>>, Row<'a>)> {
    let rows = uncommented(top).map(|line| Row::of(line, Separator::of(line)));
    let mut rows = rows.filter(Row::has_number).peekable();
    let may_have_count = layout.has_count && layout.column.is_some();
    let mut count = None;
    while let Some(row) = rows.next() {
        if may_have_count && count.is_none() && row.line.is_only_a_number() {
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

/// The line at `place`, if it is a heading with a name for starts as a cell.
fn named_at<'a>(place: usize, top: &[Line<'a>], layout: Layout) -> Option<Row<'a>> {
    let line = top[place].uncommented();
    let below = &top[place + 1..];
    let row = named_row(line, layout)?;
    let next = row_below(&row, below)?;
    if row.filled_cells().count() < 2 && row.separator != Separator::Bordered {
        return None;
    }
    if row.has_number() {
        // `start,2025,2026` is a heading, but `seed,42` above a table is none, nor is a row with a cell `n`.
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
    // `start value` is one name, not two.
    if row.separator.is_spaces() && Name::of(line.cell(), layout).is_some() {
        return None;
    }
    Some(row)
}

/// The line at `place`, if the next is the first to hold a number.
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
        // Any title is a row of words, so there must be more to it than that.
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

/// Whether the single spaces in a table with wider gaps part cells too, as in `k  len seed`.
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
    // Splitting only at the gaps fits too. If the rows' gaps differ from the heading's, as in `6 171  261`
    // under `start  stopping time`, single spaces part cells only if each word ends under a word of the heading.
    let shape = |row: &Row| Vec::from_iter(row.cells().map(|cell| cell.contains(' ')));
    if rows.iter().any(|row| shape(row) != shape(heading)) {
        return rows
            .iter()
            .all(|row| row.line.word_ends().eq(heading.line.word_ends()));
    }
    // Otherwise the gaps are kept if a whole cell is the name that decides, as in `start  full name`.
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

/// Past a few comments, and split as `row` is.
fn row_below<'a>(row: &Row, below: &[Line<'a>]) -> Option<Row<'a>> {
    let near = &below[..below.len().min(10)];
    Some(Row::of(uncommented(near).next()?, row.separator))
}

/// Whether its separators could be the spaces and commas of a sentence.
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
        && uncommented(lines).any(Line::is_only_a_number)
}

fn has_number(lines: &[Line], separator: Separator) -> bool {
    uncommented(lines)
        .rev()
        .any(|line| Row::of(line, separator).has_number())
}

fn uncommented<'a>(lines: &[Line<'a>]) -> impl DoubleEndedIterator<Item = Line<'a>> {
    lines.iter().copied().filter(|line| !line.is_comment())
}
