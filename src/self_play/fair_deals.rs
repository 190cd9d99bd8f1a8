//! Which deals make a good game.

use super::habits::Habit;
use crate::games::game::Seat;
use crate::rules::cards::{CardSet, Deal, STARTS, solver};
use crate::rules::solver::Verdict;

const MIN_LENGTH: u16 = 7;

/// Returns the seat that can force a win from `deal`, or `None` if the deal is not fair. A deal is fair if
/// the win is proved, takes at least `MIN_LENGTH` moves, and cannot be had by following a `Habit`.
fn winner_if_fair(deal: Deal) -> Option<Seat> {
    let start = deal.position();
    let (winner, winners_first_turn) = match solver::verdict(start) {
        Verdict::Wins(MIN_LENGTH..) => (Seat(0), start),
        Verdict::Loses(MIN_LENGTH..) => (Seat(1), start.after(solver::best_card(start)?)),
        _ => return None,
    };
    let mut habits = Habit::ALL.into_iter();
    if habits.any(|habit| habit.converts(winners_first_turn)) {
        return None;
    }
    Some(winner)
}

/// Returns the fair deals with this `start`, one to a line: first those that the first player wins, and then
/// those that the first player loses.
fn lists_from(start: u64) -> [String; 2] {
    let mut lists = [String::new(), String::new()];
    for first in CardSet::all_triples() {
        for second in CardSet::all_triples() {
            let deal = Deal::new(start, [first, second]);
            if let Some(winner) = winner_if_fair(deal) {
                lists[winner.0] += &format!("{deal}\n");
            }
        }
    }
    lists
}

/// The fair deals that are won for the first player, and those that are lost.
pub fn deal_lists() -> [String; 2] {
    let mut all_won = String::new();
    let mut all_lost = String::new();
    for start in STARTS.step_by(2) {
        let [won, lost] = lists_from(start);
        all_won += &won;
        all_lost += &lost;
    }
    [all_won, all_lost]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::chase::cards::dealing::{LOST_DEALS, WON_DEALS};

    #[test]
    fn every_listed_deal_has_its_result_and_is_listed_once() {
        let mut seen = HashSet::new();
        for line in WON_DEALS.lines() {
            let position = Deal::parse(line).unwrap().position();
            assert!(solver::wins_within(position, solver::HORIZON), "{line}");
            assert!(seen.insert(line), "{line}");
        }
        for line in LOST_DEALS.lines() {
            assert!(
                solver::is_lost(Deal::parse(line).unwrap().position()),
                "{line}"
            );
            assert!(seen.insert(line), "{line}");
        }
        assert!(seen.len() > 8000);
    }

    #[test]
    fn the_lists_hold_just_the_fair_deals_of_a_start() {
        let listed = [WON_DEALS, LOST_DEALS].map(|list| {
            let lines = list.lines().filter(|line| line.starts_with("27,"));
            String::from_iter(lines.map(|line| format!("{line}\n")))
        });
        assert_eq!(listed, lists_from(27));
    }
}
