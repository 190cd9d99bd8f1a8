//! The moves of Conway's "Beans Don't Talk", also known as Althöfer's 3n±1 game.

use serde::{Deserialize, Serialize};

use super::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    Minus,
    Plus,
}

impl Pick {
    pub const BOTH: [Pick; 2] = [Pick::Minus, Pick::Plus];

    pub fn step(self) -> Step {
        match self {
            Pick::Minus => Step(-1),
            Pick::Plus => Step::PLAIN,
        }
    }

    /// Returns the odd number that this move leads to from `n`, or `None` if the arithmetic overflows.
    pub fn apply(self, n: u128) -> Option<u128> {
        self.step().apply(n)
    }

    pub fn other(self) -> Pick {
        match self {
            Pick::Minus => Pick::Plus,
            Pick::Plus => Pick::Minus,
        }
    }
}

/// Returns the move that leads from `n` to the smaller number. Of 3n−1 and 3n+1, that is the one that is
/// divisible by 4.
pub fn smaller(n: u128) -> Pick {
    if n % 4 == 1 { Pick::Plus } else { Pick::Minus }
}

pub fn wins_at_once(n: u128) -> bool {
    smaller(n).apply(n) == Some(1)
}

/// Returns the move that a simple rule of thumb makes from `n`: take the smaller number, unless that lets the
/// opponent win at once.
pub fn rule_of_thumb(n: u128) -> Pick {
    let pick = smaller(n);
    let hands_over = pick
        .apply(n)
        .is_some_and(|next| next != 1 && wins_at_once(next));
    if hands_over { pick.other() } else { pick }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_halves_until_odd() {
        assert_eq!(Pick::BOTH.map(|pick| pick.apply(15)), [Some(11), Some(23)]);
        assert_eq!(Pick::BOTH.map(|pick| pick.apply(5)), [Some(7), Some(1)]);
        assert_eq!(Pick::Plus.apply(u128::MAX), None);
    }

    #[test]
    fn the_rule_of_thumb_takes_the_smaller_number_unless_it_loses_at_once() {
        assert!(
            (3..999)
                .step_by(2)
                .all(|n| smaller(n).apply(n) < smaller(n).other().apply(n))
        );
        assert_eq!(
            [5, 15, 17].map(|n| rule_of_thumb(n).apply(n)),
            [Some(1), Some(23), Some(13)]
        );
    }
}
