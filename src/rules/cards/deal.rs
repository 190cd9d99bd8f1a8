//! Where a game or a puzzle begins.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::hand::{CardSet, Hand};
use super::position::{MAX_MOVES, Position, Rule};

/// A game starts at an odd number among these.
pub const STARTS: RangeInclusive<u64> = 7..=99;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub start: u64,
    /// The three cards beside 3n+1: the first player's, and then the second's.
    pub hands: [CardSet; 2],
    /// Those that are already laid aside, in a puzzle.
    pub spent: [CardSet; 2],
    pub rule: Rule,
}

impl Deal {
    pub fn new(start: u64, hands: [CardSet; 2]) -> Deal {
        Deal {
            start,
            hands,
            spent: Default::default(),
            rule: Rule::FourCards,
        }
    }

    /// Reads a line of a list in `assets`: the start, both hands, and the spent cards of each.
    /// A card is its offset, as in `27,-7 3 5,-1 7 9,1,7`.
    pub fn parse(line: &str) -> Option<Deal> {
        let fields: Vec<&str> = line.split(',').collect();
        let [start, first, second, first_spent, second_spent] = fields[..] else {
            return None;
        };
        Some(Deal {
            start: start.parse().ok()?,
            hands: [CardSet::parse(first)?, CardSet::parse(second)?],
            spent: [CardSet::parse(first_spent)?, CardSet::parse(second_spent)?],
            rule: Rule::FourCards,
        })
    }

    pub fn position(self) -> Position {
        let moves_left = match self.rule {
            Rule::FourCards => Some(MAX_MOVES),
            Rule::PlainIsFree => None,
        };
        Position {
            number: self.start,
            mover: Hand::new(self.hands[0], self.spent[0]),
            waiter: Hand::new(self.hands[1], self.spent[1]),
            rule: self.rule,
            moves_left,
        }
    }
}

/// As `parse` reads it.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start)?;
        for set in self.hands.into_iter().chain(self.spent) {
            let offsets: Vec<String> = set.cards().map(|card| card.0.to_string()).collect();
            write!(f, ",{}", offsets.join(" "))?;
        }
        Ok(())
    }
}
