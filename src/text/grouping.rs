//! Groups digits in threes, with commas or with spaces. Each language uses the one that its readers will not
//! take for a decimal mark.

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
    /// For languages in which a comma is the decimal mark. Grouping with a point would not do, because a user
    /// of another language could not paste `9.232` into a command.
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

    /// Returns the function with which Fluent formats the numbers in messages. Fluent takes a function that
    /// captures nothing, so each grouping needs its own.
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
