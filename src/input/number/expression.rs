//! Sums, products, exact quotients, powers and factorials of whole numbers, and their values.

use std::ops::Range;

use dashu_int::ops::DivRem;
use dashu_int::{IBig, UBig};

use super::error::NumberError;
use super::literal::Literal;

/// Sums and products are flat lists, so a long chain does not make a deep tree.
pub enum Expression {
    Number(Literal),
    Negated(Box<Expression>),
    Sum(Vec<Expression>),
    /// Factors, which are multiplied or divided from left to right.
    Product(Vec<Expression>),
    /// A factor by which a product is divided, such as the 3 of `12 / 3`.
    Divisor(Box<Expression>),
    Factorial(Box<Expression>),
    Power(Box<Expression>, Box<Expression>),
}

use Expression::{Divisor, Factorial, Negated, Number, Power, Product, Sum};

impl Expression {
    pub fn is_plain(&self) -> bool {
        matches!(self, Number(literal) if literal.is_plain)
    }

    /// Computes the expression. Call [`size_up`](crate::input::number::estimate::size_up) first, because nothing here limits the time or the memory
    /// used.
    pub fn value(&self) -> Result<IBig, NumberError> {
        match self {
            Number(literal) => Ok(literal.value().into()),
            Negated(inner) => Ok(-inner.value()?),
            Sum(terms) => terms.iter().map(Self::value).sum(),
            Product(factors) => factors.iter().try_fold(IBig::ONE, |product, factor| {
                factor.apply_to(product, &factor.value()?)
            }),
            Divisor(inner) => inner.value(),
            Factorial(inner) => Ok(product_of(1..factorial_operand(&inner.value()?)? + 1).into()),
            Power(base, exponent) => power(&base.value()?, &exponent.value()?),
        }
    }

    /// Multiplies `product` by `value`, which is this factor's value, or divides by it if this factor is a
    /// [`Divisor`]. A division must leave no remainder.
    pub fn apply_to(&self, product: IBig, value: &IBig) -> Result<IBig, NumberError> {
        match self {
            Divisor(_) if value.is_zero() => Err(NumberError::DivisionByZero),
            Divisor(_) => match product.div_rem(value) {
                (quotient, remainder) if remainder.is_zero() => Ok(quotient),
                _ => Err(NumberError::Remainder),
            },
            _ => Ok(product * value),
        }
    }
}

pub fn factorial_operand(n: &IBig) -> Result<u64, NumberError> {
    n.try_into().map_err(|_| NumberError::NegativeFactorial)
}

/// Multiplies all of `numbers` together. Each half of the range is multiplied first, so that the large
/// multiplications are few, and have operands of similar size.
pub fn product_of(numbers: Range<u64>) -> UBig {
    if numbers.end - numbers.start <= 16 {
        return numbers.map(UBig::from).product();
    }
    let middle = numbers.start.midpoint(numbers.end);
    product_of(numbers.start..middle) * product_of(middle..numbers.end)
}

pub fn power(base: &IBig, exponent: &IBig) -> Result<IBig, NumberError> {
    match usize::try_from(exponent) {
        Ok(0) if base.is_zero() => Err(NumberError::ZeroToTheZero),
        Ok(exponent) => Ok(base.pow(exponent)),
        Err(_) => Err(NumberError::Fraction),
    }
}
