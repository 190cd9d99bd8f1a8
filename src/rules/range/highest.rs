//! The start in a range whose path climbs highest.
//!
//! Nearly every path stays far below the highest one so far. Jumps show that quickly, and only the few paths
//! that come close are followed step by step.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use dashu_int::UBig;
use rayon::prelude::*;

use crate::rules::collatz::peak;
use crate::rules::jump::{BITS, Jump, SPAN};

/// Within one jump, a number grows by at most 3 · 1.5^11 times, which is less than 2 to this power.
const MAX_GROWTH_BITS: u32 = 9;

/// Finds the start in `range` with the highest peak. A tie goes to the smallest start. `range` must not be empty
/// or contain 0.
pub fn highest_peak(range: RangeInclusive<u64>) -> u64 {
    let (first, last) = range.into_inner();
    let search = Search {
        first,
        small_peak: (1..SPAN as u64).map(peak).max().unwrap_or_default(),
    };
    let share = (last - first) / rayon::current_num_threads() as u64 + 1;
    let beginnings = Vec::from_iter((first..=last).step_by(share as usize));
    let shares = beginnings
        .into_par_iter()
        .map(|from| search.best_of((from..=last).take(share as usize)));
    let best = shares.max().map(|(_, Reverse(start))| start);
    best.unwrap_or(first)
}

struct Search {
    /// The range's first start.
    first: u64,
    /// The highest peak of any start below [`SPAN`].
    small_peak: UBig,
}

impl Search {
    /// Returns the highest peak of `starts`, and the first start that has it.
    fn best_of(&self, starts: impl Iterator<Item = u64>) -> (UBig, Reverse<u64>) {
        let mut best = (UBig::ZERO, Reverse(0));
        let mut safe_below = 0;
        for start in starts {
            if self.cannot_win(start, safe_below) {
                continue;
            }
            best = best.max((peak(start), Reverse(start)));
            if best.0 > self.small_peak {
                safe_below = u128::try_from(&best.0).unwrap_or(u128::MAX) >> MAX_GROWTH_BITS;
            }
        }
        best
    }

    /// Whether the path from `start` stays below `safe_below` after each jump, until it is small or has joined
    /// the path of a smaller start in the range. That start wins any tie.
    fn cannot_win(&self, start: u64, safe_below: u128) -> bool {
        let smaller_starts = u128::from(self.first)..u128::from(start);
        let mut n = u128::from(start);
        while n < safe_below {
            if n < SPAN as u128 || smaller_starts.contains(&n) {
                return true;
            }
            let jump = Jump::from_low_bits(n as u64);
            // The product cannot overflow, because `n` is below `safe_below`.
            n = (n >> BITS).wrapping_mul(jump.factor.into()) + u128::from(jump.addend);
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_plain_loop_on_any_number_of_threads() {
        let mut random = fastrand::Rng::with_seed(1);
        for base in [1, 3000, 999_000_000, 1 << 44, u64::MAX - 29_999] {
            let peaks = Vec::from_iter((0..30_000).map(|offset| peak(base + offset)));
            for threads in (1..=4).cycle().take(40) {
                let width = random.usize(..peaks.len()) >> random.u32(..16);
                let from = random.usize(..peaks.len() - width);
                let highest = (from..=from + width).min_by_key(|&place| Reverse(&peaks[place]));
                let range = base + from as u64..=base + (from + width) as u64;
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
                let found = pool.unwrap().install(|| highest_peak(range.clone()));
                assert_eq!(found, base + highest.unwrap() as u64, "{range:?}");
            }
        }
    }
}
