//! Why a number could not be read.

use super::limit::{Limit, MAX_CHARACTERS, MAX_DEPTH, MAX_WORK};
use crate::text::{grouped, quoted};

/// Each message follows the quoted input: "`2 7` is more than one number."
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NumberError {
    #[error("is empty.")]
    Empty,
    #[error("is too long: the limit is {} characters.", grouped(MAX_CHARACTERS))]
    TooLong,
    #[error("has letters in it. Write the number in digits.")]
    Letters,
    #[error("has {} in it. Only digits, `+ - * ^` and brackets work.", quoted(&.0.to_string()))]
    Symbol(char),
    #[error("is more than one number. Give just one.")]
    SeveralNumbers,
    #[error("is ambiguous: the {0} could mark decimals or group digits. Write a whole number without it.")]
    Ambiguous(&'static str),
    #[error("has its digits grouped unevenly. Group them in threes, or not at all.")]
    Grouping,
    #[error("has a number or an operator missing.")]
    Incomplete,
    #[error("has a bracket without a partner.")]
    Unbalanced,
    #[error("is nested too deeply: the limit is {} levels of brackets and powers.", MAX_DEPTH)]
    TooDeep,
    #[error("has too many huge terms: the limit is {} digits of working in all.", grouped(MAX_WORK))]
    TooMuchWork,
    #[error("is too large: the limit here is {0}.")]
    TooLarge(Limit),
    #[error("has a fraction in it. Only whole numbers work.")]
    Fraction,
    #[error("has 0^0 in it, which has no agreed value.")]
    ZeroToTheZero,
    #[error("is zero. Numbers start at 1.")]
    Zero,
    #[error("is negative. Numbers start at 1.")]
    Negative,
}
