//! The lists of deals in `assets`.

use super::level_deals::level_deals;
use super::won_deals::won_deals;
use crate::rules::cards::{CardSet, Deal, STARTS};

pub fn all_deals() -> Vec<Deal> {
    let mut deals = Vec::new();
    for start in STARTS.step_by(2) {
        for first in CardSet::all_triples() {
            for second in CardSet::all_triples() {
                deals.push(Deal::new(start, [first, second]));
            }
        }
    }
    deals
}

/// Chooses the deals, and returns each list's file name and contents.
pub fn deal_lists() -> [(&'static str, String); 4] {
    let [ranked, casual] = level_deals();
    let [won, lost] = won_deals();
    let text = |deals: Vec<Deal>| deals.iter().map(|deal| format!("{deal}\n")).collect();
    [
        ("ranked-deals.csv", text(ranked)),
        ("casual-deals.csv", text(casual)),
        ("won-deals.csv", text(won)),
        ("lost-deals.csv", text(lost)),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::daily::calendar::PUZZLES;
    use crate::games::chase::cards::dealing::{CASUAL_DEALS, LOST_DEALS, RANKED_DEALS, WON_DEALS};
    use crate::rules::cards::Solver;
    use crate::rules::solver::Verdict;
    use crate::self_play::level_deals::is_level;

    fn deals(list: &str) -> impl Iterator<Item = Deal> {
        list.lines().map(|line| Deal::parse(line).unwrap())
    }

    #[test]
    fn no_deal_is_listed_twice_or_is_a_daily_puzzle() {
        let mut seen: HashSet<String> = deals(PUZZLES).map(|deal| deal.to_string()).collect();
        for list in [RANKED_DEALS, CASUAL_DEALS, WON_DEALS, LOST_DEALS] {
            assert!(list.lines().count() >= 1000);
            for deal in deals(list) {
                assert!(seen.insert(deal.to_string()), "{deal}");
            }
        }
    }

    #[test]
    fn every_deal_between_people_is_level() {
        for deal in deals(RANKED_DEALS).chain(deals(CASUAL_DEALS)) {
            assert!(is_level(deal), "{deal}");
        }
    }

    #[test]
    fn every_deal_against_the_bot_is_won_for_the_person() {
        let verdict = |deal: Deal| Solver::default().look_ahead(deal.position(), 16);
        for deal in deals(WON_DEALS) {
            assert!(matches!(verdict(deal), Verdict::Wins(7..)), "{deal}");
        }
        for deal in deals(LOST_DEALS) {
            assert!(matches!(verdict(deal), Verdict::Loses(7..)), "{deal}");
        }
    }
}
