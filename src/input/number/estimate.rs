//! How large and how costly an expression is, found without computing it.

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

use super::error::NumberError;
use super::expression::Expression;
use super::expression::Expression::{Divisor, Factorial, Negated, Number, Power, Product, Sum};
use super::expression::{factorial_operand, power, product_of};
use super::limit::{Limit, MAX_WORK};
use crate::rules::trajectory::log10;

/// The most digits that a term may have and still count as small. A small term is cheap enough to compute
/// exactly during the estimate, and is not refused here, whatever the limit.
const SMALL: f64 = 100.0;

/// What it will take to compute an expression.
pub struct Estimate {
    /// An upper bound on the log10 of the expression's largest term.
    pub largest: f64,
    /// The cost of computing the expression: the digits of all its numbers, products, powers and factorials,
    /// added together.
    pub work: f64,
}

/// Estimates the size and the cost of `expression`. Fails if a term is clearly over `limit`, or if the
/// expression would take too long to compute.
pub fn size_up(expression: &Expression, limit: Limit) -> Result<Estimate, NumberError> {
    let mut sizer = Sizer {
        limit,
        largest: 0.0,
        work: 0.0,
    };
    sizer.measure(expression)?;
    Ok(Estimate {
        largest: sizer.largest,
        work: sizer.work,
    })
}

struct Sizer {
    limit: Limit,
    largest: f64,
    work: f64,
}

struct Size {
    /// A bound on the term's log10.
    log: f64,
    /// The term's value, if it is small.
    exact: Option<IBig>,
}

impl Sizer {
    fn measure(&mut self, expression: &Expression) -> Result<Size, NumberError> {
        match expression {
            Number(literal) => self.costly(literal.log10(), || Ok(Some(literal.value().into()))),
            Negated(inner) => {
                let mut size = self.measure(inner)?;
                size.exact = size.exact.map(|n| -n);
                Ok(size)
            }
            Sum(terms) => self.measure_sum(terms),
            Product(factors) => self.measure_product(factors),
            Divisor(inner) => self.measure(inner),
            Factorial(inner) => {
                let n = factorial_operand(&self.small_operand(inner)?)?;
                self.costly(factorial_log10(n), || Ok(Some(product_of(1..n + 1).into())))
            }
            Power(base, exponent) => {
                let base = self.measure(base)?;
                let exponent = self.small_operand(exponent)?;
                let times = u32::try_from(&exponent).map_err(|_| NumberError::Fraction)?;
                self.costly(base.log * f64::from(times), || {
                    base.exact.map(|base| power(&base, &exponent)).transpose()
                })
            }
        }
    }

    fn measure_sum(&mut self, terms: &[Expression]) -> Result<Size, NumberError> {
        let mut sum = Size {
            log: 0.0,
            exact: Some(IBig::ZERO),
        };
        for term in terms {
            let term = self.measure(term)?;
            let gap = (sum.log - term.log).abs();
            let log = sum.log.max(term.log) + (1.0 + 10f64.powf(-gap)).log10();
            sum = self.admit(log, || match (sum.exact, term.exact) {
                (Some(sum), Some(term)) => Ok(Some(sum + term)),
                _ => Ok(None),
            })?;
        }
        Ok(sum)
    }

    fn measure_product(&mut self, factors: &[Expression]) -> Result<Size, NumberError> {
        let mut product = Size {
            log: 0.0,
            exact: Some(IBig::ONE),
        };
        for factor in factors {
            let size = self.measure(factor)?;
            let mut log = product.log;
            if let Divisor(_) = factor {
                self.work += product.log;
                // Subtract the divisor's size only if its value is known. Any other size is an upper bound,
                // and the divisor itself could be as small as 1.
                if size.exact.is_some() {
                    log -= size.log;
                }
            } else {
                log += size.log;
            }
            product = self.costly(log.max(0.0), || match (product.exact, size.exact) {
                (Some(product), Some(value)) => factor.apply_to(product, &value).map(Some),
                _ => Ok(None),
            })?;
        }
        Ok(product)
    }

    /// Returns the exact value of `operand`, which is an exponent or the `n` of `n!`. Fails if it is too
    /// large.
    fn small_operand(&mut self, operand: &Expression) -> Result<IBig, NumberError> {
        match self.measure(operand)?.exact {
            Some(value) if value <= u32::MAX.into() => Ok(value),
            _ => Err(NumberError::TooLarge(self.limit)),
        }
    }

    /// Checks a term's size with `admit`, and adds its digits to the work. Fails once the work exceeds
    /// [`MAX_WORK`].
    fn costly(
        &mut self,
        log: f64,
        exact: impl FnOnce() -> Result<Option<IBig>, NumberError>,
    ) -> Result<Size, NumberError> {
        let size = self.admit(log, exact)?;
        self.work += log;
        if self.work > MAX_WORK as f64 {
            return Err(NumberError::TooMuchWork);
        }
        Ok(size)
    }

    /// Returns the size of a term whose log10 is at most `log`, or fails if the term is too large for the
    /// limit. `exact` computes the term's value, and is called only if the term is small.
    fn admit(
        &mut self,
        log: f64,
        exact: impl FnOnce() -> Result<Option<IBig>, NumberError>,
    ) -> Result<Size, NumberError> {
        // A term may have one digit more than the limit allows. The result 10^k − 1 has k digits, but
        // computing it needs 10^k, which has k + 1.
        if log > SMALL && log > self.limit.digits() as f64 + 1.0 {
            return Err(NumberError::TooLarge(self.limit));
        }
        self.largest = self.largest.max(log);
        let exact = if log <= SMALL { exact()? } else { None };
        let log = match &exact {
            Some(value) => log10(&value.unsigned_abs()).max(0.0),
            None => log,
        };
        Ok(Size { log, exact })
    }
}

/// A bound on log10(n!), from Stirling's series.
fn factorial_log10(n: u64) -> f64 {
    let n = n.max(1) as f64;
    (n * n.ln() - n + (std::f64::consts::TAU * n).ln() / 2.0 + 1.0 / (12.0 * n))
        / std::f64::consts::LN_10
}
