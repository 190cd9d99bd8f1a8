//! Fascinating numbers: n, 2n and 3n, joined, hold each of 1 to 9 exactly once.

use std::ops::RangeInclusive;

use dashu_int::UBig;

/// The range of the classic rule. Only for these n can n, 2n and 3n, joined, have exactly nine digits.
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

#[derive(Clone, Copy, PartialEq)]
pub enum DigitRule {
    Classic,
    /// The rule for numbers above 999, which ignores zeros.
    Wider,
}

/// Returns the fascinating numbers in `range`, by the classic rule up to 999 and by the wider rule above
/// that.
pub fn fascinating_in(range: RangeInclusive<u64>) -> Vec<u64> {
    range
        .filter(|&n| !repeats_a_digit(n))
        .filter(|&n| Concatenation::of(&n.into()).passes())
        .collect()
}

/// Whether any digit from 1 to 9 appears twice among `n`, `2n` and `3n`. This quick check rules out nearly
/// every number without building a string.
fn repeats_a_digit(n: u64) -> bool {
    let mut seen = [false; 10];
    // A multiple that overflows 64 bits is skipped here, and left to the full check.
    for mut rest in [1, 2, 3]
        .into_iter()
        .filter_map(|factor| n.checked_mul(factor))
    {
        while rest > 0 {
            let digit = (rest % 10) as usize;
            if digit != 0 && seen[digit] {
                return true;
            }
            seen[digit] = true;
            rest /= 10;
        }
    }
    false
}

/// The working that shows whether a number n is fascinating: n, 2n and 3n, their joined digits, and which
/// digits are missing or repeated.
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

    /// Returns the rule that applies to n: the classic rule up to 999, and the wider rule above that.
    pub fn rule(&self) -> DigitRule {
        if self.multiples[0] > (*CLASSIC_RANGE.end()).into() {
            DigitRule::Wider
        } else {
            DigitRule::Classic
        }
    }

    pub fn passes(&self) -> bool {
        match self.rule() {
            DigitRule::Classic => self.passes_classic_rule(),
            DigitRule::Wider => self.passes_wider_rule(),
        }
    }

    /// Whether each of 1 to 9 appears exactly once. Zeros are ignored.
    fn passes_wider_rule(&self) -> bool {
        self.missing.is_empty() && self.repeated.is_empty()
    }

    fn passes_classic_rule(&self) -> bool {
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
    fn a_range_holds_those_that_pass_one_by_one() {
        let expected = [1902, 1920, 2019, 2190, 2703, 2730, 3027, 3270];
        assert_eq!(fascinating_in(900..=5000), expected);
        assert_eq!(fascinating_in(1..=999), [192, 219, 273, 327]);
        let large = 327 * 10u64.pow(16);
        for range in [
            1000..=40_000,
            large - 500..=large + 500,
            u64::MAX - 500..=u64::MAX,
        ] {
            let passes = |&n: &u64| Concatenation::of(&n.into()).passes_wider_rule();
            let one_by_one = Vec::from_iter(range.clone().filter(passes));
            assert_eq!(fascinating_in(range), one_by_one);
        }
    }

    #[test]
    fn the_wider_rule_ignores_zeros() {
        assert!(Concatenation::of(&1902u32.into()).passes_wider_rule());
        assert!(!Concatenation::of(&1903u32.into()).passes_wider_rule());
    }
}
