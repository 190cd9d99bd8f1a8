//! A move in the games where the player chooses: 3n plus an odd offset, then halve until odd.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The offset, which is stored. It prints as `3n−5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub i8);

impl Step {
    pub const PLAIN: Step = Step(1);

    /// The even number before the halving. `None` past 128 bits; a game stays under 72.
    pub fn raise(self, n: u128) -> Option<u128> {
        n.checked_mul(3)?
            .checked_add_signed(self.0.into())
            .filter(|&even| even > 0)
    }

    /// The odd number that this step leads to.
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
