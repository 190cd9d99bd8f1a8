//! The one reader of numbers: `27`, `1,000,000`, `2.5e3`, `2^100000-1`.
//!
//! Reading parses and sizes up, which is quick whatever the input. Only `value` computes.

mod display;
mod error;
mod estimate;
mod expression;
mod limit;
mod literal;
mod parser;
mod range;
mod tokens;

use dashu_int::UBig;
pub use error::NumberError;
use estimate::Estimate;
use expression::Expression;
pub use limit::Limit;
use limit::MAX_CHARACTERS;
pub use literal::{could_split_at, is_grouped};
pub use range::range_ends;
pub use tokens::{lowered, plain_spelling};

use crate::text::{Argument, Language};

/// In digits of working.
const QUICK_WORK: f64 = 20_000.0;

/// A number that has been parsed and is not far over its limit, if at all.
pub struct ParsedNumber {
    expression: Expression,
    limit: Limit,
    /// At least the log10 of the largest number met in working it out.
    pub size: f64,
    work: f64,
}

impl ParsedNumber {
    pub fn of(text: &str, limit: Limit) -> Result<Self, NumberError> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(NumberError::TooLong);
        }
        let expression = parser::parse(&tokens::split(text)?)?;
        let Estimate { largest, work } = estimate::size_up(&expression, limit)?;
        Ok(Self {
            expression,
            limit,
            size: largest,
            work,
        })
    }

    /// As `of`, but refuses `192 219` unless that is how the language writes one number.
    pub fn typed(text: &str, limit: Limit, language: Language) -> Result<Self, NumberError> {
        if !language.groups_with_spaces() && tokens::could_be_several(text) {
            return Err(NumberError::AmbiguousSpaces);
        }
        Self::of(text, limit)
    }

    /// Whether `value` takes at most a few milliseconds.
    pub fn is_quick(&self) -> bool {
        self.work <= QUICK_WORK
    }

    /// How it was understood, unless it was a plain number.
    pub fn read_as(&self, language: Language) -> Option<String> {
        (!self.expression.is_plain()).then(|| self.expression.text(language))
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
        self.value()?
            .try_into()
            .map_err(|_| NumberError::TooLarge(self.limit))
    }
}

#[cfg(test)]
mod tests;
