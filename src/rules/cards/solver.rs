//! Works out who can force a win from a position with cards, and how soon.
//!
//! The search is depth-first and stops at the first win. A hand can be played in only 24 orders, so a few
//! thousand positions settle the next 16 moves, and no results need to be cached. A game can go round in
//! circles, so the search claims nothing beyond those 16 moves (`HORIZON`).

use super::old_rule;
use super::position::{Move, Position, Rule};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

/// How far the solver looks ahead, counting the moves of both sides.
pub const HORIZON: u16 = 16;

/// Returns the verdict for the player to move, assuming that the winner wins as quickly as possible and the
/// loser holds out for as long as possible. The verdict is `Unknown` if neither can force a win within
/// `HORIZON`.
pub fn verdict(position: Position) -> Verdict {
    for moves in 0..=HORIZON {
        let is_movers = moves % 2 == 1;
        if is_movers && wins_within(position, moves) {
            return Verdict::Wins(moves);
        }
        if !is_movers && loses_within(position, moves) {
            return Verdict::Loses(moves);
        }
    }
    Verdict::Unknown
}

pub fn wins_within(position: Position, moves: u16) -> bool {
    match moves {
        0 => false,
        1 | 2 => position.wins_at_once(),
        _ => position
            .moves()
            .any(|open| loses_within(open.next, moves - 1)),
    }
}

pub fn loses_within(position: Position, moves: u16) -> bool {
    if position.is_over() {
        return position.is_at_one();
    }
    let left = moves.saturating_sub(1);
    position.moves().all(|open| wins_within(open.next, left))
}

/// Whether the player to move is proved to lose.
pub fn is_lost(position: Position) -> bool {
    match position.rule {
        Rule::FourCards => loses_within(position, HORIZON),
        Rule::PlainIsFree => !old_rule::wins(position),
    }
}

/// Returns all the equally best moves from `position`, the one to the smallest number first. These are the
/// quickest wins, or else the moves that are not proved to lose, or else the slowest losses.
///
/// A quickest win brings the end nearer, so the win is still within `HORIZON` at the player's next turn.
pub fn best_moves(position: Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    match verdict(position) {
        Verdict::Wins(length) => moves.retain(|open| loses_within(open.next, length - 1)),
        Verdict::Loses(length) => {
            let sooner = length.saturating_sub(3);
            moves.retain(|open| !wins_within(open.next, sooner));
        }
        Verdict::Unknown => {
            if position.rule == Rule::PlainIsFree && old_rule::wins(position) {
                moves.retain(|open| is_lost(open.next));
            } else {
                moves.retain(|open| !wins_within(open.next, HORIZON - 1));
            }
        }
    }
    moves
}

/// Returns the card of the first move in `best_moves`, or `None` if the game is over.
pub fn best_card(position: Position) -> Option<Step> {
    best_moves(position).first().map(|best| best.card)
}

/// Returns the moves of a perfect game from `position`, in which each side plays the first of its
/// `best_moves`.
pub fn best_line(mut position: Position) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let best = *best_moves(position).first()?;
        position = best.next;
        Some(best)
    })
}
