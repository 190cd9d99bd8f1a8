//! The starts of a batch, from a file or from a typed list. A batch is read exactly or refused.
//!
//! | the file has | its starts are |
//! | --- | --- |
//! | One column | The lines after the count, or all if it has none. Titles above are skipped. Under a name for starts there is no count |
//! | A list in square brackets, or a count and then one line | Its items |
//! | A table with a heading | The column asked for; else the one headed `start`; else the only one with a listed name; else, unless spaces separate, the only one with a number in it |
//! | Any other table | The column asked for. A count may stand above the rows. With no column asked for, it is refused with a list of its columns |
//!
//! - The heading is the first line with a name for starts as a cell; else the line above the first
//!   that holds a number (`heading.rs`, `names.rs`).
//! - The heading settles the separator (`row.rs`). A row with more cells is refused, and so is one
//!   with fewer where spaces separate (`table.rs`).
//! - Left out are titles, blank and ruled lines, `sep=`, a code fence, lines that begin with `# `
//!   (`line.rs`), Markdown's emphasis and the sentences around its table, a repeated heading, and
//!   totals at the foot (`table.rs`).
//! - Where every line could be one grouped number or a row, the file is refused with both readings.
//!   A count or a name settles commas, but never plain spaces (`column.rs`).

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

pub use error::BatchError;
use error::MAX_BYTES;
pub use layout::{Layout, Switches};
use line::filled_lines;
pub use list::{read_counted_list, read_list};
use notice::Batch;
use table::Table;

use super::encoding::decode;

/// How workbooks begin: `.xlsx`, `.ods` and `.numbers` as any zip file does, and `.xls` as Office's older files.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// A table begins within so many lines. Each is tried with several separators, which is slow.
const TOP_LINES: usize = 1000;
/// So much of each is enough to tell a heading by.
const TOP_LINE_BYTES: usize = 64 << 10;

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

/// Whether a file that fails so as one column may yet be a table with no heading.
fn could_be_a_table(error: &BatchError, layout: Layout) -> bool {
    match error {
        BatchError::WrongCount { .. } | BatchError::CountOrStart { .. } => false,
        BatchError::NumberOrRow(..) | BatchError::Rounded(..) => layout.column_number().is_some(),
        _ => true,
    }
}

#[cfg(test)]
mod tests;
