//! Reads what people type and upload.

pub mod batch;
pub mod encoding;
mod local_forms;
pub mod number;
pub mod posted;
pub mod typed;

#[cfg(test)]
mod properties;
