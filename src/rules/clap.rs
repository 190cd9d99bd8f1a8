//! 3-6-9: which numbers are spoken and which are clapped.

use serde::{Deserialize, Serialize};

/// The two ways to play 3-6-9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ClapRules {
    /// One clap for a multiple of 3, or for a number with a 3, 6 or 9 in it.
    #[default]
    Classic,
    /// One clap for each 3, 6 or 9 digit. Multiples do not matter.
    Korean,
}

/// What a player does at one number. It prints as `7`, `clap` or `clap-clap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Say this number.
    Say(u64),
    /// Clap this many times.
    Clap(usize),
}

/// The right call for `n` in a game of 3-6-9.
///
/// ```
/// use hailstone::{Call, ClapRules, three_six_nine};
///
/// let count: Vec<String> = (10..=14)
///     .map(|n| three_six_nine(n, ClapRules::Classic).to_string())
///     .collect();
/// assert_eq!(count, ["10", "11", "clap", "clap", "14"]);
///
/// assert_eq!(three_six_nine(12, ClapRules::Korean), Call::Say(12));
/// assert_eq!(three_six_nine(33, ClapRules::Korean), Call::Clap(2));
/// ```
pub fn three_six_nine(n: u64, rules: ClapRules) -> Call {
    match ClapFacts::of(&n.to_string()).claps(rules) {
        0 => Call::Say(n),
        claps => Call::Clap(claps),
    }
}

impl Call {
    pub(crate) fn claps(self) -> usize {
        match self {
            Call::Say(_) => 0,
            Call::Clap(claps) => claps,
        }
    }
}

/// The facts about a number that decide its call.
pub struct ClapFacts {
    pub multiple_of_three: bool,
    /// The number's digits that are 3, 6 or 9, in order.
    pub clap_digits: Vec<char>,
}

impl ClapFacts {
    /// Works out the facts from a number's decimal `digits`. The number is passed as text so that it can be
    /// of any size.
    pub fn of(digits: &str) -> Self {
        let values = digits.chars().filter_map(|digit| digit.to_digit(10));
        Self {
            multiple_of_three: values.fold(0, |rest, digit| (rest + digit) % 3) == 0,
            clap_digits: digits
                .chars()
                .filter(|digit| "369".contains(*digit))
                .collect(),
        }
    }

    pub fn claps(&self, rules: ClapRules) -> usize {
        match rules {
            ClapRules::Classic => {
                usize::from(self.multiple_of_three || !self.clap_digits.is_empty())
            }
            ClapRules::Korean => self.clap_digits.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(range: std::ops::RangeInclusive<u64>, rules: ClapRules) -> String {
        range
            .map(|n| three_six_nine(n, rules).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn classic_claps_multiples_and_digits() {
        let expected = "1 2 clap 4 5 clap 7 8 clap 10 11 clap clap 14 clap clap 17 clap clap 20";
        assert_eq!(count(1..=20, ClapRules::Classic), expected);
        assert_eq!(three_six_nine(33, ClapRules::Classic), Call::Clap(1));
    }

    #[test]
    fn korean_claps_each_digit_and_no_multiples() {
        assert_eq!(
            count(27..=33, ClapRules::Korean),
            "27 28 clap clap clap clap clap-clap"
        );
        assert_eq!(three_six_nine(u64::MAX, ClapRules::Korean), Call::Clap(4));
    }
}
