//! What holds for the readers on any input.

use dashu_int::IBig;
use proptest::prelude::*;

use super::batch::{Layout, Switches, read_file, read_list};
use super::number::{Limit, ParsedNumber};
use crate::testing::{TYPED_NUMBER, seeded};
use crate::text::Language;

fn read(bytes: &[u8], has_count: bool) -> Result<Vec<u64>, super::batch::BatchError> {
    let layout = Layout {
        has_count,
        column: None,
        switches: Switches {
            no_count: "",
            column: "",
        },
    };
    read_file(bytes, layout).map(|(starts, _)| starts)
}

/// An expression in full brackets, and its value.
fn expression() -> impl Strategy<Value = (String, IBig)> {
    let number = (1u32..5000).prop_map(|n| (Language::ENGLISH.number(n), IBig::from(n)));
    number.prop_recursive(4, 16, 2, |part| {
        (part.clone(), 0..4, part, 1usize..4).prop_map(|((a, x), operator, (b, y), power)| {
            match operator {
                0 => (format!("({a} + {b})"), x + y),
                1 => (format!("({a}−{b})"), x - y),
                2 => (format!("({a}*{b})"), x * y),
                _ => (format!("({a}**{power})"), x.pow(power)),
            }
        })
    })
}

fn is_one_short_line(text: &str) -> bool {
    text.len() < 500 && !text.contains('\n')
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_grouped_number_reads_as_itself(n in 1u64.., shift in 0u32..64, separator in "[,_' \u{a0}]") {
        let n: u64 = u64::wrapping_shr(n, shift).max(1);
        let text = Language::ENGLISH.number(n).replace(',', &separator);
        prop_assert_eq!(ParsedNumber::of(&text, Limit::U64).unwrap().small_value(), Ok(n));
    }

    #[test]
    fn an_expression_has_its_value((text, value) in expression()) {
        let parsed = ParsedNumber::of(&text, Limit::Digits(1000)).unwrap();
        prop_assert_eq!(parsed.value().ok().map(IBig::from), Some(value).filter(|value| *value > IBig::ZERO));
    }

    #[test]
    fn what_is_shown_reads_back_as_the_same_number(text in TYPED_NUMBER) {
        if let Ok(parsed) = ParsedNumber::of(&text, Limit::Digits(5000))
            && let Ok(value) = parsed.value()
        {
            prop_assert!(value.to_string().len() as f64 <= parsed.size + 1.001);
            let shown = parsed.read_as(Language::ENGLISH).unwrap_or(value.to_string());
            prop_assert_eq!(ParsedNumber::of(&shown, Limit::Digits(5000)).unwrap().value(), Ok(value));
        }
    }

    #[test]
    fn a_batch_survives_any_layout(
        starts in prop::collection::vec(1u64.., 1..20),
        ending in "(\n|\r\n|\r){1,2}",
        quote in "\"?",
        padding in "[ ,;\t]{0,3}",
    ) {
        let rows = [starts.len() as u64].into_iter().chain(starts.iter().copied());
        let file: String = rows.map(|n| format!("{quote}{}{quote}{padding}{ending}", Language::ENGLISH.number(n))).collect();
        prop_assert_eq!(read(file.as_bytes(), true), Ok(starts));
    }

    #[test]
    fn any_batch_is_refused_in_a_line_or_has_only_valid_starts(
        bytes in prop_oneof![any::<Vec<u8>>(), "[0-9\r\n,;. \"e^-]{0,40}".prop_map(String::into_bytes)],
    ) {
        for read in [read(&bytes, false), read_list(&String::from_utf8_lossy(&bytes))] {
            match read {
                Ok(starts) => prop_assert!(!starts.is_empty() && !starts.contains(&0)),
                Err(refusal) => prop_assert!(is_one_short_line(&refusal.message(Language::ENGLISH))),
            }
        }
    }
}
