//! Rules out starts that can only tie with a smaller start.
//!
//! The low bits of a start fix its first steps. Suppose that two values of the low bits lead to the same
//! number in the same count of steps. Then, in any one block of 2^bits numbers, the two starts with those low
//! bits have equally long paths, and only the smaller need be tried.

use rustc_hash::FxHashSet;

const MAX_BITS: u32 = 19;
/// A block of the sieve is at most the range's length divided by this number, so that building the sieve
/// costs less time than it saves.
const BLOCKS_AT_LEAST: u64 = 256;

/// The starts that have the same low bits, one in each block: block · 2^bits + `residue`. After `steps`
/// steps, such a start has reached block · `factor` + `addend`.
#[derive(Clone, Copy)]
pub struct Class {
    pub residue: u32,
    pub factor: u32,
    addend: u32,
    pub steps: u32,
}

pub struct Sieve {
    pub bits: u32,
    /// The classes whose starts must be tried, in the order of their residues.
    pub classes: Vec<Class>,
}

impl Class {
    /// Returns the number that this class's start in `block` has reached after `steps` steps. On overflow the
    /// result is [`u64::MAX`], which does no harm: the pool follows any path with so large a number again from
    /// its start.
    pub fn after(&self, block: u64) -> u64 {
        block
            .saturating_mul(self.factor.into())
            .saturating_add(self.addend.into())
    }

    /// Returns the class of those starts in this class whose bit number `bit` is `high` (0 or 1), followed
    /// for one more halving.
    fn extended(self, bit: u32, high: u32) -> Class {
        let residue = self.residue | high << bit;
        let n = u64::from(self.addend) + u64::from(high * self.factor);
        match n % 2 {
            0 => Class {
                residue,
                factor: self.factor,
                addend: (n / 2) as u32,
                steps: self.steps + 1,
            },
            _ => Class {
                residue,
                factor: 3 * self.factor,
                addend: (3 * n).div_ceil(2) as u32,
                steps: self.steps + 2,
            },
        }
    }
}

impl Sieve {
    pub fn for_length(length: u64) -> Self {
        let bits = (length / BLOCKS_AT_LEAST)
            .checked_ilog2()
            .unwrap_or(0)
            .clamp(1, MAX_BITS);
        let mut classes = vec![Class {
            residue: 0,
            factor: 1,
            addend: 0,
            steps: 0,
        }];
        for bit in 0..bits {
            let mut outcomes =
                FxHashSet::with_capacity_and_hasher(2 * classes.len(), Default::default());
            let mut distinct = Vec::new();
            for high in [0, 1] {
                for class in &classes {
                    let longer = class.extended(bit, high);
                    let is_new = outcomes.insert((longer.addend, longer.steps));
                    if is_new {
                        distinct.push(longer);
                    }
                }
            }
            classes = distinct;
        }
        Self { bits, classes }
    }
}
