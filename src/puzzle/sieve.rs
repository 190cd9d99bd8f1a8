//! Picks out the positions that are worth the solver's time in the search for a puzzle.
//!
//! The sieve sees only wins in which the opponent can never reach a large number. Such games have few positions,
//! so it is several times as quick as the solver. It may miss a win, which costs only another try.

use rustc_hash::FxHashMap;

use crate::rules::cards::Position;

/// The largest number that the opponent may be able to make.
const MAX_REPLY: u64 = 99;

/// Remembers whether each position is won within a number of the player's own moves.
#[derive(Default)]
pub struct Sieve(FxHashMap<(Position, u16), bool>);

impl Sieve {
    /// Whether the quickest win that the sieve can see takes exactly `moves` of the player's own.
    pub fn may_win_in(&mut self, position: Position, moves: u16) -> bool {
        self.wins_within(position, moves) && !self.wins_within(position, moves - 1)
    }

    fn wins_within(&mut self, position: Position, moves: u16) -> bool {
        if position.wins_at_once() {
            return true;
        }
        if moves <= 1 {
            return false;
        }
        if let Some(&known) = self.0.get(&(position, moves)) {
            return known;
        }
        let wins = after_each_card(position).any(|next| self.loses_within(next, moves - 1));
        self.0.insert((position, moves), wins);
        wins
    }

    fn loses_within(&mut self, position: Position, moves: u16) -> bool {
        after_each_card(position).all(|next| !next.is_at_one() && next.number <= MAX_REPLY)
            && after_each_card(position).all(|next| self.wins_within(next, moves))
    }
}

fn after_each_card(position: Position) -> impl Iterator<Item = Position> {
    let cards = position.mover.held.cards();
    cards.map(move |card| position.after(card))
}
