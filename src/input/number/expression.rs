//! Sums, products, exact quotients, powers and factorials of whole numbers: parsed, sized up, and only then computed.

use std::iter::Peekable;
use std::ops::Range;
use std::slice::Iter;

use dashu_int::ops::{DivRem, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::error::NumberError;
use super::limit::{Limit, MAX_DEPTH, MAX_WORK};
use super::literal::Literal;
use super::tokens::Token;
use crate::rules::trajectory::log10;
use crate::text::{Argument, Language};

/// A term of up to so many digits is within every limit, and cheap to compute while sizing up.
const SMALL: f64 = 100.0;

/// Sums and products are flat lists, so a long chain does not make a deep tree.
pub enum Expression {
    Number(Literal),
    Negated(Box<Expression>),
    Sum(Vec<Expression>),
    /// Worked out from left to right.
    Product(Vec<Expression>),
    /// A factor of a product that divides.
    Divisor(Box<Expression>),
    Factorial(Box<Expression>),
    Power(Box<Expression>, Box<Expression>),
}

use Expression::{Divisor, Factorial, Negated, Number, Power, Product, Sum};

/// What it will take to compute an expression.
pub struct Estimate {
    /// A bound on the log10 of its largest term.
    pub largest: f64,
    /// The digits of all its products and powers together.
    pub work: f64,
}

impl Expression {
    pub fn parse(tokens: &[Token]) -> Result<Self, NumberError> {
        let mut parser = Parser {
            tokens: tokens.iter().peekable(),
            depth: 0,
        };
        let expression = parser.sum()?;
        match parser.tokens.next() {
            None => Ok(expression),
            Some(Token::Close) => Err(NumberError::Unbalanced),
            Some(Token::Number(_)) => Err(NumberError::SeveralNumbers),
            Some(_) => Err(NumberError::Incomplete),
        }
    }

    pub fn is_plain(&self) -> bool {
        matches!(self, Number(literal) if literal.is_plain)
    }

    /// Refuses what would be too large or too slow.
    pub fn size_up(&self, limit: Limit) -> Result<Estimate, NumberError> {
        let mut sizer = Sizer {
            limit,
            largest: 0.0,
            work: 0.0,
        };
        sizer.measure(self)?;
        Ok(Estimate {
            largest: sizer.largest,
            work: sizer.work,
        })
    }

    /// Call `size_up` first.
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

    /// Multiplies or divides by this factor, whose value is given.
    fn apply_to(&self, product: IBig, value: &IBig) -> Result<IBig, NumberError> {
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

fn factorial_operand(n: &IBig) -> Result<u64, NumberError> {
    n.try_into().map_err(|_| NumberError::NegativeFactorial)
}

/// By halves, so that the large multiplications are few and even.
fn product_of(numbers: Range<u64>) -> UBig {
    if numbers.end - numbers.start <= 16 {
        return numbers.map(UBig::from).product();
    }
    let middle = numbers.start.midpoint(numbers.end);
    product_of(numbers.start..middle) * product_of(middle..numbers.end)
}

/// A bound on log10(n!), from Stirling's series.
fn factorial_log10(n: u64) -> f64 {
    let n = n.max(1) as f64;
    (n * n.ln() - n + (std::f64::consts::TAU * n).ln() / 2.0 + 1.0 / (12.0 * n))
        / std::f64::consts::LN_10
}

fn power(base: &IBig, exponent: &IBig) -> Result<IBig, NumberError> {
    match usize::try_from(exponent) {
        Ok(0) if base.is_zero() => Err(NumberError::ZeroToTheZero),
        Ok(exponent) => Ok(base.pow(exponent)),
        Err(_) => Err(NumberError::Fraction),
    }
}

struct Parser<'a> {
    tokens: Peekable<Iter<'a, Token>>,
    depth: usize,
}

type Parsed = Result<Expression, NumberError>;

impl Parser<'_> {
    fn sum(&mut self) -> Parsed {
        let mut terms = vec![self.product()?];
        while let Some(sign) = self
            .tokens
            .next_if(|token| matches!(token, Token::Plus | Token::Minus))
        {
            let term = self.product()?;
            terms.push(if *sign == Token::Minus {
                Negated(term.into())
            } else {
                term
            });
        }
        Ok(<[_; 1]>::try_from(terms).map_or_else(Sum, |[only]| only))
    }

    fn product(&mut self) -> Parsed {
        let mut factors = vec![self.signed()?];
        while let Some(sign) = self
            .tokens
            .next_if(|token| matches!(token, Token::Times | Token::Over))
        {
            let factor = self.signed()?;
            factors.push(if *sign == Token::Over {
                Divisor(factor.into())
            } else {
                factor
            });
        }
        Ok(<[_; 1]>::try_from(factors).map_or_else(Product, |[only]| only))
    }

    fn signed(&mut self) -> Parsed {
        if self.takes(Token::Minus) {
            return Ok(Negated(self.power()?.into()));
        }
        self.takes(Token::Plus);
        self.power()
    }

    fn power(&mut self) -> Parsed {
        let operand = self.operand()?;
        // A second ! is refused, as 5!! means one thing to some and another to others.
        let base = if self.takes(Token::Factorial) {
            Factorial(operand.into())
        } else {
            operand
        };
        let exponent = match self
            .tokens
            .next_if(|token| matches!(token, Token::Power | Token::Raised(_)))
        {
            None => return Ok(base),
            Some(Token::Raised(literal)) => Number(literal.clone()),
            Some(_) => self.deeper(Self::signed)?,
        };
        Ok(Power(base.into(), exponent.into()))
    }

    fn operand(&mut self) -> Parsed {
        match self.tokens.next() {
            Some(Token::Number(literal)) => Ok(Number(literal.clone())),
            Some(Token::Open) => match (self.deeper(Self::sum)?, self.tokens.next()) {
                (inner, Some(Token::Close)) => Ok(inner),
                (_, Some(_)) => Err(NumberError::Incomplete),
                (_, None) => Err(NumberError::Unbalanced),
            },
            _ => Err(NumberError::Incomplete),
        }
    }

    fn deeper(&mut self, part: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            return Err(NumberError::TooDeep);
        }
        self.depth += 1;
        let parsed = part(self);
        self.depth -= 1;
        parsed
    }

    fn takes(&mut self, token: Token) -> bool {
        self.tokens.next_if_eq(&&token).is_some()
    }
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

impl Argument for Expression {
    fn text(&self, language: Language) -> String {
        let bracketed = |part: &Self| match part {
            Number(_) => part.text(language),
            _ => format!("({})", part.text(language)),
        };
        let factor = |part: &Self| {
            if matches!(part, Power(..) | Factorial(_)) {
                part.text(language)
            } else {
                bracketed(part)
            }
        };
        let term = |part: &Self| {
            if matches!(part, Product(_)) {
                part.text(language)
            } else {
                factor(part)
            }
        };
        match self {
            Number(literal) => literal.text(language),
            Negated(inner) => format!("−{}", term(inner)),
            Product(factors) => {
                String::from_iter(factors.iter().enumerate().map(|(place, part)| {
                    match (place, part) {
                        (0, _) => factor(part),
                        (_, Divisor(inner)) => format!(" / {}", factor(inner)),
                        _ => format!(" × {}", factor(part)),
                    }
                }))
            }
            Divisor(inner) => inner.text(language),
            Factorial(inner) => format!("{}!", bracketed(inner)),
            Power(base, exponent) => format!("{}^{}", bracketed(base), bracketed(exponent)),
            Sum(terms) => String::from_iter(terms.iter().enumerate().map(|(place, part)| {
                match (place, part) {
                    (0, Negated(_)) => part.text(language),
                    (0, _) => term(part),
                    (_, Negated(inner)) => format!(" − {}", term(inner)),
                    _ => format!(" + {}", term(part)),
                }
            })),
        }
    }
}
