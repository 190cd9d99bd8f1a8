//! A position, and the moves from it.

use serde::{Deserialize, Serialize};

use super::hand::Hand;
use crate::rules::step::Step;

/// The game is drawn once the two sides together have made this number of moves.
pub const MAX_MOVES: u16 = 40;

/// The rule by which the 3n+1 card is played. The variants' names are stored, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    /// 3n+1 is a card like the others.
    FourCards,
    /// The old rule, for stored games and puzzles that began under it. 3n+1 is never laid aside,
    /// so nothing is picked up, and there is no draw.
    PlainIsFree,
}

/// The state of a game with cards between two moves. If `number` is 1, the player to move has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub number: u64,
    /// The hand of the player to move.
    pub mover: Hand,
    pub waiter: Hand,
    pub rule: Rule,
    /// How many moves are left until the game is drawn, or `None` under a rule that has no draw.
    pub moves_left: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub card: Step,
    pub next: Position,
}

impl Position {
    pub fn is_at_one(self) -> bool {
        self.number == 1
    }

    pub fn is_over(self) -> bool {
        self.is_at_one() || self.moves_left == Some(0)
    }

    /// Returns the position after the player to move has played `card`. The arithmetic is that of
    /// [`Step::apply`], but in 64 bits for speed. Tests show that no game can reach a number that overflows
    /// them.
    pub fn after(self, card: Step) -> Position {
        let is_free = self.rule == Rule::PlainIsFree && card == Step::PLAIN;
        let hand = if is_free {
            self.mover
        } else {
            self.mover.lay_aside(card)
        };
        Position {
            number: self.landing(card),
            mover: self.waiter,
            waiter: hand,
            rule: self.rule,
            moves_left: self.moves_left.map(|left| left.saturating_sub(1)),
        }
    }

    fn landing(self, card: Step) -> u64 {
        let even = self.raise(card);
        even.wrapping_shr(even.trailing_zeros())
    }

    fn raise(self, card: Step) -> u64 {
        let tripled = self.number.wrapping_mul(3);
        tripled.wrapping_add_signed(card.0.into())
    }

    pub fn wins_at_once(self) -> bool {
        let mut cards = self.mover.held.cards();
        !self.is_over() && cards.any(|card| self.raise(card).is_power_of_two())
    }

    /// Whether the player to move can make 1 before the other player next has a choice of cards. The board
    /// warns of a move that leaves the opponent such a win.
    pub fn wins_unopposed(self) -> bool {
        self.moves().any(|open| match open.next.forced_card() {
            Some(last) => open.next.after(last).wins_unopposed(),
            None => open.next.is_at_one(),
        })
    }

    /// Whether this position has the same number and the same two hands as `earlier`. The turn needs no check
    /// of its own, because the cards that are held show whose turn it is.
    pub fn repeats(self, earlier: Position) -> bool {
        (self.number, self.mover, self.waiter) == (earlier.number, earlier.mover, earlier.waiter)
    }

    /// Returns the only card of the player to move, which is played for them. Returns `None` if they have a
    /// choice, or if the game is over.
    pub fn forced_card(self) -> Option<Step> {
        if self.is_over() || self.mover.held.count() > 1 {
            return None;
        }
        self.mover.held.cards().next()
    }

    /// Returns the moves that the player to move can make, sorted by the number that they lead to, smallest
    /// first. There are none if the game is over.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        // The solver spends most of its time here, and often needs only the first move. So the cards are
        // sorted in an array, and each position is made only when it is asked for.
        let mut cards = [(0, Step::PLAIN); 4];
        let mut count = 0;
        if !self.is_over() {
            for card in self.mover.held.cards().take(cards.len()) {
                cards[count] = (self.landing(card), card);
                count += 1;
            }
        }
        cards[..count].sort_by_key(|&(landing, _)| landing);
        cards.into_iter().take(count).map(move |(_, card)| Move {
            card,
            next: self.after(card),
        })
    }
}
