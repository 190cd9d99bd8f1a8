//! A search of every line of play, for a game of choice or cards. It solves cards exactly, because such a game
//! ends after 40 moves.
//!
//! The search remembers what it has proved and disproved about each position, because lines often meet again,
//! and because a review asks about one position after another of the same game. Trying the smallest number
//! first keeps the defender among small numbers, where lines meet most often.
//!
//! A position that has come up twice is a draw the next time, so no proof may pass through one. Other
//! positions need no such care, because a quickest win never visits a position twice.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::solver::Verdict;

/// Stands for no limit on the moves of a game, or on how far a search looks.
pub const NO_LIMIT: u16 = u16::MAX;
/// A search of at most this number of moves is not cached, because repeating it is quicker than looking the
/// answer up.
const TOO_SHORT_TO_REMEMBER: u16 = 3;

/// A position in a game of choice or cards. Two positions that compare equal count as the same for the draw
/// by repetition.
pub trait Searchable: Copy + Eq + Hash {
    /// Whether the number is 1, which means that the player to move has lost.
    fn is_at_one(self) -> bool;

    fn wins_at_once(self) -> bool;

    /// Returns the position after each possible move, beginning with the move that is likeliest to win.
    fn children(self) -> impl Iterator<Item = Self>;
}

/// What is known of how many moves a forced win from one position takes.
#[derive(Clone, Copy)]
struct WinBounds {
    too_few: u16,
    enough: Option<u16>,
}

pub struct Search<N> {
    /// The positions that have come up twice. What `known` says is true only while this list stays the same.
    draws: Vec<N>,
    known: FxHashMap<N, WinBounds>,
}

impl<N> Default for Search<N> {
    fn default() -> Self {
        Self {
            draws: Vec::new(),
            known: FxHashMap::default(),
        }
    }
}

impl<N: Searchable> Search<N> {
    /// Returns the verdict for the player to move at `root`, to which the positions in `earlier` have led. The
    /// game is drawn after `moves_left` more moves. The search looks `horizon` moves ahead, so the verdict can
    /// be [`Verdict::Unknown`] only if that is less than `moves_left`.
    pub fn verdict(&mut self, earlier: &[N], root: N, moves_left: u16, horizon: u16) -> Verdict {
        if root.is_at_one() {
            return Verdict::Loses(0);
        }
        self.note_draws(earlier);
        if self.draws.contains(&root) {
            return Verdict::Draw;
        }
        let depth = moves_left.min(horizon);
        // A game with no limit on its moves has no full depth, and is searched ever deeper until someone wins.
        if depth == NO_LIMIT {
            return self.quickest_win(root, depth);
        }
        // Most of the work is in showing that nobody wins, so that is tried first, and only at the full depth.
        if depth > 0 && (self.wins_within(root, depth) || self.loses_within(root, depth)) {
            return self.quickest_win(root, depth);
        }
        if depth < moves_left {
            return Verdict::Unknown;
        }
        Verdict::Draw
    }

    /// Finds the length of the win that one of the players has within `depth` moves of `root`.
    fn quickest_win(&mut self, root: N, depth: u16) -> Verdict {
        for moves in 1..=depth {
            let is_movers = moves % 2 == 1;
            if is_movers && self.wins_within(root, moves) {
                return Verdict::Wins(moves);
            }
            if !is_movers && self.loses_within(root, moves) {
                return Verdict::Loses(moves);
            }
        }
        Verdict::Unknown
    }

    fn note_draws(&mut self, history: &[N]) {
        let mut draws = Vec::new();
        for (place, node) in history.iter().enumerate() {
            if history[..place].contains(node) {
                draws.push(*node);
            }
        }
        if draws != self.draws {
            self.draws = draws;
            self.known.clear();
        }
    }

    fn has_winning_move(&mut self, node: N, moves: u16) -> bool {
        if node.wins_at_once() {
            return true;
        }
        moves > 2
            && node
                .children()
                .any(|next| self.loses_within(next, moves - 1))
    }

    fn loses_within(&mut self, node: N, moves: u16) -> bool {
        if moves < 2 || self.draws.contains(&node) || node.wins_at_once() {
            return false;
        }
        node.children()
            .all(|next| self.wins_within(next, moves - 1))
    }

    fn wins_within(&mut self, node: N, moves: u16) -> bool {
        if self.draws.contains(&node) {
            return false;
        }
        if moves <= TOO_SHORT_TO_REMEMBER {
            return self.has_winning_move(node, moves);
        }
        let unknown = WinBounds {
            too_few: 0,
            enough: None,
        };
        let bounds = self.known.get(&node).copied().unwrap_or(unknown);
        if moves <= bounds.too_few {
            return false;
        }
        if bounds.enough.is_some_and(|enough| moves >= enough) {
            return true;
        }
        let wins = self.has_winning_move(node, moves);
        let bounds = self.known.entry(node).or_insert(unknown);
        if wins {
            bounds.enough = Some(bounds.enough.map_or(moves, |enough| enough.min(moves)));
        } else {
            bounds.too_few = bounds.too_few.max(moves);
        }
        wins
    }
}
