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

    /// The numbers above 1 from which this step makes 1, in order.
    pub fn wins_from(self) -> impl Iterator<Item = u128> {
        let tripled = (1..u128::BITS)
            .filter_map(move |power| (1u128 << power).checked_add_signed((-self.0).into()));
        tripled
            .filter(|&tripled| tripled % 3 == 0 && tripled > 3)
            .map(|tripled| tripled / 3)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_that_win_at_once_are_those_that_a_search_finds() {
        for step in (-7..=9).step_by(2).map(Step) {
            let found = (3..5000).step_by(2).filter(|&n| step.apply(n) == Some(1));
            assert!(
                found.eq(step.wins_from().take_while(|&n| n < 5000)),
                "{step}"
            );
        }
    }
}
