//! Fascinating numbers: n, 2n and 3n, joined, hold each of 1 to 9 exactly once.

use std::ops::RangeInclusive;

use dashu_int::UBig;

/// Only here can the join have exactly nine digits.
pub const CLASSIC_RANGE: RangeInclusive<u64> = 100..=999;

/// Whether `n`, `2n` and `3n`, joined, hold each of 1 to 9 exactly once and no 0.
/// That is never so outside 100 to 999.
///
/// ```
/// assert!(hailstone::is_fascinating(192)); // 192 384 576
/// assert!(!hailstone::is_fascinating(100)); // 100 200 300
/// ```
pub fn is_fascinating(n: u64) -> bool {
    Concatenation::of(&n.into()).passes_classic_rule()
}

/// The steps that lead to a verdict.
pub struct Concatenation {
    pub multiples: [UBig; 3],
    pub joined: String,
    pub missing: Vec<char>,
    pub repeated: Vec<char>,
    pub zeros: usize,
}

impl Concatenation {
    pub fn of(n: &UBig) -> Self {
        let multiples = [1u8, 2, 3].map(|factor| n * factor);
        let joined: String = multiples.iter().map(UBig::to_string).collect();
        let times = |digit: char| joined.matches(digit).count();
        Self {
            missing: ('1'..='9').filter(|&digit| times(digit) == 0).collect(),
            repeated: ('1'..='9').filter(|&digit| times(digit) > 1).collect(),
            zeros: times('0'),
            multiples,
            joined,
        }
    }

    /// The wider rule ignores zeros.
    pub fn passes_wider_rule(&self) -> bool {
        self.missing.is_empty() && self.repeated.is_empty()
    }

    pub fn passes_classic_rule(&self) -> bool {
        self.passes_wider_rule() && self.zeros == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_four_exist() {
        let found: Vec<u64> = (0..5000)
            .chain([u64::MAX])
            .filter(|&n| is_fascinating(n))
            .collect();
        assert_eq!(found, [192, 219, 273, 327]);
    }

    #[test]
    fn the_wider_rule_ignores_zeros() {
        assert!(Concatenation::of(&1902u32.into()).passes_wider_rule());
        assert!(!Concatenation::of(&1903u32.into()).passes_wider_rule());
    }
}
