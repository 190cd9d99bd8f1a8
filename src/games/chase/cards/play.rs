//! A deal and the moves made on it. A match and the daily puzzle both hold one.

use serde::{Deserialize, Serialize};

use crate::games::game::{IllegalMove, Seat};
use crate::rules::cards::{Deal, Hand, Position};
use crate::rules::step::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub deal: Deal,
    /// The cards that both sides have played, in order, including the forced last cards.
    pub steps: Vec<Step>,
}

impl Play {
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            steps: Vec::new(),
        }
    }

    /// Returns every position of the game in order, from the deal to the current one.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.deal.position()), move |position| {
            Some(position.after(*steps.next()?))
        })
    }

    pub fn position(&self) -> Position {
        self.positions().last().unwrap_or(self.deal.position())
    }

    pub fn path(&self) -> Vec<u128> {
        self.positions()
            .map(|position| position.number.into())
            .collect()
    }

    /// Counts how often `position` has come up in the game so far.
    pub fn times_seen(&self, position: Position) -> usize {
        self.positions()
            .filter(|&seen| position.repeats(seen))
            .count()
    }

    pub fn is_drawn_by_repetition(&self) -> bool {
        self.times_seen(self.position()) >= 3
    }

    pub fn turn(&self) -> Seat {
        Seat::making(self.steps.len())
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        let position = self.position();
        if seat == self.turn() {
            position.mover
        } else {
            position.waiter
        }
    }

    /// Returns the card on the move button with the index `place`.
    pub fn option(&self, place: usize) -> Result<Step, IllegalMove> {
        let held = self.position().mover.held;
        held.cards().nth(place).ok_or(IllegalMove)
    }

    /// Plays `card`. Then, for as long as the player to move holds only one card, plays that card for them.
    pub fn push(&mut self, card: Step) {
        self.steps.push(card);
        while let Some(forced) = self.position().forced_card() {
            self.steps.push(forced);
        }
    }
}
