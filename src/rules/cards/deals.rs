//! Which deals make a good game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::position::{Hand, Position};
use super::solver::{HORIZON, Solver};

/// The odd numbers among these.
pub const STARTS: RangeInclusive<u64> = 7..=99;
const FAIR_LENGTH: RangeInclusive<u8> = 7..=HORIZON;
const FAIR_CEILING: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub start: u64,
    /// The first player's, and then the second's.
    pub hands: [Hand; 2],
}

impl Deal {
    pub fn all_from(start: u64) -> impl Iterator<Item = Deal> {
        Hand::all().flat_map(move |first| {
            Hand::all().map(move |second| Deal {
                start,
                hands: [first, second],
            })
        })
    }

    pub fn position(self) -> Position {
        Position {
            number: self.start,
            hands: self.hands,
        }
    }

    /// Whether it is fair, and has this result. That is quicker to rule out than its length is to find.
    pub fn is_fair_with(self, first_player_wins: bool, solver: &mut Solver) -> bool {
        let has_result = if first_player_wins {
            solver.wins_within(self.position(), HORIZON - 1)
        } else {
            solver.loses_within(self.position(), HORIZON)
        };
        has_result && self.fair_length(solver).is_some()
    }

    /// The length of its perfect game, if that is neither short nor long and its numbers stay small.
    pub fn fair_length(self, solver: &mut Solver) -> Option<u8> {
        let length = solver
            .length(self.position())
            .filter(|length| FAIR_LENGTH.contains(length))?;
        solver
            .best_line(self.position())
            .all(|(_, next)| next.number < FAIR_CEILING)
            .then_some(length)
    }
}
