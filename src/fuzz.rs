//! What holds for the readers on any input. `tests/fuzz` feeds these, and so do seeded tests.

use crate::input::batch::{Layout, Switches, read_file, read_list};
use crate::input::number::{Limit, NumberError, ParsedNumber};
use crate::matches::button::ButtonId;
use crate::text::Language;

/// The estimate holds, and what is shown reads back as the same number.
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
            // It is shown with more brackets and spaces than it needs.
            Err(NumberError::TooDeep | NumberError::TooLong) => {}
            again => assert_eq!(again.and_then(|again| again.value()), Ok(value), "{shown}"),
        }
    }
}

/// A batch is refused in a message that Discord takes, or every start in it has an answer.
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

/// Only an id that the bot could have written is accepted.
pub fn button(text: &str) {
    assert!(ButtonId::parse(text).is_none_or(|id| id.to_string() == text && text.len() <= 100));
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn the_readers_hold(text in proptest::prop_oneof![crate::testing::TYPED_NUMBER, "[0-9\r\n,;.|# \"en^-]{0,40}", "m(:[0-9]{1,3}){3}"]) {
        number(&text);
        batch(text.as_bytes());
        button(&text);
    }

    #[test]
    fn the_batch_reader_holds_for_any_bytes(bytes in proptest::prelude::any::<Vec<u8>>()) {
        batch(&bytes);
    }
}
