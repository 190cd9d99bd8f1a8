//! Which deals make a good game against the bot: those in which the person can force a win, but has to think.

use std::collections::HashSet;

use rayon::prelude::*;

use super::habits::Habit;
use super::lists::all_deals;
use crate::daily::calendar::PUZZLES;
use crate::games::game::Seat;
use crate::rules::cards::{Deal, Solver};
use crate::rules::solver::Verdict;

/// How many moves of both sides the win may take. Any shorter is too easy, and a person would not find any
/// longer.
const MIN_LENGTH: u16 = 7;
const MAX_LENGTH: u16 = 16;

/// Returns the seat that can force a win from `deal`, if the win is of a good length and cannot be had by
/// following a `Habit`.
fn winner_if_suitable(deal: Deal) -> Option<Seat> {
    let winner = match Solver::default().look_ahead(deal.position(), MAX_LENGTH) {
        Verdict::Wins(MIN_LENGTH..) => Seat(0),
        Verdict::Loses(MIN_LENGTH..) => Seat(1),
        _ => return None,
    };
    let mut habits = Habit::ALL.into_iter();
    if habits.any(|habit| habit.wins(deal, winner)) {
        return None;
    }
    Some(winner)
}

/// Returns the deals for a person who moves first, and then those for a person who moves second.
pub fn won_deals() -> [Vec<Deal>; 2] {
    suitable_among(all_deals())
}

fn suitable_among(mut deals: Vec<Deal>) -> [Vec<Deal>; 2] {
    let puzzles: HashSet<&str> = PUZZLES.lines().collect();
    deals.retain(|deal| !puzzles.contains(deal.to_string().as_str()));
    let winners: Vec<Option<Seat>> = deals.par_iter().copied().map(winner_if_suitable).collect();
    let mut lists = [Vec::new(), Vec::new()];
    for (deal, winner) in deals.into_iter().zip(winners) {
        if let Some(seat) = winner {
            lists[seat.0].push(deal);
        }
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chase::cards::dealing::{LOST_DEALS, WON_DEALS};

    #[test]
    fn the_lists_hold_just_the_suitable_deals_of_a_start() {
        let of_27 = |mut deals: Vec<Deal>| {
            deals.retain(|deal| deal.start == 27);
            deals
        };
        let listed = [WON_DEALS, LOST_DEALS]
            .map(|list| of_27(list.lines().filter_map(Deal::parse).collect()));
        assert_eq!(listed, suitable_among(of_27(all_deals())));
    }
}
