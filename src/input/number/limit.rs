//! How large a number may be.

use dashu_int::UBig;

/// As much as a Discord option holds.
pub const MAX_CHARACTERS: usize = 6000;
pub const MAX_DEPTH: usize = 32;
/// The digits of all products and powers together.
pub const MAX_WORK: usize = 5_000_000;

/// The largest number that a command takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Digits(usize),
    AtMost(u64),
}

impl Limit {
    pub const U64: Limit = Limit::AtMost(u64::MAX);

    pub(super) fn digits(self) -> usize {
        match self {
            Limit::Digits(digits) => digits,
            Limit::AtMost(max) => max.to_string().len(),
        }
    }

    pub(super) fn admits(self, n: &UBig) -> bool {
        use dashu_int::ops::BitTest;
        match self {
            Limit::AtMost(max) => *n <= max.into(),
            // The power is costly, and only a close call needs it.
            Limit::Digits(digits) => {
                n.bit_len() < (digits as f64 * std::f64::consts::LOG2_10) as usize
                    || *n < UBig::from(10u8).pow(digits)
            }
        }
    }
}
