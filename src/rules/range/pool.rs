//! Follows many paths at once. Whether one goes on is added up and not branched on, so the
//! processor never has to guess. Its sums wrap only to spare the overflow checks: `SAFE` bounds them.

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
    /// A tie goes to the smaller start.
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

    /// Follows this start to the end, however high it goes.
    pub fn consider(&mut self, start: u64) {
        *self = self.better(Longest {
            start,
            steps: collatz_chase(start).map_or(0, |chase| chase.moves as u32),
        });
    }
}

/// The most steps from any number, by the place of its highest bit.
pub struct Ceilings([u32; 64]);

impl Ceilings {
    pub fn unknown() -> Self {
        Self([UNKNOWN; 64])
    }

    /// No number below 2^bits takes more than `steps`.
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
    /// Its start, less the pool's `base`.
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
    /// Every start will be within 2^32 above `base`.
    pub fn new(base: u64, longest: Longest, ceilings: &'a Ceilings) -> Self {
        Self {
            paths: Box::new([Path::default(); CAPACITY]),
            count: 0,
            base,
            longest,
            ceilings,
        }
    }

    /// Whether a path that is at `n` or below after so many steps could be the longest.
    pub fn could_catch_up(&self, n: u64, steps: u32) -> bool {
        steps + self.ceilings.of(n) >= self.longest.steps
    }

    /// Adds so many paths, which have come from `starts` to `numbers` in `steps`.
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
