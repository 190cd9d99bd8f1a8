//! Fuzzes the reader that `READER` names: number, batch or button.
#![no_main]

use std::sync::LazyLock;

use hailstone::fuzz::{batch, number};
use hailstone::fuzz_button;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match READER.as_str() {
    "number" => number(&String::from_utf8_lossy(bytes)),
    "batch" => batch(bytes),
    "button" => fuzz_button(&String::from_utf8_lossy(bytes)),
    _ => panic!("set READER to number, batch or button"),
});
