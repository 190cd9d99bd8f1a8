//! Which deals make a good game against the bot: those in which the person can force a win, but has to think.

use rayon::prelude::*;

use super::lists::all_deals;
use crate::games::chase::cards::{CardsJudge, Habit};
use crate::games::chase::judge::Judge;
use crate::games::game::Seat;
use crate::rules::cards::{Deal, Solver};
use crate::rules::solver::Verdict;

/// How many moves of both sides the win may take. Any shorter is too easy, and a person would not find any
/// longer.
const MIN_LENGTH: u16 = 7;
const MAX_LENGTH: u16 = 16;

/// Returns the seat that can force a win from `deal`, if the win is of a good length and cannot be had by
/// following a [`Habit`].
fn winner_if_suitable(deal: Deal) -> Option<Seat> {
    let winner = match Solver::default().look_ahead(deal.position(), MAX_LENGTH) {
        Verdict::Wins(MIN_LENGTH..) => Seat(0),
        Verdict::Loses(MIN_LENGTH..) => Seat(1),
        _ => return None,
    };
    let mut habits = Habit::ALL.into_iter();
    if habits.any(|habit| wins(habit, deal, winner)) {
        return None;
    }
    Some(winner)
}

/// Whether a player in `seat` who follows `habit` wins from `deal`, against the best defence.
fn wins(habit: Habit, deal: Deal, seat: Seat) -> bool {
    let mut judge = CardsJudge::new(deal);
    let mut steps = Vec::new();
    loop {
        judge.play_up_to_choice(&mut steps, seat);
        let Some(chosen) = habit.choose(judge.play(&steps).position()) else {
            return judge.number(&steps) == 1 && Seat::making(steps.len()) != seat;
        };
        steps.push(chosen.card);
        if !matches!(judge.verdict(&steps), Verdict::Loses(_)) {
            return false;
        }
    }
}

/// Returns the deals for a person who moves first, and then those for a person who moves second.
pub fn won_deals() -> [Vec<Deal>; 2] {
    suitable_among(all_deals())
}

fn suitable_among(deals: Vec<Deal>) -> [Vec<Deal>; 2] {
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
    use crate::games::chase::cards::dealing::{LOST_DEALS, RANKED_DEALS, WON_DEALS};
    use crate::self_play::lists::without_leaks;

    #[test]
    fn the_lists_hold_just_the_suitable_deals_of_a_start() {
        let of_27 = |mut deals: Vec<Deal>| {
            deals.retain(|deal| deal.start == 27);
            deals
        };
        let listed = [WON_DEALS, LOST_DEALS]
            .map(|list| of_27(list.lines().filter_map(Deal::parse).collect()));
        let ranked = Vec::from_iter(RANKED_DEALS.lines().filter_map(Deal::parse));
        let suitable = suitable_among(of_27(all_deals()));
        assert_eq!(listed, suitable.map(|deals| without_leaks(deals, &ranked)));
    }
}
