//! Follows many Collatz paths at once.
//!
//! The inner loop keeps or drops a path by adding 1 or 0 to a count instead of by branching, so the processor
//! has no branch to mispredict. The arithmetic is wrapping only to avoid the cost of overflow checks: [`SAFE`]
//! keeps the numbers small enough.

use std::ops::Range;

use crate::rules::collatz::collatz_chase;
use crate::rules::jump::{BITS, Jump, SPAN};

const CAPACITY: usize = 1024;
/// From these numbers a jump neither passes through 1 nor outgrows 64 bits.
const SAFE: Range<u64> = SPAN as u64..1 << 56;
const UNKNOWN: u32 = 1 << 30;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Longest {
    /// 0 until a start has been considered.
    pub start: u64,
    pub steps: u32,
}

impl Longest {
    /// Returns whichever of `self` and `other` has more steps. A tie goes to the smaller start.
    pub fn better(self, other: Longest) -> Longest {
        if self.start == 0 {
            return other;
        }
        if other.start == 0 {
            return self;
        }
        let wins_tie = other.steps == self.steps && other.start < self.start;
        if other.steps > self.steps || wins_tie {
            other
        } else {
            self
        }
    }

    /// Follows the path from `start` to its end, however high it goes, and keeps it if it is the best so far.
    pub fn consider(&mut self, start: u64) {
        *self = self.better(Longest {
            start,
            steps: collatz_chase(start).map_or(0, |chase| chase.moves as u32),
        });
    }
}

/// Upper bounds on the steps that a number takes to reach 1, indexed by the position of the number's highest
/// bit.
pub struct Ceilings([u32; 64]);

impl Ceilings {
    pub fn unknown() -> Self {
        Self([UNKNOWN; 64])
    }

    /// Records that no number below 2^`bits` takes more than `steps` steps.
    pub fn set(&mut self, bits: u32, steps: u32) {
        self.0[bits as usize - 1] = steps;
    }

    fn of(&self, n: u64) -> u32 {
        self.0[(n | 1).ilog2() as usize]
    }
}

#[derive(Clone, Copy, Default)]
struct Path {
    n: u64,
    steps: u32,
    /// The path's start, minus the pool's `base`.
    offset: u32,
}

/// Evenly spaced numbers.
pub struct Progression {
    pub first: u64,
    pub gap: u64,
}

pub struct Pool<'a> {
    paths: Box<[Path; CAPACITY]>,
    count: usize,
    base: u64,
    longest: Longest,
    ceilings: &'a Ceilings,
}

impl<'a> Pool<'a> {
    /// Makes an empty pool, with `longest` as the path to beat. Every start that is added must be at least
    /// `base`, and less than 2^32 above it.
    pub fn new(base: u64, longest: Longest, ceilings: &'a Ceilings) -> Self {
        Self {
            paths: Box::new([Path::default(); CAPACITY]),
            count: 0,
            base,
            longest,
            ceilings,
        }
    }

    /// Whether a path that is at `n` or below after `steps` steps could still turn out to be the longest.
    pub fn could_catch_up(&self, n: u64, steps: u32) -> bool {
        steps + self.ceilings.of(n) >= self.longest.steps
    }

    /// Adds `count` paths to the pool. Each began at a term of `starts`, and has reached the matching term of
    /// `numbers` after `steps` steps.
    pub fn add_series(
        &mut self,
        count: u64,
        starts: Progression,
        numbers: Progression,
        steps: u32,
    ) {
        let mut left = count;
        let mut n = numbers.first;
        let mut offset = (starts.first - self.base) as u32;
        while left > 0 {
            while self.count > CAPACITY / 2 {
                self.advance();
            }
            let added = left.min((CAPACITY - self.count) as u64) as usize;
            for path in &mut self.paths[self.count..self.count + added] {
                *path = Path { n, steps, offset };
                n = n.saturating_add(numbers.gap);
                offset = offset.wrapping_add(starts.gap as u32);
            }
            self.count += added;
            left -= added as u64;
        }
    }

    pub fn finish(mut self) -> Longest {
        while self.count > 0 {
            self.advance();
        }
        self.longest
    }

    /// Takes each path one jump on, and keeps those that could still be the longest.
    fn advance(&mut self) {
        let paths = &mut *self.paths;
        let ceilings = self.ceilings;
        let to_beat = self.longest.steps;
        let mut kept = 0usize;
        for index in 0..self.count.min(CAPACITY) {
            let Path { n, steps, offset } = paths[index];
            if !SAFE.contains(&n) {
                self.longest.consider(self.base + u64::from(offset));
                continue;
            }
            let jump = Jump::from_low_bits(n);
            let n = (n >> BITS)
                .wrapping_mul(jump.factor.into())
                .wrapping_add(jump.addend.into());
            let steps = steps.wrapping_add(BITS as u32 + u32::from(jump.odd));
            paths[kept % CAPACITY] = Path { n, steps, offset };
            kept = kept.wrapping_add(usize::from(steps.wrapping_add(ceilings.of(n)) >= to_beat));
        }
        self.count = kept;
    }
}
