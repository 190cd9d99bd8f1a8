//! Ways to play without thinking. A deal or a puzzle that one of them wins is not used.

use crate::rules::cards::{Move, Position, solver};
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

    /// Chooses this habit's move from `position`. Every habit makes 1 when it can, and avoids the moves that
    /// the board warns of unless there is no other. Returns `None` if the game is over.
    pub fn choose(self, position: Position) -> Option<Move> {
        let mut moves: Vec<Move> = position.moves().collect();
        match self {
            Habit::Smallest => {}
            Habit::Largest => moves.reverse(),
            Habit::PlainFirst => moves.sort_by_key(|open| open.card != Step::PLAIN),
            Habit::PlainLast => moves.sort_by_key(|open| open.card == Step::PLAIN),
        }
        let winning = moves.iter().find(|open| open.next.is_at_one());
        let safe = moves.iter().find(|open| !open.next.wins_unopposed());
        winning.or(safe).or(moves.first()).copied()
    }

    /// Whether a player who follows this habit from `position` keeps a proved win at every move to the end of
    /// the game, against the best defence.
    pub fn converts(self, mut position: Position) -> bool {
        while let Some(chosen) = self.choose(position) {
            if !solver::is_lost(chosen.next) {
                return false;
            }
            match solver::best_card(chosen.next) {
                Some(defence) => position = chosen.next.after(defence),
                None => return true,
            }
        }
        false
    }
}
