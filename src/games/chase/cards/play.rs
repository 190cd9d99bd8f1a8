//! A deal and the moves made on it. A match and the daily puzzle both hold one.

use serde::{Deserialize, Serialize};

use crate::games::game::{IllegalMove, Seat};
use crate::rules::cards::{Deal, Hand, Position};
use crate::rules::step::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub deal: Deal,
    /// Forced moves included.
    pub steps: Vec<Step>,
}

impl Play {
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            steps: Vec::new(),
        }
    }

    /// From the deal to the present.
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

    /// How often this position has come up so far.
    pub fn times_seen(&self, position: Position) -> usize {
        self.positions()
            .filter(|&seen| position.repeats(seen))
            .count()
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

    /// The card on the move button at this place.
    pub fn option(&self, place: usize) -> Result<Step, IllegalMove> {
        let held = self.position().mover.held;
        held.cards().nth(place).ok_or(IllegalMove)
    }

    /// Plays a card, and then the cards of anyone who has only one.
    pub fn push(&mut self, card: Step) {
        self.steps.push(card);
        while let Some(forced) = self.position().forced_card() {
            self.steps.push(forced);
        }
    }
}
