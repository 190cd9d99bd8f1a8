//! One written number: its grouping, its decimals and its `e` exponent.

use dashu_int::UBig;

use super::error::NumberError;
use crate::rules::trajectory::log10;
use crate::text::{Argument, Language};

const SEPARATORS: [char; 5] = [',', '.', ' ', '_', '\''];
const SCALE_WORDS: [(&str, usize); 7] = [
    ("k", 3),
    ("thousand", 3),
    ("m", 6),
    ("million", 6),
    ("bn", 9),
    ("billion", 9),
    ("trillion", 12),
];

/// `significand` times 10 to the power `zeros`.
#[derive(Clone, Debug, PartialEq)]
pub struct Literal {
    significand: UBig,
    zeros: usize,
    /// False if the number was written with a word such as `million`, in another base, or with an exponent
    /// that adds zeros to it.
    pub is_plain: bool,
}

impl Literal {
    /// The number that `text` begins with, and its length in bytes.
    pub fn at_start_of(text: &str) -> Result<(Self, usize), NumberError> {
        let (body, rest) = text.split_at(body_length(text));
        let (exponent, exponent_length) = exponent_at_start_of(rest);
        let has_exponent = exponent_length > 0;
        let (whole, decimals) = split_decimals(body, has_exponent)?;

        let digits = whole.replace(SEPARATORS, "") + decimals;
        let shift = exponent.saturating_sub_unsigned(decimals.len());
        let kept = digits.len().saturating_sub(shift.min(0).unsigned_abs());
        let (kept, dropped) = digits.split_at(kept);
        if dropped.bytes().any(|digit| digit != b'0') {
            return Err(NumberError::Fraction);
        }
        let significand: UBig = format!("0{kept}")
            .parse()
            .map_err(|_| NumberError::Grouping)?;
        let zeros = if significand.is_zero() {
            0
        } else {
            shift.max(0).unsigned_abs()
        };
        if body.is_empty() {
            return Err(NumberError::Symbol('.'));
        }
        let literal = Self {
            significand,
            zeros,
            is_plain: zeros == 0,
        };
        Ok((literal, body.len() + exponent_length))
    }

    /// Reads a hexadecimal or binary number, such as `0x1B` or `0b11011`, from the start of `text`, and
    /// returns it with its length in bytes. Returns `None` if `text` begins with neither prefix.
    pub fn in_other_base(text: &str) -> Option<Result<(Self, usize), NumberError>> {
        let radix = match text.get(..2)? {
            "0x" | "0X" => 16,
            "0b" | "0B" => 2,
            _ => return None,
        };
        let digits = text[2..]
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .next()?;
        if digits.starts_with('_') {
            return Some(Err(NumberError::Letters));
        }
        let Ok(significand) = UBig::from_str_radix(digits, radix) else {
            return Some(Err(NumberError::Letters));
        };
        let literal = Self {
            significand,
            zeros: 0,
            is_plain: false,
        };
        Some(Ok((literal, 2 + digits.len())))
    }

    /// Reads a number such as `2k` or `1.5 million`. Returns `None` unless that is all of `text`, because
    /// inside an expression `2k` could be algebra for 2 times k.
    pub fn with_scale_word(text: &str) -> Option<Result<Self, NumberError>> {
        let (body, word) = text.split_at(body_length(text));
        let &(_, zeros) = SCALE_WORDS
            .iter()
            .find(|(known, _)| !body.is_empty() && word.trim_start().eq_ignore_ascii_case(known))?;
        Some(match Self::at_start_of(body) {
            Ok((whole, _)) => Ok(Self {
                zeros,
                is_plain: false,
                ..whole
            }),
            Err(NumberError::Fraction) => {
                Self::at_start_of(&format!("{body}e{zeros}")).map(|(scaled, _)| Self {
                    is_plain: false,
                    ..scaled
                })
            }
            Err(error) => Err(error),
        })
    }

    pub fn log10(&self) -> f64 {
        log10(&self.significand).max(0.0) + self.zeros as f64
    }

    pub fn value(&self) -> UBig {
        &self.significand * UBig::from(10u8).pow(self.zeros)
    }
}

impl Argument for Literal {
    fn text(&self, language: Language) -> String {
        match self.zeros {
            0..=20 => self.value().text(language),
            zeros => format!("{}e{zeros}", self.significand),
        }
    }
}

/// The length in bytes of the digits that `text` begins with, including each separator that a digit follows.
fn body_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let belongs =
        |at: usize| is_digit(at) || (SEPARATORS.contains(&bytes[at].into()) && is_digit(at + 1));
    (0..bytes.len())
        .find(|&at| !belongs(at))
        .unwrap_or(bytes.len())
}

/// The value and the length in bytes of an exponent such as `e9` or `E-2` at the start of `text`, or `(0, 0)`
/// if there is none.
fn exponent_at_start_of(text: &str) -> (isize, usize) {
    let Some(signed) = text.strip_prefix(['e', 'E']) else {
        return (0, 0);
    };
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let digits = unsigned.bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return (0, 0);
    }
    let size = unsigned[..digits].parse().unwrap_or(isize::MAX);
    let exponent = if signed.starts_with('-') { -size } else { size };
    let length = text.len() - unsigned.len() + digits;
    (exponent, length)
}

/// Splits `body` into its whole part and the digits after its decimal mark. Fails if the whole part is
/// wrongly grouped, or if a point or a comma could be either a decimal mark or a separator of groups.
fn split_decimals(body: &str, has_exponent: bool) -> Result<(&str, &str), NumberError> {
    let Some(last) = body.rfind(SEPARATORS) else {
        return Ok((body, ""));
    };
    let whole = &body[..last];
    let mark = &body[last..=last];
    let tail = &body[last + 1..];
    let is_alone = !whole.contains(SEPARATORS);
    let could_group = tail.len() == 3 && (!is_alone || is_grouped(body));

    let is_decimal_mark = match mark {
        repeated if whole.contains(repeated) => false,
        "." if could_group && !has_exponent => return Err(NumberError::AmbiguousPoint),
        "," if is_alone && could_group && !has_exponent => false,
        "," if is_alone || could_group => return Err(NumberError::AmbiguousComma),
        _ => mark == "." || mark == ",",
    };
    let (whole, decimals) = if is_decimal_mark {
        (whole, tail)
    } else {
        (body, "")
    };
    if !whole.contains(SEPARATORS) || is_grouped(whole) {
        Ok((whole, decimals))
    } else if whole.contains(' ') {
        Err(NumberError::SeveralNumbers)
    } else {
        Err(NumberError::Grouping)
    }
}

/// Whether `mark` in `text` could either separate several numbers or group the digits of one, as in
/// `192 219`. Nobody begins a number with 0, so `1 000` can only be one number.
pub fn could_split_at(text: &str, mark: char) -> bool {
    text.contains(mark) && is_grouped(text) && !text.split(mark).any(|group| group.starts_with('0'))
}

pub fn is_scale_word(word: &str) -> bool {
    SCALE_WORDS
        .iter()
        .any(|(known, _)| word.eq_ignore_ascii_case(known))
}

/// Whether `text` is digits grouped in threes, with one kind of separator throughout.
pub fn is_grouped(text: &str) -> bool {
    let Some(separator) = text.matches(SEPARATORS).next() else {
        return false;
    };
    let mut groups = text.split(separator);
    let all_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let leads = |first: &str| (1..=3).contains(&first.len()) && !first.starts_with('0');
    groups
        .next()
        .is_some_and(|first| leads(first) && all_digits(first))
        && groups.all(|group| group.len() == 3 && all_digits(group))
}
