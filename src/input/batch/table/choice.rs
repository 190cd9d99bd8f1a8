//! Which of a table's columns holds the starts.

use super::dialect::Dialect;
use super::shape::Shape;
use crate::input::batch::cells::{heads_the_starts, is_named, names_a_start};

/// A column's claim to hold the starts, the strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// `start` or `starts`, whatever is under it.
    HeadedStart,
    StartInHeading,
    /// Such as `n` or `seed`.
    Named,
    /// It will be refused, which is better than an answer for the ids beside it.
    NamedDecimals,
    Headed,
    /// Often a row number.
    Unheaded,
}

pub fn column_named(shape: &Shape, wanted: &str) -> Option<usize> {
    let count = shape.columns.count;
    let by_heading = (0..count).find(|&column| is_named(shape.heading_of(column), wanted));
    if by_heading.is_some() {
        return by_heading;
    }
    let number: usize = wanted.trim().parse().ok()?;
    number.checked_sub(1).filter(|&column| column < count)
}

pub fn likeliest_column(shape: &Shape) -> usize {
    if let Some(lined_up) = &shape.lined_up {
        return lined_up.column;
    }
    let claims =
        (0..shape.columns.count).filter_map(|column| Some((claim(shape, column)?, column)));
    claims.min().map_or(0, |(_, column)| column)
}

fn claim(shape: &Shape, column: usize) -> Option<Claim> {
    let heading = shape.heading_of(column);
    let has_numbers = shape.columns.decimal.contains(&column);
    if heads_the_starts(heading, None) && (has_numbers || !heading_may_be_a_title(shape)) {
        return Some(Claim::HeadedStart);
    }
    if !shape.columns.numeric.contains(&column) {
        return (has_numbers && names_a_start(heading)).then_some(Claim::NamedDecimals);
    }
    if heading.to_lowercase().contains("start") {
        Some(Claim::StartInHeading)
    } else if names_a_start(heading) {
        Some(Claim::Named)
    } else if heading.is_empty() {
        Some(Claim::Unheaded)
    } else {
        Some(Claim::Headed)
    }
}

fn heading_may_be_a_title(shape: &Shape) -> bool {
    let first_row = &shape.sample[shape.first_data];
    let delimiter = shape.dialect.delimiter();
    let is_prose = shape
        .heading()
        .is_some_and(|heading| heading.is_prose_above(first_row, delimiter));
    is_prose || shape.dialect == Dialect::Spaced
}
