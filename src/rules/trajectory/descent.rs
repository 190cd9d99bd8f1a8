//! Brings a huge number down to a small one in near-linear time, and finds its peak on the way.
//!
//! **Steps** come from binary splitting: k halvings are two blocks of k/2, each of which needs
//! only as many low bits as it has halvings.
//!
//! **The peak** needs no big arithmetic. After `odd` steps of 3n+1 and `halvings` halvings, the
//! number's log2 has grown by odd · log2(3) − halvings, plus what the +1s add. The descent stays
//! above 2^FLOOR_BITS, where they add under 2^-90 in all. Two points of a path of under 2^32 steps
//! differ by over 2^-34, because log2(3) has no closer fraction with so small a denominator. So
//! that sum, in fixed point, ranks all points exactly. Only the winner's value is worked out.
//!
//! **A second thread** saves much of the waiting. The bits above a block must be multiplied by 3 to the power
//! of the block's odd steps, whose count is known only at the block's end. But the count can be guessed from
//! below, so another thread multiplies by that power meanwhile, and only a small rest is left. If the guess was
//! too high, that product is thrown away, so the result never depends on it.

use std::f64::consts::LOG10_2;
use std::sync::{Arc, OnceLock};

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::outline::{Outline, log10};
use crate::rules::jump::{BITS, Jump};

const FLOOR_BITS: usize = 128;
/// The most halvings whose result fits 128 bits: 3^72 < 2^115.
const LEAF: usize = 6 * BITS;
/// The most halvings in a block that is not split. Up to here, splitting costs more than it saves.
const MAX_UNSPLIT_HALVINGS: usize = 16 * LEAF;
const FRACTION_BITS: u32 = 90;
const LOG2_OF_3: i128 = 1962088540408602645554539592;
/// For exponents above this limit, only every [`POWER_SPACING`]th power of 3 is cached. The rest of the
/// exponent is multiplied in as a second, small power.
const EVERY_POWER_UP_TO: usize = 4096;
const POWER_SPACING: usize = 512;
/// The fewest halvings in a block for which a second thread is worth waking.
const MIN_SHARED_HALVINGS: usize = 9000;
/// A guessed count of odd steps is rounded down to a multiple of this, so that its power of 3 can be reused.
const GUESS_SPACING: usize = 64;

/// Is called with each jump of the descent, in order.
trait Watch: FnMut(&Jump) + Send {}
impl<F: FnMut(&Jump) + Send> Watch for F {}

/// Where the descent ends, and the highest number up to there.
pub struct Descent {
    pub n: UBig,
    pub steps: u64,
    pub peak: UBig,
    pub peak_step: u64,
}

impl Descent {
    pub fn from(start: &UBig, outline: &mut Outline) -> Self {
        let mut powers = PowersOfThree::default();
        let mut n = start.clone();
        let mut at = StepCount::default();
        let mut crest = Crest::default();
        let mut before_crest = (n.clone(), at);
        let start_log10 = log10(start);

        while let Some(halvings) = next_round(&n) {
            let before = (n.clone(), at);
            let highest = crest.height;
            n = powers.advance(n, halvings, &mut |jump: &Jump| {
                outline.offer(at.steps(), || start_log10 + at.growth_log10());
                crest.consider(at, jump);
                at = at.after(jump.odd, BITS as u8);
            });
            if crest.height > highest {
                before_crest = before;
            }
        }

        let (from, from_position) = before_crest;
        let halvings = crest.jump_from.halvings - from_position.halvings;
        let near_peak = powers.advance(from, halvings as usize, &mut |_: &Jump| ());
        let peak = (crest.jump_from.steps()..crest.step).fold(near_peak, |n, _| step(n));
        Self {
            n,
            steps: at.steps(),
            peak,
            peak_step: crest.step,
        }
    }
}

pub fn step(n: UBig) -> UBig {
    if n.bit(0) { n * 3u8 + 1u8 } else { n >> 1 }
}

/// Returns how many halvings to take from `n` in the next round, or `None` if `n` is too small to take a
/// block of [`LEAF`] halvings and be sure to stay above 2^[`FLOOR_BITS`].
fn next_round(n: &UBig) -> Option<usize> {
    let leaves = n.bit_len().checked_sub(FLOOR_BITS + 1)? / LEAF;
    // The count of leaves is rounded down to a power of two, because blocks of the same few sizes need the
    // same few powers of 3.
    Some(LEAF << leaves.div_ceil(2).checked_ilog2()?)
}

#[derive(Clone, Copy, Default)]
struct StepCount {
    odd: u64,
    halvings: u64,
}

impl StepCount {
    fn after(self, odd: u8, halvings: u8) -> Self {
        Self {
            odd: self.odd + u64::from(odd),
            halvings: self.halvings + u64::from(halvings),
        }
    }

    fn steps(self) -> u64 {
        self.odd + self.halvings
    }

    /// log2 of the growth since the start, in fixed point.
    fn height(self) -> i128 {
        i128::from(self.odd) * LOG2_OF_3 - (i128::from(self.halvings) << FRACTION_BITS)
    }

    fn growth_log10(self) -> f64 {
        self.odd as f64 * 3f64.log10() - self.halvings as f64 * LOG10_2
    }
}

/// The highest point so far. By default that is the start.
#[derive(Default)]
struct Crest {
    height: i128,
    step: u64,
    jump_from: StepCount,
}

impl Crest {
    fn consider(&mut self, jump_from: StepCount, jump: &Jump) {
        let top = jump_from.after(jump.crest_odd, jump.crest_halvings);
        if top.height() > self.height {
            *self = Crest {
                height: top.height(),
                step: top.steps(),
                jump_from,
            };
        }
    }
}

