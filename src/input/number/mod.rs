//! The one reader of numbers: `27`, `1,000,000`, `2.5e3`, `2^100000-1`.
//!
//! Reading parses and sizes up, which is quick whatever the input. Only `value` computes.

mod expression;
mod literal;
mod tokens;

use dashu_int::UBig;

use crate::text::{grouped, quoted};
use expression::Expression;
pub use literal::is_grouped;

/// As much as a Discord option holds.
const MOST_CHARACTERS: usize = 6000;

/// The largest number that a command takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Digits(usize),
    AtMost(u64),
}

/// Each message follows the quoted input: "`2 7` is more than one number."
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NumberError {
    #[error("is empty.")]
    Empty,
    #[error("is too long: the limit is {} characters.", grouped(MOST_CHARACTERS))]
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
    #[error("is nested too deeply: the limit is {} levels of brackets and powers.", expression::MOST_DEPTH)]
    TooDeep,
    #[error("has too many huge terms: the limit is {} digits of working in all.", grouped(expression::MOST_WORK))]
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

/// A number that has been parsed and is not far over its limit, if at all.
pub struct Reading {
    expression: Expression,
    limit: Limit,
    /// At least the log10 of the largest number met in working it out.
    pub size: f64,
}

impl Reading {
    pub fn of(text: &str, limit: Limit) -> Result<Self, NumberError> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(NumberError::TooLong);
        }
        let expression = Expression::parse(&tokens::split(text)?)?;
        let size = expression.size_up(limit)?;
        Ok(Self { expression, limit, size })
    }

    /// How it was understood, unless it was a plain number.
    pub fn read_as(&self) -> Option<String> {
        (!self.expression.is_plain()).then(|| self.expression.to_string())
    }

    pub fn value(&self) -> Result<UBig, NumberError> {
        let value = UBig::try_from(self.expression.value()?).map_err(|_| NumberError::Negative)?;
        if value.is_zero() {
            Err(NumberError::Zero)
        } else if self.limit.admits(&value) {
            Ok(value)
        } else {
            Err(NumberError::TooLarge(self.limit))
        }
    }

    pub fn small_value(&self) -> Result<u64, NumberError> {
        self.value()?.try_into().map_err(|_| NumberError::TooLarge(self.limit))
    }
}

impl Limit {
    pub const U64: Limit = Limit::AtMost(u64::MAX);

    fn digits(self) -> usize {
        match self {
            Limit::Digits(digits) => digits,
            Limit::AtMost(most) => most.to_string().len(),
        }
    }

    fn admits(self, n: &UBig) -> bool {
        use dashu_int::ops::BitTest;
        match self {
            Limit::AtMost(most) => *n <= most.into(),
            // The power is costly, and only a close call needs it.
            Limit::Digits(digits) => {
                n.bit_len() < (digits as f64 * std::f64::consts::LOG2_10) as usize || *n < UBig::from(10u8).pow(digits)
            }
        }
    }
}

impl std::fmt::Display for Limit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Limit::Digits(digits) => write!(f, "{} digits", grouped(digits)),
            Limit::U64 => f.write_str("2^64 − 1"),
            Limit::AtMost(most) => f.write_str(&grouped(most)),
        }
    }
}

#[cfg(test)]
mod tests;
