//! Languages, and how numbers, lists and users' text are written.

mod format;
mod language;
mod markup;
mod notation;

pub use format::BigNumber;
pub use language::{Argument, Language, Text};
pub(crate) use language::{text, tr};
pub use markup::{lines, paragraphs, quoted, subtext, truncated};
