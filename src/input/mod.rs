//! Reads what people type and upload.

pub mod batch;
pub mod encoding;
pub mod number;

#[cfg(test)]
mod properties;
