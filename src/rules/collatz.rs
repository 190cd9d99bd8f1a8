//! The Collatz step, and who wins a Chase from a start that fits 64 bits.

use std::hint::select_unpredictable;

use dashu_int::UBig;

use super::jump::{BITS, Jump, SPAN};
use super::trajectory::Trajectory;

/// How many starts of a batch are played at once.
const SIDE_BY_SIDE: usize = 8;

/// The two sides of a Collatz Chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    /// Moves first, and so wins after an odd count of moves.
    Alice,
    /// Moves second, and so wins after an even count.
    Bob,
}

/// How a Collatz Chase ends if nobody slips. It prints as `Alice 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chase {
    /// Who moves to 1.
    pub winner: Winner,
    /// The moves of both sides together.
    pub moves: u64,
}

/// Plays a Collatz Chase from `start`: a move halves an even number or takes an odd one to
/// 3n+1, and whoever moves to 1 wins. `None` for 0, which never gets there.
///
/// ```
/// use hailstone::{Winner, collatz_chase};
///
/// let chase = collatz_chase(3).unwrap();
/// assert_eq!((chase.winner, chase.moves), (Winner::Alice, 7));
/// assert_eq!(collatz_chase(6).unwrap().to_string(), "Bob 8");
/// assert_eq!(collatz_chase(0), None);
/// ```
pub fn collatz_chase(start: u64) -> Option<Chase> {
    let mut n = u128::from(start);
    let mut moves = 0;
    // From SPAN up, twelve halvings cannot pass through 1.
    while n >= SPAN as u128 {
        let jump = Jump::from_low_bits(n as u64);
        let scaled = (n >> BITS).checked_mul(jump.factor.into());
        let Some(next) = scaled.and_then(|scaled| scaled.checked_add(jump.addend.into())) else {
            // According to the published path records, no 64-bit start overflows 128 bits. Big integers take
            // over here anyway, so that the answer does not depend on those records.
            return Some(Chase::lasting(moves + Trajectory::of(&n.into())?.steps));
        };
        n = next;
        moves += BITS as u64 + u64::from(jump.odd);
    }
    (n != 0).then(|| Chase::lasting(moves + u64::from(STEPS_OF_SMALL[n as usize])))
}

/// Plays a Collatz Chase from each of `starts`, and returns the results in the same order. This takes about
/// half the time of calling [`collatz_chase`] on each.
///
/// A jump (see [`Jump`]) has to wait for the one before it, so a single start leaves the processor mostly idle.
/// Here several starts jump side by side, until at most one can go on. [`collatz_chase`] then finishes each.
pub fn collatz_chases(starts: &[u64]) -> impl Iterator<Item = Option<Chase>> {
    // A jump lengthens a number by fewer than 8 bits, so from below 2^56 the result fits 64 bits.
    let can_jump = |n: u64| (SPAN as u64..1 << 56).contains(&n);
    starts.chunks(SIDE_BY_SIDE).flat_map(move |group| {
        let mut numbers = [1; SIDE_BY_SIDE];
        let mut moves = [0u64; SIDE_BY_SIDE];
        numbers[..group.len()].copy_from_slice(group);
        while numbers.iter().filter(|&&n| can_jump(n)).count() > 1 {
            for (n, moves) in numbers.iter_mut().zip(&mut moves) {
                let jump = Jump::from_low_bits(*n);
                let scaled = (*n >> BITS).wrapping_mul(jump.factor.into());
                let next = scaled.wrapping_add(jump.addend.into());
                let moves_then = *moves + BITS as u64 + u64::from(jump.odd);
                // An `if` would be mispredicted whenever a start drops out.
                (*n, *moves) = select_unpredictable(can_jump(*n), (next, moves_then), (*n, *moves));
            }
        }
        let begun = numbers.into_iter().zip(moves).take(group.len());
        begun.map(|(n, moves)| Some(Chase::lasting(moves + collatz_chase(n)?.moves)))
    })
}

/// The highest number on the path from `start`.
pub fn peak(start: u64) -> UBig {
    let mut n = u128::from(start);
    let mut peak = n;
    while n > 1 {
        n >>= n.trailing_zeros();
        if n == 1 {
            break;
        }
        let Some(next) = n.checked_mul(3).and_then(|tripled| tripled.checked_add(1)) else {
            let trajectory = Trajectory::of(&start.into());
            return trajectory.map_or(peak.into(), |trajectory| trajectory.peak);
        };
        n = next;
        peak = peak.max(next);
    }
    peak.into()
}

static STEPS_OF_SMALL: [u8; SPAN] = {
    let mut table = [0; SPAN];
    let mut start = 2;
    while start < SPAN {
        let mut n = start;
        let mut steps = 0;
        while n >= start {
            n = if n % 2 == 0 { n / 2 } else { 3 * n + 1 };
            steps += 1;
        }
        table[start] = steps + table[n];
        start += 1;
    }
    table
};

/// Returns the numbers on the Collatz path from `start` to 1. The path ends early if a number would overflow
/// 64 bits, which happens for no start up to 10^9.
pub fn path(start: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(start), |&n| match n {
        0 | 1 => None,
        even if even % 2 == 0 => Some(even / 2),
        odd => odd.checked_mul(3)?.checked_add(1),
    })
}

impl Chase {
    pub(crate) fn lasting(moves: u64) -> Self {
        Self {
            winner: if moves % 2 == 1 {
                Winner::Alice
            } else {
                Winner::Bob
            },
            moves,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::published;

    #[test]
    fn an_odd_count_of_moves_is_alices_win() {
        let answers = [2, 3, 6, 1].map(|start| collatz_chase(start).unwrap().to_string());
        assert_eq!(answers, ["Alice 1", "Alice 7", "Bob 8", "Bob 0"]);
    }

    #[test]
    fn agrees_with_the_published_delay_records() {
        for (start, steps) in published(include_str!("../../tests/reference/delay-records.tsv")) {
            assert_eq!(
                collatz_chase(start.parse().unwrap())
                    .unwrap()
                    .moves
                    .to_string(),
                steps
            );
        }
    }

    #[test]
    fn starts_that_are_played_side_by_side_end_as_each_does_alone() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut starts = vec![0, 1, (1 << 56) - 1, 1 << 56, u64::MAX];
        starts.extend((0..5000).map(|_| random.u64(..) >> random.u32(..64)));
        let alone = starts.iter().map(|&start| collatz_chase(start));
        assert!(collatz_chases(&starts).eq(alone));
    }

    #[test]
    fn the_peak_is_that_of_the_trajectory() {
        let mut random = fastrand::Rng::with_seed(2);
        for start in (1..500).chain((0..200).map(|_| random.u64(1..))) {
            assert_eq!(peak(start), Trajectory::of(&start.into()).unwrap().peak);
        }
    }

    #[test]
    fn jumping_agrees_with_stepping() {
        let mut random = fastrand::Rng::with_seed(1);
        for start in (1..20_000).chain((0..2000).map(|_| random.u64(1..=1_000_000_000))) {
            assert_eq!(
                collatz_chase(start).unwrap().moves,
                path(start).count() as u64 - 1
            );
        }
    }

    #[test]
    fn a_path_that_passes_64_bits_does_not_wrap() {
        assert_eq!(collatz_chase(u64::MAX).unwrap().to_string(), "Alice 863");
    }
}
