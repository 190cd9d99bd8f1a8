//! Property tests that the readers give the right value, however it is written. The properties that hold for
//! any input at all are in [`super::fuzz`].

use dashu_int::IBig;
use proptest::prelude::*;

use super::batch::{Layout, read_file};
use super::number::{Limit, ParsedNumber};
use crate::testing::seeded;
use crate::text::Language;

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
    fn a_batch_survives_any_layout(
        starts in prop::collection::vec(1u64.., 1..20),
        ending in "(\n|\r\n|\r){1,2}",
        quote in "\"?",
        padding in "[ ,;\t]{0,3}",
    ) {
        let rows = [starts.len() as u64].into_iter().chain(starts.iter().copied());
        let file: String = rows.map(|n| format!("{quote}{}{quote}{padding}{ending}", Language::ENGLISH.number(n))).collect();
        let layout = Layout { has_count: true, column: None };
        prop_assert_eq!(read_file(file.as_bytes(), layout), Ok((starts, Default::default())));
    }
}
