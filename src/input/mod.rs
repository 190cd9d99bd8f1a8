//! Reads what people type and upload.

pub mod batch;
pub mod encoding;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod local_forms;
pub mod number;
pub mod posted;
pub mod typed;

#[cfg(test)]
mod properties;
