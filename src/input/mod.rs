//! Reads what people type and upload.

pub mod batch;
pub mod encoding;
pub mod number;
pub mod typed;

#[cfg(test)]
mod properties;
