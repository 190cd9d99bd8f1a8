//! Splits typed text into numbers and operators, in whichever spelling they come.

use super::error::NumberError;
use super::literal::{Literal, could_split_at};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// Unicode's invisible sign for a product. [`crate::input::typed`] puts it into `3(27)`, so that a missing sign means a
/// product only in what a user has typed. A file's `3(27)` is refused.
pub const IMPLIED_TIMES: char = '\u{2062}';

#[derive(Debug, PartialEq)]
pub enum Token {
    Number(Literal),
    /// An exponent in superscript.
    Raised(Literal),
    Plus,
    Minus,
    Times,
    ImpliedTimes,
    Over,
    Factorial,
    Power,
    Open,
    Close,
}

pub fn split(text: &str) -> Result<Vec<Token>, NumberError> {
    let text = normalised(text);
    if let Some(scaled) = Literal::with_scale_word(&text) {
        return Ok(vec![Token::Number(scaled?)]);
    }
    let mut rest = text.as_str();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let single = |token| (token, first.len_utf8());
        let (token, length) = match first {
            '0' if let Some(read) = Literal::in_other_base(rest) => {
                read.map(|(n, length)| (Token::Number(n), length))?
            }
            '0'..='9' | '.' => {
                Literal::at_start_of(rest).map(|(n, length)| (Token::Number(n), length))?
            }
            '*' if rest.starts_with("**") => (Token::Power, 2),
            '*' | '×' | '·' | '⋅' => single(Token::Times),
            'x' | 'X' if !tokens.is_empty() => single(Token::Times),
            IMPLIED_TIMES => single(Token::ImpliedTimes),
            '/' | '÷' => single(Token::Over),
            '!' => single(Token::Factorial),
            '+' => single(Token::Plus),
            '-' => single(Token::Minus),
            '^' => single(Token::Power),
            '(' => single(Token::Open),
            ')' => single(Token::Close),
            '⁻' | '½' | '¼' | '¾' => return Err(NumberError::Fraction),
            ',' | ';' if !tokens.is_empty() && rest.len() > 1 => {
                return Err(NumberError::SeveralNumbers);
            }
            raised if SUPERSCRIPTS.contains(raised) => superscript(rest)?,
            letter if letter.is_alphabetic() => return Err(NumberError::Letters),
            _ => return Err(NumberError::Symbol(first)),
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    if tokens.is_empty() {
        Err(NumberError::Empty)
    } else {
        Ok(tokens)
    }
}

/// Whether `text` could be either one number grouped with spaces or several numbers, as `192 219` could. Only
/// the spaces that a space bar types, plain or full-width, can separate numbers. No-break and narrow spaces
/// only group digits.
pub fn could_be_several(text: &str) -> bool {
    let has_spaces = text.trim_matches(is_padding).contains([' ', '\u{3000}']);
    has_spaces && could_split_at(&normalised(text), ' ')
}

/// Returns `text` without its padding, and with each character in its plain spelling.
pub fn normalised(text: &str) -> String {
    let letters = text.trim_matches(is_padding).chars();
    letters.map(plain_spelling).collect()
}

/// Whether `letter` is ignored at either end of a number: a space, a backtick, or one of the invisible marks
/// that come along with copied text.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '`' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
}

/// Returns the ASCII form of a full-width or typographic `letter`, and a round bracket for a square one. The
/// forms are listed here because Unicode's own normalisation would turn 2¹⁰ into 210.
pub fn plain_spelling(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => ' ',
        '−' | '–' => '-',
        '’' => '\'',
        '[' => '(',
        ']' => ')',
        _ => letter,
    }
}

/// Converts the superscript digit `raised` to a plain digit, such as `²` to `2`. Returns `None` for any other
/// character.
pub fn lowered(raised: char) -> Option<char> {
    let mut pairs = SUPERSCRIPTS.chars().zip('0'..);
    let (_, digit) = pairs.find(|&(known, _)| known == raised)?;
    Some(digit)
}

fn superscript(text: &str) -> Result<(Token, usize), NumberError> {
    let rest = text.trim_start_matches(|letter| SUPERSCRIPTS.contains(letter));
    let digits = String::from_iter(text.chars().map_while(lowered));
    let (exponent, _) = Literal::at_start_of(&digits)?;
    Ok((Token::Raised(exponent), text.len() - rest.len()))
}
