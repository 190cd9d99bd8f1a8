//! Tokens to an expression, by recursive descent.

use std::iter::Peekable;
use std::slice::Iter;

use super::error::NumberError;
use super::expression::Expression;
use super::expression::Expression::{Divisor, Factorial, Negated, Number, Power, Product, Sum};
use super::limit::MAX_DEPTH;
use super::tokens::Token;

pub fn parse(tokens: &[Token]) -> Parsed {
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
