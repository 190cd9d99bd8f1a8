//! How large a number may be.

use dashu_int::UBig;

/// The most characters that a written number may have. An option of a Discord command holds no more.
pub const MAX_CHARACTERS: usize = 6000;
pub const MAX_DEPTH: usize = 32;
/// The most work that an expression may take: the digits of all its numbers, products, powers and factorials,
/// added together.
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
            // Computing the power of ten is costly, so it is done only when the bit length does not show that
            // `n` fits.
            Limit::Digits(digits) => {
                n.bit_len() < (digits as f64 * std::f64::consts::LOG2_10) as usize
                    || *n < UBig::from(10u8).pow(digits)
            }
        }
    }
}
