//! Digits in threes, in the two ways that no reader takes for a decimal fraction.

use std::fmt::Display;

use fluent_bundle::FluentValue;
use serde::Deserialize;

/// The narrow no-break space.
pub const DIGIT_SPACE: char = '\u{202f}';

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Grouping {
    #[default]
    Comma,
    /// Where a comma is the decimal mark. A point would not do: `9.232` could not be read back.
    Space,
}

impl Grouping {
    pub fn apply(self, n: impl Display) -> String {
        let separator = match self {
            Grouping::Comma => ',',
            Grouping::Space => DIGIT_SPACE,
        };
        let digits = n.to_string();
        let mut text = String::new();
        for (place, digit) in digits.chars().enumerate() {
            if place > 0 && (digits.len() - place).is_multiple_of(3) {
                text.push(separator);
            }
            text.push(digit);
        }
        text
    }

    /// For the numbers in messages. Fluent takes a function that captures nothing, hence one for each.
    pub fn formatter<Memoizer>(self) -> fn(&FluentValue, &Memoizer) -> Option<String> {
        match self {
            Grouping::Comma => |value, _| Grouping::Comma.apply_to_value(value),
            Grouping::Space => |value, _| Grouping::Space.apply_to_value(value),
        }
    }

    fn apply_to_value(self, value: &FluentValue) -> Option<String> {
        if let FluentValue::Number(number) = value {
            Some(self.apply(number.value))
        } else {
            None
        }
    }
}
