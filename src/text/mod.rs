//! Languages, and how numbers, lists and users' text are written.

mod argument;
pub mod batch_output;
mod columns;
mod format;
mod grouping;
mod language;
mod markup;
mod names;
mod notation;

pub use argument::Argument;
pub use columns::{ColumnBlock, table};
pub use format::BigNumber;
pub use grouping::DIGIT_SPACE;
#[cfg(test)]
pub use language::tagged;
pub use language::{Language, Text};
pub(crate) use language::{text, tr};
pub use markup::{length, lines, paragraphs, quoted, subtext, truncated};
