//! The start with the longest path in a range. [`highest`] finds the one with the highest peak.
//!
//! A start is skipped only for another in the range that provably beats it:
//!
//! - 2n takes one step more than n.
//! - A start that is 2 mod 3, or 4 mod 9, lies on the path of (2n − 1) / 3 or of (8n − 5) / 9.
//! - Of starts whose paths merge after equally many steps, the smallest wins the tie (see [`sieve`]).
//!
//! A path is given up once it has fallen so far that even the longest path from there could not
//! catch up. Those longest paths come from this same search, run first on the small numbers.

mod highest;
mod pool;
mod sieve;

use std::ops::RangeInclusive;

pub use highest::highest_peak;
pub use pool::Longest;
use pool::{Ceilings, Pool, Progression};
use rayon::prelude::*;
use sieve::{Class, Sieve};

/// [`Ceilings`] are worked out for the starts up to the range's length divided by this number. Going further
/// would cost more time than it saves.
const CEILING_SHARE: u64 = 12;
/// The remainders modulo 9 of the starts that are 2 mod 3, or 4 mod 9. Such a start lies on the path of a
/// smaller one, whose path is therefore longer.
const BEATEN_MOD_9: [u64; 4] = [2, 4, 5, 8];

/// Finds the start in `range` with the longest path, split into `threads` shares of work. A tie goes to the
/// smallest start. `range` must not be empty, contain 0, or be more than 2^32 long.
pub fn longest_path(range: RangeInclusive<u64>, threads: usize) -> Longest {
    let length = range.end() - range.start() + 1;
    let sieve = Sieve::for_length(length);
    let mut ceilings = Ceilings::unknown();
    for bits in 1..=(length / CEILING_SHARE).checked_ilog2().unwrap_or(0) {
        let below = search(
            1..=(1 << bits) - 1,
            &Sieve::for_length(1 << bits),
            &ceilings,
            threads,
        );
        ceilings.set(bits, below.steps);
    }
    search(range, &sieve, &ceilings, threads)
}

fn search(
    range: RangeInclusive<u64>,
    sieve: &Sieve,
    ceilings: &Ceilings,
    threads: usize,
) -> Longest {
    let (low, high) = range.into_inner();
    let first = low.max(high / 2 + 1);
    // The sieve skips a start in favour of a smaller one in the same block, so it can be used only on blocks
    // that begin inside the range.
    let first_block = (first >> sieve.bits).max(low.div_ceil(1 << sieve.bits));
    let unsieved = (first..=high).take_while(|start| start >> sieve.bits < first_block);
    let mut longest = Longest::default();
    for start in unsieved {
        longest.consider(start);
    }
    if first_block > high >> sieve.bits {
        return longest;
    }

    let share = |thread: usize| {
        let mut pool = Pool::new(first_block << sieve.bits, longest, ceilings);
        // A start in `BEATEN_MOD_9` may be skipped only if the smaller start that beats it is in the range.
        // That is certain from this block on.
        let first_skipping = (low >> sieve.bits) + (low >> sieve.bits) / 2 + 2;
        for class in sieve.classes.iter().skip(thread).step_by(threads) {
            let last_block = (high - u64::from(class.residue)) >> sieve.bits;
            let early = first_block..=last_block.min(first_skipping - 1);
            let late = first_block.max(first_skipping)..=last_block;
            add_class(&mut pool, sieve.bits, class, early, &[]);
            add_class(&mut pool, sieve.bits, class, late, &BEATEN_MOD_9);
        }
        pool.finish()
    };
    let shares = (0..threads).into_par_iter().map(share);
    shares.reduce(Longest::default, Longest::better)
}

/// Adds to `pool` the start of `class` in each of `blocks`, except those whose remainder modulo 9 is in
/// `skipped_mod_9`. The starts of every ninth block have the same remainder, so they are added or skipped as
/// one series.
fn add_class(
    pool: &mut Pool,
    bits: u32,
    class: &Class,
    blocks: RangeInclusive<u64>,
    skipped_mod_9: &[u64],
) {
    if blocks.is_empty() || !pool.could_catch_up(class.after(*blocks.end()), class.steps) {
        return;
    }
    for block in blocks.clone().take(9) {
        let start = block << bits | u64::from(class.residue);
        if skipped_mod_9.contains(&(start % 9)) {
            continue;
        }
        let count = (blocks.end() - block) / 9 + 1;
        let starts = Progression {
            first: start,
            gap: 9 << bits,
        };
        let numbers = Progression {
            first: class.after(block),
            gap: 9 * u64::from(class.factor),
        };
        pool.add_series(count, starts, numbers, class.steps);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::published;

    fn plain_steps(start: u64) -> u32 {
        let path = std::iter::successors(Some(u128::from(start)), |&n| {
            (n > 1).then(|| if n % 2 == 0 { n / 2 } else { 3 * n + 1 })
        });
        path.count() as u32 - 1
    }

    #[test]
    fn agrees_with_the_published_delay_records_at_and_just_below_each() {
        let records = published(include_str!("../../../tests/reference/delay-records.tsv"));
        let records = records.map(|(start, steps)| Longest {
            start: start.parse().unwrap(),
            steps: steps.parse().unwrap(),
        });
        for record in records.take_while(|record| record.start < 100_000_000) {
            assert_eq!(longest_path(1..=record.start, 1), record);
            assert!(
                record.start == 1 || longest_path(1..=record.start - 1, 2).steps < record.steps
            );
        }
        assert_eq!(
            longest_path(1..=1_000_000, 1),
            Longest {
                start: 837_799,
                steps: 524
            }
        );
        assert_eq!(
            longest_path(100..=200, 1),
            Longest {
                start: 171,
                steps: 124
            }
        );
    }

    #[test]
    fn agrees_with_a_plain_loop_on_ranges_of_every_width_and_on_ties() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut ties = 0;
        for base in [
            1,
            40_000,
            999_000_000,
            1 << 44,
            (1 << 57) - 30_000,
            u64::MAX - 59_999,
        ] {
            let length = if base == 1 { 600_000 } else { 60_000 };
            let steps = Vec::from_iter((0..length).map(|offset| plain_steps(base + offset as u64)));
            for _ in 0..if base < 1 << 44 { 1000 } else { 150 } {
                let width = random.usize(..length) >> random.u32(..18);
                let from = random.usize(..length - width) >> random.u32(..3).pow(3);
                let window = &steps[from..=from + width];
                let most = *window.iter().max().unwrap();
                let first =
                    base + (from + window.iter().position(|&steps| steps == most).unwrap()) as u64;
                let range = base + from as u64..=base + (from + width) as u64;
                assert_eq!(
                    longest_path(range.clone(), random.usize(1..4)),
                    Longest {
                        start: first,
                        steps: most
                    },
                    "{range:?}"
                );
                ties += usize::from(window.iter().filter(|&&steps| steps == most).count() > 1);
            }
        }
        assert!(ties > 500, "{ties}");
    }
}
