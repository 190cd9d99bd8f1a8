//! Properties that the readers of numbers and batches must have on any input. Each function panics if its
//! property fails. The fuzz target calls them, and so do the seeded tests below.

use super::batch::{Layout, Switches, read_file, read_list};
use super::number::{Limit, NumberError, ParsedNumber};
use crate::text::Language;

/// If `text` parses as a number, checks that its value is no larger than its estimated size, and that the
/// expression shown to the user reads back as the same value.
pub fn number(text: &str) {
    let read = |text: &str| ParsedNumber::of(text, Limit::Digits(20_000));
    let Ok(reading) = read(text) else { return };
    let Ok(value) = reading.value() else { return };
    assert!(crate::rules::trajectory::log10(&value) <= reading.size + 1e-6);
    if let Some(shown) = reading
        .read_as(Language::ENGLISH)
        .filter(|shown| !shown.contains('…'))
    {
        match read(&shown) {
            // The expression is shown with more brackets and spaces than it needs, so it may exceed these
            // limits.
            Err(NumberError::TooDeep | NumberError::TooLong) => {}
            again => assert_eq!(again.and_then(|again| again.value()), Ok(value), "{shown}"),
        }
    }
}

/// Checks that `bytes`, read as a batch in several layouts, is either refused in a message short enough for
/// Discord, or gives only starts that have an answer.
pub fn batch(bytes: &[u8]) {
    let layouts = [(false, None), (true, None), (true, Some("2"))]
        .map(|(has_count, column)| Layout { has_count, column });
    let files = layouts.map(|layout| read_file(bytes, layout).map(|(starts, _)| starts));
    for read in files
        .into_iter()
        .chain([read_list(&String::from_utf8_lossy(bytes))])
    {
        match read {
            Ok(starts) => {
                assert!(
                    starts
                        .into_iter()
                        .all(|start| crate::rules::collatz::collatz_chase(start).is_some())
                )
            }
            Err(error) => {
                let message = error.message(Switches::COMMAND_LINE, Language::ENGLISH);
                assert!(message.encode_utf16().count() < 2000, "{message}");
            }
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn the_readers_hold(text in proptest::prop_oneof![crate::testing::TYPED_NUMBER, "[0-9\r\n,;.|# \"en^-]{0,40}"]) {
        number(&text);
        batch(text.as_bytes());
    }

    #[test]
    fn the_batch_reader_holds_for_any_bytes(bytes in proptest::prelude::any::<Vec<u8>>()) {
        batch(&bytes);
    }
}
