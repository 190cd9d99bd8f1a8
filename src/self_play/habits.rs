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

    /// It takes a win at once, and heeds the board's warnings if it can.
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

    /// Whether it keeps a proved win from here to the end, against the best defence.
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
