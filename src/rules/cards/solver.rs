//! Who can force a win from a position with cards, and how soon.
//!
//! The search is depth-first and stops at the first win. A hand can be played in only 24 orders, so
//! a few thousand positions settle the next 16 moves, and nothing needs to be remembered. A game can
//! go round in circles, so past that horizon nothing is claimed.

use super::old_rule;
use super::position::{Move, Position, Rule};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

/// In moves of both sides.
pub const HORIZON: u16 = 16;

/// For the player to move, if the winner hurries and the loser delays.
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

/// The quickest wins, or else the longest resistance, the smallest number first.
/// A quickest win brings the end nearer, so it stays within the horizon.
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

/// The first of the best cards.
pub fn best_card(position: Position) -> Option<Step> {
    best_moves(position).first().map(|best| best.card)
}

/// The moves of a perfect game from here, each the first of the best.
pub fn best_line(mut position: Position) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let best = *best_moves(position).first()?;
        position = best.next;
        Some(best)
    })
}
