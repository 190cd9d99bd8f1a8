//! Fuzzes the reader that `READER` names: number, batch or button.
//! It compiles their source directly, because the library does not export them.
#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../src/matches/button.rs"]
mod button;
#[path = "../../src/ids.rs"]
mod ids;
#[path = "../../src/input/mod.rs"]
mod input;
#[path = "../../src/refusal.rs"]
mod refusal;
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/text.rs"]
mod text;

use std::sync::LazyLock;

use input::batch::{Header, read_file, read_list};
use input::number::{Limit, NumberError, ParsedNumber};

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match READER.as_str() {
    "number" => number(&String::from_utf8_lossy(bytes)),
    "batch" => batch(bytes),
    "button" => button(&String::from_utf8_lossy(bytes)),
    _ => panic!("set READER to number, batch or button"),
});

/// The estimate holds, and what is shown reads back as the same number.
fn number(text: &str) {
    let read = |text: &str| ParsedNumber::of(text, Limit::Digits(20_000));
    let Ok(reading) = read(text) else { return };
    let Ok(value) = reading.value() else { return };
    assert!(rules::trajectory::log10(&value) <= reading.size + 1e-6);
    if let Some(shown) = reading.read_as().filter(|shown| !shown.contains('…')) {
        match read(&shown) {
            // It is shown with more brackets and spaces than it needs.
            Err(NumberError::TooDeep | NumberError::TooLong) => {}
            again => assert_eq!(again.and_then(|again| again.value()), Ok(value), "{shown}"),
        }
    }
}

/// A batch is refused in one line, or every start in it has an answer.
fn batch(bytes: &[u8]) {
    let files = [Header::NoCount, Header::Count { switch: "-" }].map(|header| read_file(bytes, header));
    for read in files.into_iter().chain([read_list(&String::from_utf8_lossy(bytes))]) {
        match read {
            Ok(starts) => assert!(starts.into_iter().all(|start| rules::collatz::collatz_chase(start).is_some())),
            Err(refusal) => assert!(refusal.0.chars().count() < 500 && !refusal.0.contains('\n')),
        }
    }
}

/// Only an id that the bot could have written is accepted.
fn button(text: &str) {
    assert!(button::ButtonId::parse(text).is_none_or(|id| id.to_string() == text && text.len() <= 100));
}
