//! Counts the claps in a range of 3-6-9. The count works on the digits of the range's two ends, so a long
//! range takes no more time than a short one.

use std::ops::RangeInclusive;

use super::clap::ClapRules;

const CLAP_DIGITS: [u128; 3] = [3, 6, 9];

/// Counts the claps for all the numbers in `range`. The result is a `u128` because, under the Korean rules,
/// the total can pass 2^64.
pub fn total_claps(range: RangeInclusive<u64>, rules: ClapRules) -> u128 {
    let first = u128::from(*range.start());
    let end = u128::from(*range.end()) + 1;
    let claps_below = |end: u128| match rules {
        ClapRules::Classic => end - spoken_below(end),
        ClapRules::Korean => clap_digits_below(end),
    };
    claps_below(end).saturating_sub(claps_below(first))
}

/// Counts the digits 3, 6 and 9 in all the numbers below `end`.
///
/// When counting up from 0, each decimal place shows one digit for a run of numbers (1 for the units, 10 for
/// the tens, and so on), and repeats after ten runs.
fn clap_digits_below(end: u128) -> u128 {
    let mut total = 0;
    let mut run = 1;
    while run < end {
        let whole_cycles = end / (10 * run);
        let into_last_cycle = end % (10 * run);
        for digit in CLAP_DIGITS {
            total += whole_cycles * run;
            total += into_last_cycle.saturating_sub(digit * run).min(run);
        }
        run *= 10;
    }
    total
}

/// Counts the numbers below `end` that are spoken under the classic rules: those that have no 3, 6 or 9, and
/// whose digits do not add up to a multiple of 3.
///
/// Every number below `end` begins with some of the digits of `end`, then has a smaller digit, and then has
/// any tail of digits. The loop takes each position of that smaller digit in turn.
fn spoken_below(end: u128) -> u128 {
    let mut total = 0;
    let mut sum_so_far = 0;
    for tail_length in (0..=end.checked_ilog10().unwrap_or(0)).rev() {
        let digit = end / 10u128.pow(tail_length) % 10;
        for smaller in (0..digit).filter(|smaller| !CLAP_DIGITS.contains(smaller)) {
            total += spoken_tails(sum_so_far + smaller, tail_length);
        }
        if CLAP_DIGITS.contains(&digit) {
            break;
        }
        sum_so_far += digit;
    }
    total
}

/// Counts the ways to append `length` digits, none of them 3, 6 or 9, to digits that add up to `sum`, such
/// that the whole number is not a multiple of 3.
fn spoken_tails(sum: u128, length: u32) -> u128 {
    // `tails[r]` counts the tails so far with which the sum of all digits leaves the remainder r when divided
    // by 3.
    let mut tails = [0, 1, 2].map(|remainder| u128::from(sum % 3 == remainder));
    for _ in 0..length {
        // 0 keeps the remainder. 1, 4 and 7 add one to it, and 2, 5 and 8 add two.
        let [none, one, two] = tails;
        tails = [
            none + 3 * (one + two),
            one + 3 * (none + two),
            two + 3 * (none + one),
        ];
    }
    tails[1] + tails[2]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::clap::three_six_nine;

    const BOTH: [ClapRules; 2] = [ClapRules::Classic, ClapRules::Korean];

    fn by_loop(range: RangeInclusive<u64>, rules: ClapRules) -> u128 {
        range
            .map(|n| three_six_nine(n, rules).claps() as u128)
            .sum()
    }

    #[test]
    fn every_count_from_1_agrees_with_a_loop() {
        for rules in BOTH {
            let mut so_far = 0;
            for last in 1..=20_000 {
                so_far += by_loop(last..=last, rules);
                assert_eq!(total_claps(1..=last, rules), so_far, "{last}");
            }
        }
    }

    #[test]
    fn ranges_of_every_size_of_number_agree_with_a_loop() {
        let mut random = fastrand::Rng::with_seed(369);
        let anywhere = (0..64).map(|shift| random.u64(..) >> shift);
        let at_carries = (3..=19).flat_map(|zeros| [10u64.pow(zeros), 4 * 10u64.pow(zeros - 1)]);
        for middle in anywhere.chain(at_carries).chain([u64::MAX]) {
            let range = middle.saturating_sub(400).max(1)..=middle.saturating_add(400);
            for rules in BOTH {
                let expected = by_loop(range.clone(), rules);
                assert_eq!(total_claps(range.clone(), rules), expected, "{range:?}");
            }
        }
    }

    #[test]
    fn the_korean_total_is_three_tenths_of_all_places() {
        assert_eq!(total_claps(1..=1_000_000, ClapRules::Korean), 1_800_000);
        let total = total_claps(1..=10u64.pow(19), ClapRules::Korean);
        assert_eq!(total, 19 * 3 * 10u128.pow(18));
        assert!(total > u64::MAX.into());
    }
}
