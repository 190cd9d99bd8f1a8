//! Why a number could not be read.

use super::limit::{Limit, MAX_CHARACTERS, MAX_DEPTH, MAX_WORK};
use crate::text::{Language, quoted, tr};

#[derive(Debug, PartialEq)]
pub enum NumberError {
    Empty,
    TooLong,
    Letters,
    Symbol(char),
    SeveralNumbers,
    AmbiguousPoint,
    AmbiguousComma,
    AmbiguousGroups,
    Grouping,
    Date,
    MissingSign,
    Incomplete,
    Unbalanced,
    TooDeep,
    TooMuchWork,
    TooLarge(Limit),
    Fraction,
    Remainder,
    DivisionByZero,
    NegativeFactorial,
    ZeroToTheZero,
    Zero,
    Negative,
}

impl NumberError {
    pub fn message(&self, typed: &str, language: Language) -> String {
        let input = quoted(typed);
        match *self {
            Self::Empty => tr!(language, "number-empty", input = input),
            Self::TooLong => tr!(
                language,
                "number-too-long",
                input = input,
                limit = MAX_CHARACTERS
            ),
            Self::Letters => tr!(language, "number-letters", input = input),
            Self::Symbol(symbol) => tr!(
                language,
                "number-symbol",
                input = input,
                symbol = quoted(&symbol.to_string())
            ),
            Self::SeveralNumbers => tr!(language, "number-several", input = input),
            Self::AmbiguousPoint => tr!(language, "number-ambiguous-point", input = input),
            Self::AmbiguousComma => tr!(language, "number-ambiguous-comma", input = input),
            Self::AmbiguousGroups => {
                let groups = Vec::from_iter(typed.split(',').flat_map(str::split_whitespace));
                tr!(
                    language,
                    "number-ambiguous-groups",
                    input = input,
                    joined = quoted(&groups.concat()),
                    split = quoted(&groups.join(", "))
                )
            }
            Self::Grouping => tr!(language, "number-grouping", input = input),
            Self::Date => tr!(language, "number-date", input = input),
            Self::MissingSign => tr!(language, "number-missing-sign", input = input),
            Self::Incomplete => tr!(language, "number-incomplete", input = input),
            Self::Unbalanced => tr!(language, "number-unbalanced", input = input),
            Self::TooDeep => tr!(
                language,
                "number-too-deep",
                input = input,
                limit = MAX_DEPTH
            ),
            Self::TooMuchWork => tr!(
                language,
                "number-too-much-work",
                input = input,
                limit = MAX_WORK
            ),
            Self::TooLarge(Limit::U64) => tr!(
                language,
                "number-too-large",
                input = input,
                limit = "2^64 − 1"
            ),
            Self::TooLarge(Limit::AtMost(max)) => {
                tr!(language, "number-too-large", input = input, limit = max)
            }
            Self::TooLarge(Limit::Digits(max)) => tr!(
                language,
                "number-too-many-digits",
                input = input,
                limit = max
            ),
            Self::Fraction => tr!(language, "number-fraction", input = input),
            Self::Remainder => tr!(language, "number-remainder", input = input),
            Self::DivisionByZero => tr!(language, "number-division-by-zero", input = input),
            Self::NegativeFactorial => tr!(language, "number-negative-factorial", input = input),
            Self::ZeroToTheZero => tr!(language, "number-zero-to-zero", input = input),
            Self::Zero => tr!(language, "number-zero", input = input),
            Self::Negative => tr!(language, "number-negative", input = input),
        }
    }
}