/// Returns a count of odd steps that the next `halvings` halvings from `low` very likely reach, and exceed by
/// little.
///
/// A run of ones at the bottom of `low` gives an odd step each, and a run of zeros gives none. Each of the other
/// halvings is like a toss of a coin, and the guess is three standard deviations below their mean.
fn guess_odd_steps(low: &UBig, halvings: usize) -> usize {
    let ones = low.trailing_ones().unwrap_or(0);
    let zeros = low.trailing_zeros().unwrap_or(halvings);
    let tosses = halvings - ones - zeros;
    let guess = ones + (tosses / 2).saturating_sub(3 * tosses.isqrt() / 2);
    guess - guess % GUESS_SPACING
}

/// The powers of 3, by their exponents. Each is computed by the first thread that needs it.
#[derive(Default)]
struct PowersOfThree(FxHashMap<usize, Arc<OnceLock<UBig>>>);

impl PowersOfThree {
    /// Returns the number that `n` has reached after `halvings` halvings and the 3n+1 steps between them.
    /// `halvings` must be a multiple of [`BITS`].
    fn advance(&mut self, n: UBig, halvings: usize, watch: &mut impl Watch) -> UBig {
        self.block(n, halvings, watch).0
    }

    /// Returns the number that `n` has reached after `halvings` halvings, and how many 3n+1 steps it took on
    /// the way.
    fn block(&mut self, n: UBig, halvings: usize, watch: &mut impl Watch) -> (UBig, usize) {
        let (low, high) = n.split_bits(halvings);
        if halvings < MIN_SHARED_HALVINGS || high.is_zero() || rayon::current_num_threads() == 1 {
            let (rest, odd) = self.low_bits(low, halvings, watch);
            return (self.times_power(high, odd) + rest, odd);
        }
        let guess = guess_odd_steps(&low, halvings);
        let power = self.0.entry(guess).or_default().clone();
        let ((rest, odd), head_start) = rayon::join(
            || self.low_bits(low, halvings, watch),
            || &high * power.get_or_init(|| power_of_three(guess)),
        );
        let scaled = match odd.checked_sub(guess) {
            Some(missing) => self.times_power(head_start, missing),
            None => self.times_power(high, odd),
        };
        (scaled + rest, odd)
    }

    /// Does what `block` does, for a number `low` that has at most `halvings` bits.
    fn low_bits(&mut self, low: UBig, halvings: usize, watch: &mut impl Watch) -> (UBig, usize) {
        if halvings <= MAX_UNSPLIT_HALVINGS {
            return leaf_by_leaf(low, halvings, watch);
        }
        let first = halvings.div_ceil(2 * LEAF) * LEAF;
        let (middle, first_odd) = self.block(low, first, watch);
        let (rest, second_odd) = self.block(middle, halvings - first, watch);
        (rest, first_odd + second_odd)
    }

    fn times_power(&mut self, n: UBig, exponent: usize) -> UBig {
        if n.is_zero() {
            return n;
        }
        let rest = if exponent > EVERY_POWER_UP_TO {
            exponent % POWER_SPACING
        } else {
            0
        };
        let n = if rest > 0 { n * self.power(rest) } else { n };
        n * self.power(exponent - rest)
    }

    fn power(&mut self, exponent: usize) -> &UBig {
        let power = self.0.entry(exponent).or_default();
        power.get_or_init(|| power_of_three(exponent))
    }
}

fn power_of_three(exponent: usize) -> UBig {
    UBig::from(3u8).pow(exponent)
}

/// Does what [`PowersOfThree::block`] does, by taking up to [`LEAF`] halvings at a time in 128 bits. The products
/// wrap only to avoid the cost of overflow checks, since [`LEAF`] keeps them small enough.
fn leaf_by_leaf(mut n: UBig, halvings: usize, watch: &mut impl Watch) -> (UBig, usize) {
    let mut odd = 0;
    for done in (0..halvings).step_by(LEAF) {
        let taken = LEAF.min(halvings - done);
        let mut low: u128 = &n & ((1u128 << taken) - 1);
        let mut factor = 1u128;
        for _ in 0..taken / BITS {
            let jump = Jump::from_low_bits(low as u64);
            watch(jump);
            low = (low >> BITS).wrapping_mul(jump.factor.into()) + u128::from(jump.addend);
            factor = factor.wrapping_mul(jump.factor.into());
            odd += usize::from(jump.odd);
        }
        n = (n >> taken) * factor + low;
    }
    (n, odd)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn log2_of_3_is_right_to_its_last_bit() {
        // Each squaring of 3/2, held to 400 bits, yields the next bit of its logarithm.
        let mut x = UBig::from(3u8) << 399;
        let mut log = 1i128;
        for _ in 0..FRACTION_BITS {
            x = (&x * &x) >> 400;
            let carry = x.bit_len() - 401;
            x >>= carry;
            log = 2 * log + carry as i128;
        }
        assert_eq!(log, LOG2_OF_3);
    }

    #[test]
    fn no_two_points_come_close_to_a_tie() {
        // Euclid's remainders are the smallest gaps: none is beaten before the next denominator.
        let mut wider = 1i128 << FRACTION_BITS;
        let mut gap = LOG2_OF_3 - (1 << FRACTION_BITS);
        let mut earlier = 0;
        let mut denominator = 1;
        while denominator < 1i128 << 32 {
            assert!(
                gap > 1 << (FRACTION_BITS - 34),
                "after {denominator} steps of 3n+1"
            );
            (earlier, denominator) = (denominator, earlier + wider / gap * denominator);
            (wider, gap) = (gap, wider % gap);
        }
        assert_eq!(earlier, 397_573_379);
    }
}
