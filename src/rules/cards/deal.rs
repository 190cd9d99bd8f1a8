//! The number and the hands with which a game or a puzzle begins.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::hand::{CardSet, Hand};
use super::position::{MAX_MOVES, Position, Rule};

/// The range of a game's starting number. Only the odd numbers in it are used.
pub const STARTS: RangeInclusive<u64> = 7..=99;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub start: u64,
    /// The three cards that each player is dealt besides 3n+1. The first player's come first.
    pub hands: [CardSet; 2],
    /// Each player's cards that are already laid aside at the start. Only a puzzle has any.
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

    /// Reads one line of a list of deals or puzzles in `assets`, such as `27,-7 3 5,-1 7 9,1,7`. The fields
    /// are the start, each player's hand, and each player's spent cards. A card is written as its offset, so
    /// `-7` is 3n−7. Returns `None` if the line is malformed.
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

/// Writes the deal in the format that [`Deal::parse`] reads.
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
