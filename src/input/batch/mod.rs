//! Reads the starts of a batch from a file or a typed list. A batch is either read exactly or refused.
//!
//! Below, a *count* is a line that says how many starts follow it. A *name for the starts* is `start`, the
//! name of the column that the user asked for, or one of the other names in [`names`], such as `n` or
//! `seed`.
//!
//! | the file has | its starts are |
//! | --- | --- |
//! | One column | The lines after the count, or all the lines if there is no count |
//! | One column under a name for the starts | The lines after the name |
//! | A list in square brackets, or a count and then one line | The items of the list or line |
//! | A table with a heading | The column that the user asked for, or else the one that the heading shows |
//! | A table with no heading | The column that the user asked for. A count may stand above the rows |
//!
//! - Under a name such as `n`, which could also stand above a count, a single column is refused if its first
//!   number could be either a start or the count of the rest ([`mod@column`]).
//! - The heading is the first line in which one cell is a name for the starts. If there is no such line, it
//!   is the line above the first one that holds a number ([`heading`]).
//! - If the user asked for no column, the starts are in the column headed `start`; failing that, in the only
//!   column with another name for the starts; failing that, in the only column with a number in it, unless
//!   spaces separate the cells. Otherwise, and always if the table has no heading, the file is refused with a
//!   list of its columns ([`table`]).
//! - The heading decides which separator splits the rows ([`row`]). A row with more cells than the heading
//!   is refused. Where spaces separate the cells, a row with fewer is refused too ([`table`]).
//! - The reader leaves out titles above the numbers, blank and ruled lines, `sep=`, code fences, and lines
//!   that begin with `#` and a space ([`mod@line`]). It also leaves out Markdown's emphasis, sentences around a
//!   Markdown table, a repeated heading, and totals at the foot ([`table`]). A notice names each such line
//!   that could have been meant as a row ([`notice`]).
//! - If every line could be either one grouped number or a row of cells, as `1,234` and `1 234` could, the
//!   file is refused with a message that shows both readings. Under a count or a name for the starts, commas
//!   are taken to group digits, but lines with plain spaces are still refused ([`mod@column`]).

mod cells;
mod column;
mod error;
mod heading;
mod layout;
mod line;
mod list;
mod names;
mod notice;
mod row;
mod table;

use std::io::Read;

pub use cells::is_date_or_range;
pub use error::BatchError;
use error::MAX_BYTES;
pub use layout::{Layout, Switches};
use line::filled_lines;
pub use list::{read_counted_list, read_list};
use notice::Batch;
use table::Table;

use super::encoding::decode;
use super::number::{is_grouped, normalised};

/// The first bytes of a spreadsheet's workbook. `.xlsx`, `.ods` and `.numbers` files begin as any zip file
/// does, and `.xls` files as Office's other old formats do.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// How many of a file's first lines are searched for the top of a table. There is a limit because each line
/// is tried with several separators, which is slow.
const TOP_LINES: usize = 1000;
/// How many bytes of each line are examined in the search for a table's top. This is enough to recognise a
/// heading.
const TOP_LINE_BYTES: usize = 64 << 10;

pub fn check_size(bytes: usize) -> Result<(), BatchError> {
    if bytes > MAX_BYTES {
        return Err(BatchError::TooLarge);
    }
    Ok(())
}

/// Reads `source` up to one byte past [`MAX_BYTES`], which is enough for [`read_file`] to tell that a file is too
/// large.
pub fn read_capped(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(MAX_BYTES + 1);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_file(bytes: &[u8], layout: Layout) -> Result<Batch, BatchError> {
    if WORKBOOK_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return Err(BatchError::Workbook);
    }
    check_size(bytes.len())?;
    let text = decode(bytes);
    if layout.column.is_none()
        && let Some(batch) = list::read_bracketed_file(&text, layout)?
    {
        return Ok(batch);
    }
    let top = filled_lines(&text).take(TOP_LINES);
    let top = Vec::from_iter(top.map(|line| line.clipped(TOP_LINE_BYTES)));
    if let Some(heading) = heading::find(&top, layout) {
        return Table::under(heading, &text, layout)?.read(layout);
    }
    match column::read(&text, layout) {
        Err(error) if could_be_a_table(&error, layout) => match heading::first_row(&top, layout) {
            Some((count, first_row)) => Table::from(count, first_row, &text)?.read(layout),
            None => Err(error),
        },
        read => read,
    }
}

/// Whether a file may be a table with no heading, given that reading it as one column failed with `error`.
fn could_be_a_table(error: &BatchError, layout: Layout) -> bool {
    match error {
        BatchError::WrongCount { .. } | BatchError::CountOrStart { .. } => false,
        BatchError::NumberOrRow(..) | BatchError::Rounded(..) => layout.column_number().is_some(),
        // `1,000-200` could be the row `1 | 000-200`, but is far likelier to be a range.
        BatchError::RangeOrDate(_, cell) if normalised(cell).split(['-', '/']).any(is_grouped) => {
            layout.column_number().is_some()
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests;
