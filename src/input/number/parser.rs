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

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Parsed {
        let mut terms = vec![self.product()?];
        while let Some(sign) = self.take_one_of(&[Token::Plus, Token::Minus]) {
            let term = self.product()?;
            match sign {
                Token::Minus => terms.push(Negated(term.into())),
                _ => terms.push(term),
            }
        }
        if terms.len() == 1 {
            return Ok(terms.remove(0));
        }
        Ok(Sum(terms))
    }

    fn product(&mut self) -> Parsed {
        let mut factors = vec![self.signed()?];
        while let Some(sign) = self.take_one_of(&[Token::Times, Token::ImpliedTimes, Token::Over]) {
            let factor = self.signed()?;
            match sign {
                Token::Over => {
                    self.refuse_implied_product()?;
                    factors.push(Divisor(factor.into()));
                }
                _ => factors.push(factor),
            }
        }
        if factors.len() == 1 {
            return Ok(factors.remove(0));
        }
        Ok(Product(factors))
    }

    fn signed(&mut self) -> Parsed {
        let sign = self.take_one_of(&[Token::Plus, Token::Minus]);
        let power = self.power()?;
        match sign {
            Some(Token::Minus) => Ok(Negated(power.into())),
            _ => Ok(power),
        }
    }

    fn power(&mut self) -> Parsed {
        let operand = self.operand()?;
        // A second ! is refused, as 5!! means one thing to some and another to others.
        let base = match self.take_one_of(&[Token::Factorial]) {
            Some(_) => Factorial(operand.into()),
            None => operand,
        };
        let exponent = match self
            .tokens
            .next_if(|token| matches!(token, Token::Power | Token::Raised(_)))
        {
            None => return Ok(base),
            Some(Token::Raised(literal)) => Number(literal.clone()),
            Some(_) => {
                let exponent = self.deeper(Self::signed)?;
                self.refuse_implied_product()?;
                exponent
            }
        };
        Ok(Power(base.into(), exponent.into()))
    }

    fn operand(&mut self) -> Parsed {
        match self.tokens.next() {
            Some(Token::Number(literal)) => Ok(Number(literal.clone())),
            Some(Token::Open) => {
                let inner = self.deeper(Self::sum)?;
                match self.tokens.next() {
                    Some(Token::Close) => Ok(inner),
                    Some(_) => Err(NumberError::Incomplete),
                    None => Err(NumberError::Unbalanced),
                }
            }
            _ => Err(NumberError::Incomplete),
        }
    }

    /// Fails if a bracket follows with no sign before it. People disagree on whether the 3 of `12/2(3)` or
    /// `2^2(3)` belongs to the divisor or the exponent.
    fn refuse_implied_product(&mut self) -> Result<(), NumberError> {
        if self.tokens.peek() == Some(&&Token::ImpliedTimes) {
            return Err(NumberError::MissingSign);
        }
        Ok(())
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

    /// Takes the next token only if it is one of `wanted`.
    fn take_one_of(&mut self, wanted: &[Token]) -> Option<&'a Token> {
        self.tokens.next_if(|token| wanted.contains(token))
    }
}
