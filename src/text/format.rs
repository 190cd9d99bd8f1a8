//! How long numbers, lists, paths and durations are written.

use std::fmt::Display;
use std::time::Duration;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::argument::Argument;
use super::language::{Language, tr};

/// The most digits that are shown in full. A longer number is shown by its first and last [`END_DIGITS`]
/// digits.
const MAX_DIGITS_SHOWN: usize = 60;
const END_DIGITS: usize = 12;

/// A number of any size, shown in full or as its first and last digits and its length.
pub struct BigNumber {
    pub digits: usize,
    /// All of the number's digits if it can be shown in full, and otherwise its leading digits.
    head: String,
    tail: u64,
}

impl BigNumber {
    pub fn of(n: &UBig) -> Self {
        // Converting every digit would be slow, so drop all but a few more than can be shown.
        let about = (n.bit_len() as f64 * std::f64::consts::LOG10_2) as usize;
        let dropped = about.saturating_sub(MAX_DIGITS_SHOWN + 2);
        let head = ((n >> dropped) / UBig::from(5u8).pow(dropped)).to_string();
        Self {
            digits: dropped + head.len(),
            head,
            tail: n % 10u64.pow(END_DIGITS as u32),
        }
    }
}

impl Argument for BigNumber {
    fn text(&self, language: Language) -> String {
        if self.digits <= MAX_DIGITS_SHOWN {
            return language.number(&self.head);
        }
        let head = format!("{:.END_DIGITS$}", self.head);
        let tail = format!("{:0END_DIGITS$}", self.tail);
        tr!(
            language,
            "long-number",
            head = head,
            tail = tail,
            digits = self.digits
        )
    }
}

impl Argument for UBig {
    fn text(&self, language: Language) -> String {
        BigNumber::of(self).text(language)
    }
}

/// Writes a duration as `42.5 s`, or as `3:07.0` if it is a minute or more.
impl Argument for Duration {
    fn text(&self, language: Language) -> String {
        let tenths = self.as_millis() / 100;
        let minutes = tenths / 600;
        let seconds = tenths % 600 / 10;
        let tenths = tenths % 10;
        match minutes {
            0 => tr!(
                language,
                "stopwatch-seconds",
                seconds = seconds,
                tenths = tenths
            ),
            _ => tr!(
                language,
                "stopwatch-minutes",
                minutes = minutes,
                seconds = format!("{seconds:02}"),
                tenths = tenths
            ),
        }
    }
}

impl Language {
    /// Joins `items` as this language writes a list: `a`, `a and b`, or `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.joined(items, |others, last| {
            tr!(self, "list-last", others = others, last = last)
        })
    }

    /// Joins `items` as this language writes alternatives: `a`, `a or b`, or `a, b or c`.
    pub fn alternatives(self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.joined(items, |others, last| {
            tr!(self, "alternatives-last", others = others, last = last)
        })
    }

    fn joined(
        self,
        items: impl IntoIterator<Item = impl Argument>,
        join_last: impl Fn(&str, &str) -> String,
    ) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.text(self)).collect();
        match items.split_last() {
            Some((last, others @ [_, ..])) => {
                join_last(&others.join(&tr!(self, "list-separator")), last)
            }
            _ => items.concat(),
        }
    }

    /// Joins `numbers` with arrows. If there are more than `max`, only the first and last `max / 2` are
    /// shown.
    pub fn path(self, numbers: &[impl Display], max: usize) -> String {
        let arrows = |part: &[_]| {
            part.iter()
                .map(|n| self.number(n))
                .collect::<Vec<_>>()
                .join(" → ")
        };
        if numbers.len() <= max {
            return arrows(numbers);
        }
        format!(
            "{} → … → {}",
            arrows(&numbers[..max / 2]),
            arrows(&numbers[numbers.len() - max / 2..])
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_of_over_60_digits_is_shown_by_its_ends() {
        let power = |exponent| UBig::from(10u8).pow(exponent);
        let shown = |n: UBig| n.text(Language::ENGLISH);
        assert_eq!(shown(9232u32.into()), "9,232");
        assert_eq!(shown(power(60) - 1u8), ["999"; 20].join(","));
        assert_eq!(shown(power(60)), "100000000000…000000000000 (61 digits)");
        assert_eq!(
            shown(power(5000) - 1u8),
            "999999999999…999999999999 (5,000 digits)"
        );
        assert_eq!(
            shown(UBig::ones(100_000)),
            "999002093014…389883109375 (30,103 digits)"
        );
    }

    #[test]
    fn times_and_paths_read_well() {
        assert_eq!(
            [42_590, 187_000].map(|ms| Duration::from_millis(ms).text(Language::ENGLISH)),
            ["42.5 s", "3:07.0"]
        );
        assert_eq!(
            Language::ENGLISH.path(&[1000, 2, 3, 4, 5], 4),
            "1,000 → 2 → … → 4 → 5"
        );
    }
}
