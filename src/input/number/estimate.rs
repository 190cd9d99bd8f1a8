//! How large and how costly an expression is, found without computing it.

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

use super::error::NumberError;
use super::expression::Expression;
use super::expression::Expression::{Divisor, Factorial, Negated, Number, Power, Product, Sum};
use super::expression::{factorial_operand, power, product_of};
use super::limit::{Limit, MAX_WORK};
use crate::rules::trajectory::log10;

/// A term of up to so many digits is within every limit, and cheap to compute while sizing up.
const SMALL: f64 = 100.0;

/// What it will take to compute an expression.
pub struct Estimate {
    /// A bound on the log10 of its largest term.
    pub largest: f64,
    /// The digits of all its products and powers together.
    pub work: f64,
}

/// Refuses what would be too large or too slow.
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

/// A bound on a term's log10, and its exact value if it is small.
struct Size(f64, Option<IBig>);

impl Sizer {
    fn measure(&mut self, expression: &Expression) -> Result<Size, NumberError> {
        match expression {
            Number(literal) => self.costly(literal.log10(), || Ok(Some(literal.value().into()))),
            Negated(inner) => self
                .measure(inner)
                .map(|Size(log, exact)| Size(log, exact.map(|n| -n))),
            Sum(terms) => {
                terms
                    .iter()
                    .try_fold(Size(0.0, Some(IBig::ZERO)), |Size(a, sum), term| {
                        let Size(b, term) = self.measure(term)?;
                        let log = a.max(b) + (1.0 + 10f64.powf(-(a - b).abs())).log10();
                        self.admit(log, || Ok(sum.zip(term).map(|(sum, term)| sum + term)))
                    })
            }
            Product(factors) => {
                factors
                    .iter()
                    .try_fold(Size(0.0, Some(IBig::ONE)), |Size(a, product), factor| {
                        let Size(b, value) = self.measure(factor)?;
                        // Only an exact divisor is known to make the number smaller.
                        let (cost, log) = if let Divisor(_) = factor {
                            (a, a - value.as_ref().map_or(0.0, |_| b))
                        } else {
                            (0.0, a + b)
                        };
                        self.work += cost;
                        self.costly(log.max(0.0), || {
                            product
                                .zip(value)
                                .map(|(product, value)| factor.apply_to(product, &value))
                                .transpose()
                        })
                    })
            }
            Divisor(inner) => self.measure(inner),
            Factorial(inner) => {
                let n = self
                    .measure(inner)?
                    .1
                    .filter(|n| *n <= u32::MAX.into())
                    .ok_or(NumberError::TooLarge(self.limit))?;
                let n = factorial_operand(&n)?;
                self.costly(factorial_log10(n), || Ok(Some(product_of(1..n + 1).into())))
            }
            Power(base, exponent) => {
                let Size(log, base) = self.measure(base)?;
                let exponent = self
                    .measure(exponent)?
                    .1
                    .filter(|exponent| *exponent <= u32::MAX.into());
                let exponent = exponent.ok_or(NumberError::TooLarge(self.limit))?;
                let times = u32::try_from(&exponent).map_err(|_| NumberError::Fraction)?;
                self.costly(log * f64::from(times), || {
                    base.map(|base| power(&base, &exponent)).transpose()
                })
            }
        }
    }

    fn costly(
        &mut self,
        log: f64,
        exact: impl FnOnce() -> Result<Option<IBig>, NumberError>,
    ) -> Result<Size, NumberError> {
        let size = self.admit(log, exact)?;
        self.work += log;
        if self.work > MAX_WORK as f64 {
            Err(NumberError::TooMuchWork)
        } else {
            Ok(size)
        }
    }

    fn admit(
        &mut self,
        log: f64,
        exact: impl FnOnce() -> Result<Option<IBig>, NumberError>,
    ) -> Result<Size, NumberError> {
        // One digit to spare, since 10^k − 1 is within a limit of k digits.
        if log > SMALL && log > self.limit.digits() as f64 + 1.0 {
            return Err(NumberError::TooLarge(self.limit));
        }
        self.largest = self.largest.max(log);
        Ok(match if log <= SMALL { exact()? } else { None } {
            Some(value) => Size(log10(&(&value).unsigned_abs()).max(0.0), Some(value)),
            None => Size(log, None),
        })
    }
}

/// A bound on log10(n!), from Stirling's series.
fn factorial_log10(n: u64) -> f64 {
    let n = n.max(1) as f64;
    (n * n.ln() - n + (std::f64::consts::TAU * n).ln() / 2.0 + 1.0 / (12.0 * n))
        / std::f64::consts::LN_10
}
