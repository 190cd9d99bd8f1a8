//! A jump takes a number through twelve halvings, and the 3n+1 steps between them, in one multiply-and-add.
//!
//! The low k bits of a number fix the steps that it takes up to its next k halvings. So if n = high · 2^k +
//! low, and `odd` of those steps are 3n+1, they lead to high · 3^odd + (where they lead from `low`).

pub const BITS: usize = 12;
pub const SPAN: usize = 1 << BITS;

/// The Collatz steps that every number with the same low [`BITS`] bits takes, up to its next [`BITS`] halvings.
/// They lead from n to `(n >> BITS) * factor + addend`.
#[derive(Clone, Copy)]
pub struct Jump {
    /// 3 to the power `odd`.
    pub factor: u32,
    pub addend: u32,
    /// How many of the steps are 3n+1.
    pub odd: u8,
    /// How many 3n+1 steps have been taken at the jump's crest, which is the highest point that a 3n+1 step
    /// reaches within the jump. It is zero if the jump has only halvings.
    pub crest_odd: u8,
    /// How many halvings have been made at the jump's crest (see [`Self::crest_odd`]).
    pub crest_halvings: u8,
}

impl Jump {
    pub fn from_low_bits(n: u64) -> &'static Jump {
        &JUMPS[n as usize % SPAN]
    }
}

// The compiler builds this table, so that a batch spends no time on it at start-up.
static JUMPS: [Jump; SPAN] = {
    let mut jumps = [walk(0); SPAN];
    let mut low = 1;
    while low < SPAN {
        jumps[low] = walk(low as u32);
        low += 1;
    }
    jumps
};

const fn walk(low: u32) -> Jump {
    let mut jump = Jump {
        factor: 1,
        addend: low,
        odd: 0,
        crest_odd: 0,
        crest_halvings: 0,
    };
    let mut halvings = 0;
    let mut highest = 0;
    while halvings < BITS {
        if jump.addend % 2 == 1 {
            jump.addend = 3 * jump.addend + 1;
            jump.factor *= 3;
            jump.odd += 1;
            let growth = (jump.factor as u64) << (BITS - halvings);
            if growth > highest {
                highest = growth;
                jump.crest_odd = jump.odd;
                jump.crest_halvings = halvings as u8;
            }
        }
        jump.addend /= 2;
        halvings += 1;
    }
    jump
}
