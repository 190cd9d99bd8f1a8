//! The one reader of numbers: `27`, `1,000,000`, `2.5e3`, `2^100000-1`.
//!
//! Making a [`ParsedNumber`] only parses the text and estimates the number's size, which is quick whatever the
//! input. The number is not computed until `value` is called.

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
pub use literal::{could_split_at, is_grouped, is_scale_word};
pub use range::range_ends;
pub use tokens::{IMPLIED_TIMES, could_be_several, lowered, normalised, plain_spelling};

use crate::text::{Argument, Language};

/// The most work that an expression may take and still count as quick. Work is measured in the digits that
/// must be computed, as in [`Estimate::work`].
const QUICK_WORK: f64 = 20_000.0;

/// A number that has been parsed but not yet computed. An estimate has shown that it is not far over its
/// limit, and `value` makes the exact check.
pub struct ParsedNumber {
    expression: Expression,
    limit: Limit,
    /// An upper bound on the log10 of the largest number that arises in computing the value.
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

    /// Whether `value` takes at most a few milliseconds.
    pub fn is_quick(&self) -> bool {
        self.work <= QUICK_WORK
    }

    /// The expression written out, to show the user how it was understood. Returns `None` for a plain number.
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
