//! Rows with more cells than their heading.

use super::dialect::Dialect;
use super::rows::Row;
use super::shape::Shape;
use crate::input::batch::cells::is_whole_number;

/// The line of the first row that has a number too many beside its start, as `Ann,1,234` has under `name,start`.
pub fn first_in_doubt(shape: &Shape, rows: &[Row], column: usize) -> Option<usize> {
    // Further words move neither a first column nor one that is lined up.
    if shape.dialect == Dialect::Spaced && column == 0 || shape.lined_up.is_some() {
        return None;
    }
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
