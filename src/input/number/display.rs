//! An expression written out, to show how it was read.

use super::expression::Expression;
use super::expression::Expression::{Divisor, Factorial, Negated, Number, Power, Product, Sum};
use crate::text::{Argument, Language};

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
