//! A move in the games where the player chooses: 3n plus an odd offset, then halve until odd.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A move, held and stored as the offset that it adds to 3n. `Step(-5)` prints as `3n−5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub i8);

impl Step {
    pub const PLAIN: Step = Step(1);

    /// Returns 3n plus the offset, which is the even number before the halving. Returns `None` if that is not
    /// positive or overflows 128 bits. The numbers of a game stay under 72 bits.
    pub fn raise(self, n: u128) -> Option<u128> {
        n.checked_mul(3)?
            .checked_add_signed(self.0.into())
            .filter(|&even| even > 0)
    }

    /// Returns the odd number that this step leads to from `n`, or `None` where `raise` returns `None`.
    pub fn apply(self, n: u128) -> Option<u128> {
        self.raise(n).map(|even| even >> even.trailing_zeros())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "3n{}{}",
            if self.0 < 0 { '−' } else { '+' },
            self.0.unsigned_abs()
        )
    }
}
