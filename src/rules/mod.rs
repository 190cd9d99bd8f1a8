//! Pure maths: no I/O, clock, randomness, words or Discord.

pub mod cards;
pub mod choice;
pub mod clap;
pub mod clap_total;
pub mod collatz;
pub mod fascinating;
mod jump;
pub mod range;
pub mod records;
pub mod search;
pub mod solver;
pub mod step;
pub mod trajectory;

/// The rows of a file of published values in `tests/reference`.
#[cfg(test)]
fn published(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.map(|line| line.split_once('\t').unwrap())
}
