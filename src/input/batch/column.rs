//! A file with one start a line, and perhaps their count above them.

use super::cells::{
    check_count_on, is_only_a_number, is_title, is_whole_number, read_count, read_starts,
};
use super::error::{BatchError, ColumnList, Location};
use super::layout::Layout;
use super::line::{Line, filled_lines};
use super::list::{read_items, read_list};
use super::names::Name;
use super::notice::{Batch, Skipped};
use crate::input::encoding::is_garbled;

#[derive(Clone, Copy, PartialEq)]
enum Commas {
    GroupDigits,
    MayPartCells,
}

pub fn read(text: &str, layout: Layout) -> Result<Batch, BatchError> {
    let lines = filled_lines(text);
    let titles = lines
        .clone()
        .take_while(|line| line.is_comment() || is_title(line.cell()));
    let named = |line: Line| Some((line.number, Name::of(line.uncommented().cell(), layout)?));
    let heading = titles.clone().filter_map(named).last();
    // If there is a heading, only the heading and the lines above it are skipped. Any text below it is
    // reported as a bad start.
    //
    // If there is none, the titles are skipped. But a line such as `27 apples` could be a title or a mistyped
    // start, so that line is skipped only in a file with a count, which would reveal a missing start.
    let is_skipped = |line: &Line| match heading {
        Some((heading_line, _)) => line.number <= heading_line,
        None => layout.has_count || !line.cell().starts_with(char::is_numeric),
    };
    let skipped = titles.take_while(is_skipped);
    let below = lines.skip(skipped.clone().count());
    let body = below.clone().filter(|line| !line.is_comment());
    let Some(first) = body.clone().next() else {
        return Err(BatchError::no_starts_in(text));
    };
    let name = heading.map(|(_, name)| name);
    check_wanted_column(layout, name, skipped.clone().last(), first)?;
    // Is `1,234` one number or two cells? Under a heading that names the single column, it is one number. The
    // same holds under a count, unless the user has asked for a column and so may have a table.
    let commas = match name {
        Some(_) => Commas::GroupDigits,
        None => Commas::MayPartCells,
    };
    let counted = || match layout.column {
        Some(_) => read_counted(body.clone(), commas),
        None => read_counted(body.clone(), Commas::GroupDigits),
    };
    let begins_with_count = || check_count_on(first, body.clone().count() - 1).is_ok();
    let plain = || {
        check_not_rows(body.clone(), commas)?;
        // A first line that may be the count of a table's rows settles nothing about the lines below it.
        match check_not_rows(body.clone().skip(1), Commas::GroupDigits) {
            Err(rows) if begins_with_count() => Err(rows),
            _ => read_lines(body.clone()),
        }
    };
    let starts = match name {
        None if layout.has_count => counted().or_else(|error| {
            check_not_rows(body.clone(), commas)?;
            Err(error)
        })?,
        Some(Name::Listed) if layout.has_count => match (counted(), plain()) {
            (counted, Ok(_)) if counted.is_ok() || begins_with_count() => {
                return Err(BatchError::CountOrStart { line: first.number });
            }
            (Ok(counted), _) => counted,
            (Err(_), plain) => plain?,
        },
        _ => plain()?,
    };
    let is_title = |line: &Line| heading.is_none_or(|(number, _)| number != line.number);
    let comments = below.filter(|line| line.is_comment());
    Ok((
        starts,
        Skipped::of(skipped.filter(is_title).chain(comments)),
    ))
}

fn check_wanted_column(
    layout: Layout,
    name: Option<Name>,
    last_title: Option<Line>,
    first: Line,
) -> Result<(), BatchError> {
    let Some(wanted) = layout.column else {
        return Ok(());
    };
    if name == Some(Name::Wanted) || layout.column_number() == Some(1) {
        return Ok(());
    }
    let title = last_title.map_or("", Line::cell);
    if is_garbled(title) {
        return Err(BatchError::NotUtf8);
    }
    let columns = ColumnList {
        count: 1,
        listed: vec![(title.into(), first.cell().into())],
    };
    Err(BatchError::NoSuchColumn(wanted.into(), columns))
}

fn read_lines<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<u64>, BatchError> {
    read_starts(lines.map(|line| (line.number, line.cell())))
}

/// Fails if every line could be one grouped number, and could as well be a row of a table.
fn check_not_rows<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    commas: Commas,
) -> Result<(), BatchError> {
    let Some(first) = lines.clone().next() else {
        return Ok(());
    };
    let is_settled = commas == Commas::GroupDigits && first.cell().contains(',');
    if is_settled || !lines.clone().all(Line::is_number_or_row) {
        return Ok(());
    }
    let at = Location::Line(first.number);
    Err(BatchError::NumberOrRow(at, first.cell().into()))
}

fn read_counted<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    commas: Commas,
) -> Result<Vec<u64>, BatchError> {
    let first = lines.next().ok_or(BatchError::EmptyFile)?;
    let at = Location::Line(first.number);
    let count = read_count(at, first.cell())?;
    let mut rest = lines.clone();
    let is_list = count != 1 && is_only_a_number(first);
    let starts = match (rest.next(), rest.next()) {
        (Some(only), None) if is_list && only.is_number_or_row() => {
            read_items(only.cell().split([',', ' ']))?
        }
        (Some(only), None) if is_list && holds_several(only.cell()) => read_list(only.cell())?,
        _ => check_not_rows(lines.clone(), commas).and_then(|()| read_lines(lines))?,
    };
    BatchError::check_count(at, count, starts.len())?;
    Ok(starts)
}

fn holds_several(cell: &str) -> bool {
    cell.contains([' ', '\t', ',', ';']) && !is_whole_number(cell)
}
