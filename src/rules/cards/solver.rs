//! Works out exactly who can force a win from a position with cards, and how soon.

use super::position::Position;
use crate::rules::search::{NO_LIMIT, Search, Searchable};
use crate::rules::solver::Verdict;

/// A solver remembers what it has found, so one solver is quicker at several positions with the same hands than a
/// new solver for each.
#[derive(Default)]
pub struct Solver(Search<Untimed>);

impl Solver {
    /// Returns the verdict for the player to move at `position`, to which the positions in `earlier` have led.
    /// The winner is taken to win as quickly as possible, and the loser to hold out for as long as possible.
    /// The verdict is never [`Verdict::Unknown`].
    pub fn verdict(&mut self, earlier: &[Position], position: Position) -> Verdict {
        let earlier = Vec::from_iter(earlier.iter().copied().map(Untimed::of));
        let root = Untimed::of(position);
        self.0
            .verdict(&earlier, root, moves_left(position), NO_LIMIT)
    }

    /// Returns what a player who looks only `moves` moves ahead can tell of `position`. Any earlier positions
    /// are left out of account.
    pub fn look_ahead(&mut self, position: Position, moves: u16) -> Verdict {
        let root = Untimed::of(position);
        self.0.verdict(&[], root, moves_left(position), moves)
    }
}

/// The old rule has no limit on the moves. The search ends all the same, because the cards run out, and
/// playing only 3n+1 leads to 1 from any number that such a game can reach.
fn moves_left(position: Position) -> u16 {
    position.moves_left.unwrap_or(NO_LIMIT)
}

/// A position whose [`moves_left`] has been cleared, so that it compares equal when it comes up again later in
/// the game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Untimed(Position);

impl Untimed {
    fn of(position: Position) -> Self {
        Untimed(Position {
            moves_left: None,
            ..position
        })
    }
}

impl Searchable for Untimed {
    fn is_at_one(self) -> bool {
        self.0.is_at_one()
    }

    fn wins_at_once(self) -> bool {
        self.0.wins_at_once()
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.0.moves().map(|open| Untimed(open.next))
    }
}
