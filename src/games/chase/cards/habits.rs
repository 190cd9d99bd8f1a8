//! Ways to play without thinking. A deal or a puzzle that one of them wins is not used.

use crate::rules::cards::{Move, Position};
use crate::rules::step::Step;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Smallest,
    Largest,
    PlainFirst,
    PlainLast,
}

impl Habit {
    pub const ALL: [Habit; 4] = [
        Habit::Smallest,
        Habit::Largest,
        Habit::PlainFirst,
        Habit::PlainLast,
    ];

    /// Returns the moves from `position`, beginning with the one that this habit plays. Every habit makes 1
    /// when it can, and leaves the moves that the board warns of until last.
    pub fn preferences(self, position: Position) -> Vec<Move> {
        let mut moves: Vec<Move> = position.moves().collect();
        match self {
            Habit::Smallest => {}
            Habit::Largest => moves.reverse(),
            Habit::PlainFirst => moves.sort_by_key(|open| open.card != Step::PLAIN),
            Habit::PlainLast => moves.sort_by_key(|open| open.card == Step::PLAIN),
        }
        moves.sort_by_key(|open| (!open.next.is_at_one(), open.next.wins_unopposed()));
        moves
    }

    /// Chooses this habit's move from `position`. Returns `None` if the game is over.
    #[cfg(any(test, feature = "self-play"))]
    pub fn choose(self, position: Position) -> Option<Move> {
        self.preferences(position).first().copied()
    }
}
