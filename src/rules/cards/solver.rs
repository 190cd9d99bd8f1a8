//! Who wins a position with cards, and how soon.
//!
//! Cards run out, and the plain Chase from any number that they can reach ends at 1. So no position
//! repeats, and a depth-first search is exact. It stays small because it tries the smallest number
//! first and stops at the first win.

use rustc_hash::FxHashMap;

use super::position::Position;
use crate::rules::step::Step;

/// How soon a game ends is worked out up to this many moves of both sides.
pub const HORIZON: u8 = 16;

/// Remembers what it has found, so one solver should serve one game or one deal.
#[derive(Default)]
pub struct Solver {
    verdicts: FxHashMap<Position, bool>,
    bounds: FxHashMap<Position, Bounds>,
}

/// What is known about how soon the player to move can win.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

impl Solver {
    /// Whether the player to move wins under perfect play, however long it takes.
    pub fn wins(&mut self, position: Position) -> bool {
        if let Some(&known) = self.verdicts.get(&position) {
            return known;
        }
        let wins = position.moves().any(|(_, next)| !self.wins(next));
        self.verdicts.insert(position, wins);
        wins
    }

    /// The moves left if the winner hurries and the loser delays: odd if the player to move wins.
    /// `None` past the horizon.
    pub fn length(&mut self, position: Position) -> Option<u8> {
        (0..=HORIZON).find(|&moves| match moves % 2 {
            0 => self.loses_within(position, moves),
            _ => self.wins_within(position, moves),
        })
    }

    /// The quickest wins, or else the longest resistance, the smallest number first.
    /// Past the horizon, all moves with the same result are equal.
    pub fn best_steps(&mut self, position: Position) -> Vec<Step> {
        let length = self.length(position);
        let wins = length.map_or_else(|| self.wins(position), |moves| moves % 2 == 1);
        let is_best = |&(_, next): &(Step, Position)| match (wins, length) {
            (true, Some(moves)) => self.loses_within(next, moves - 1),
            (true, None) => !self.wins(next),
            (false, Some(moves)) => !self.wins_within(next, moves.saturating_sub(3)),
            (false, None) => !self.wins_within(next, HORIZON - 1),
        };
        position
            .moves()
            .filter(is_best)
            .map(|(step, _)| step)
            .collect()
    }

    /// The steps of a perfect game from here, each the first of the best.
    pub fn best_line(&mut self, mut position: Position) -> impl Iterator<Item = (Step, Position)> {
        std::iter::from_fn(move || {
            let step = *self.best_steps(position).first()?;
            position = position.after(step);
            Some((step, position))
        })
    }

    pub fn wins_within(&mut self, position: Position, moves: u8) -> bool {
        if moves <= 1 {
            return moves == 1 && position.wins_at_once();
        }
        let mut bounds = self.bounds.get(&position).copied().unwrap_or(Bounds {
            too_few: 0,
            enough: u8::MAX,
        });
        if bounds.too_few < moves && moves < bounds.enough {
            let wins = position
                .moves()
                .any(|(_, next)| self.loses_within(next, moves - 1));
            if wins {
                bounds.enough = moves;
            } else {
                bounds.too_few = moves;
            }
            self.bounds.insert(position, bounds);
        }
        moves >= bounds.enough
    }

    pub fn loses_within(&mut self, position: Position, moves: u8) -> bool {
        position
            .moves()
            .all(|(_, next)| self.wins_within(next, moves.saturating_sub(1)))
    }

    #[cfg(test)]
    pub fn positions_held(&self) -> usize {
        self.verdicts.len() + self.bounds.len()
    }
}
