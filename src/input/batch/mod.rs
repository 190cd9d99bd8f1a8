//! The starts of a batch, from a file or from a typed list. A batch is read whole or refused.

mod cells;
mod error;
mod layout;
mod line;
mod list;
mod list_file;
mod notice;
mod single_column;
mod table;

use std::io::Read;

use cells::{is_start_heading, is_text, is_title};
pub use error::BatchError;
use error::MAX_BYTES;
pub use layout::Layout;
pub use list::read_list;
use list_file::ListFile;
use notice::Batch;
pub use notice::{Notice, Switches};
use single_column::SingleColumn;
use table::Table;

use super::encoding::decode;

/// How workbooks begin: `.xlsx`, `.ods` and `.numbers` as any zip file does, and `.xls` as Office's older files.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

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

/// The readers are tried from the one that needs the clearest sign to the one that goes by shape alone.
pub fn read_file(bytes: &[u8], layout: Layout) -> Result<Batch, BatchError> {
    if WORKBOOK_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return Err(BatchError::Workbook);
    }
    check_size(bytes.len())?;
    let text = decode(bytes);
    if let Some(table) = Table::under_heading(&text, layout.column) {
        return table.read(layout.column);
    }
    if layout.column.is_none()
        && let Some(list) = ListFile::find(&text, layout)
    {
        return list.read(layout);
    }
    // `--column 1` says that lines such as `27,111` are rows, whatever stands above them.
    if layout.column_number().is_none()
        && let Some(column) = SingleColumn::under_heading(&text, layout)
    {
        return column.read();
    }
    match layout.column {
        Some(wanted) => read_wanted_column(&text, wanted, layout),
        None => read_by_shape(&text, layout),
    }
}

fn read_wanted_column(text: &str, wanted: &str, layout: Layout) -> Result<Batch, BatchError> {
    if let Some(table) = Table::find(text) {
        return table.read(Some(wanted));
    }
    let may_skip = if layout.has_count { is_text } else { is_title };
    SingleColumn::of(text, layout, may_skip).read()
}

/// A file that reads as one column is taken so. Only then is it tried as a table.
fn read_by_shape(text: &str, layout: Layout) -> Result<Batch, BatchError> {
    // A count would show up a start that was skipped by mistake, so above one any text may go.
    let may_skip = if layout.has_count {
        is_text
    } else {
        is_start_heading
    };
    let error = match SingleColumn::of(text, layout, may_skip).read() {
        Ok(batch) => return Ok(batch),
        Err(error) => error,
    };
    match Table::find(text).filter(|table| !table.could_be_a_list()) {
        Some(table) => table.read(None),
        None if layout.has_count => Err(error),
        None => SingleColumn::of(text, layout, is_title).read(),
    }
}

#[cfg(test)]
mod tests;
