//! Picks a deal.

use fastrand::Rng;

use crate::rules::cards::{Deal, Hand, STARTS, Solver};

/// Any fair deal with this result for the first player is as likely as any other.
pub fn fair_deal(first_player_wins: bool, random: &mut Rng) -> Deal {
    let hands: Vec<Hand> = Hand::all().collect();
    // About one deal in eight passes.
    loop {
        let odd_start = random.u64(STARTS.start() - 1..=*STARTS.end()) | 1;
        let first = hands[random.usize(..hands.len())];
        let second = hands[random.usize(..hands.len())];
        let deal = Deal {
            start: odd_start,
            hands: [first, second],
        };
        if deal.is_fair_with(first_player_wins, &mut Solver::default()) {
            return deal;
        }
    }
}

/// A deal from this start, and whether it is fair. Where 3n+1 wins at once, none is.
pub fn deal_from(start: u64, first_player_wins: bool, random: &mut Rng) -> (Deal, bool) {
    let mut deals: Vec<Deal> = Deal::all_from(start).collect();
    let mut solver = Solver::default();
    random.shuffle(&mut deals);
    let fair = deals
        .iter()
        .find(|deal| deal.is_fair_with(first_player_wins, &mut solver));
    match fair {
        Some(&fair) => (fair, true),
        None => (deals[0], false),
    }
}
