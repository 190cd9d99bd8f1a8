//! Rows with more or fewer cells than their heading, in which another number may stand in the start's place.

use std::cmp::Ordering;

use super::dialect::Dialect;
use super::rows::Row;
use super::shape::Shape;
use crate::input::batch::cells::{is_named, is_text, is_whole_number};

/// The line of the first such row.
pub fn first_in_doubt(shape: &Shape, rows: &[Row], column: usize) -> Option<usize> {
    if shape.lined_up.is_some() {
        None
    } else if shape.dialect == Dialect::Spaced {
        first_with_moved_words(shape, rows, column)
    } else {
        first_with_a_number_too_many(shape, rows, column)
    }
}

/// Such as `Room 5 27` under `name start`.
fn first_with_moved_words(shape: &Shape, rows: &[Row], column: usize) -> Option<usize> {
    // Rows that are too long can hide the heading from the guess, which then skips some of them too.
    let above = &shape.sample[..shape.first_data];
    let last_of_words = above.iter().rposition(|row| count_numbers(row) == 0)?;
    let heading = &above[last_of_words];
    let place = heading
        .cells
        .iter()
        .position(|cell| is_named(cell, "start"))?;
    if heading.width < 2 || heading.is_comment() {
        return None;
    }
    if let Some(skipped) = above[last_of_words + 1..].iter().find(|row| row.is_plain()) {
        return Some(skipped.line);
    }
    // If every row is short, the heading may be a title.
    let has_full_row = rows.iter().any(|row| row.width >= heading.width);
    let is_clear = |row: &Row| {
        // A number or a date is one word, so it moves nothing after it.
        let is_in_place = column == place && !row.cells.iter().take(place).any(is_text);
        match row.width.cmp(&heading.width) {
            Ordering::Equal => true,
            Ordering::Greater => is_in_place || count_numbers(row) < 2,
            Ordering::Less => {
                !has_full_row || is_in_place && !row.text.starts_with(' ') || count_numbers(row) < 2
            }
        }
    };
    let doubtful = rows.iter().find(|row| !is_clear(row))?;
    Some(doubtful.line)
}

/// Such as `Ann,1,234` under `name,start`.
fn first_with_a_number_too_many(shape: &Shape, rows: &[Row], column: usize) -> Option<usize> {
    let width = shape.heading()?.width;
    let is_long = |row: &&Row| row.cells.len() > width;
    let mut suspects = rows
        .iter()
        .filter(is_long)
        .filter(|row| is_whole_number(row.cell(column + 1)))
        .peekable();
    suspects.peek()?;
    let even_rows = rows.iter().filter(|row| !is_long(row));
    let most_numbers = even_rows.map(count_numbers).max()?;
    let doubtful = suspects.find(|row| count_numbers(row) > most_numbers)?;
    Some(doubtful.line)
}

fn count_numbers(row: &Row) -> usize {
    row.cells
        .iter()
        .filter(|cell| is_whole_number(cell))
        .count()
}
