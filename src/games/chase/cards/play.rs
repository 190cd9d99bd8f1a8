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

    pub fn turn(&self) -> Seat {
        Seat::making(self.steps.len())
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        let [movers, others] = self.position().hands;
        if seat == self.turn() { movers } else { others }
    }

    /// The step on the move button at this place.
    pub fn option(&self, place: usize) -> Result<Step, IllegalMove> {
        self.hand(self.turn()).steps().nth(place).ok_or(IllegalMove)
    }

    /// Makes a move, and then the moves of anyone who has no cards left to choose from.
    pub fn push(&mut self, step: Step) {
        self.steps.push(step);
        let mut position = self.position();
        while position.hands[0].is_empty() && !position.is_over() {
            self.steps.push(Step::PLAIN);
            position = position.after(Step::PLAIN);
        }
    }
}
