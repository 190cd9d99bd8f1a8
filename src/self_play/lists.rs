//! The lists of deals in `assets`.

use std::collections::HashSet;

use super::level_deals::level_deals;
use super::won_deals::won_deals;
use crate::daily::calendar::PUZZLES;
use crate::rules::cards::{CardSet, Deal, Position, STARTS};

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

/// Returns those of `deals` that a player may have on demand. That leaves out any deal in which a first move
/// leads to the same position as a first move of a daily puzzle or of a deal in `ranked`, because the bot would
/// then solve that position for the player. Different starts often lead to the same number.
pub fn without_leaks(mut deals: Vec<Deal>, ranked: &[Deal]) -> Vec<Deal> {
    let after_one_move = |deal: Deal| deal.position().moves().map(|open| open.next);
    let puzzles = PUZZLES.lines().filter_map(Deal::parse);
    let secrets: HashSet<Position> = puzzles
        .chain(ranked.iter().copied())
        .flat_map(after_one_move)
        .collect();
    deals.retain(|&deal| !after_one_move(deal).any(|next| secrets.contains(&next)));
    deals
}

/// Chooses the deals, and returns each list's file name and contents.
pub fn deal_lists() -> [(&'static str, String); 4] {
    let [ranked, casual] = level_deals();
    let [won, lost] = won_deals();
    let [casual, won, lost] = [casual, won, lost].map(|deals| without_leaks(deals, &ranked));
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
    use super::*;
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
    fn no_deal_on_demand_runs_into_a_puzzle_or_a_ranked_game() {
        let ranked = Vec::from_iter(deals(RANKED_DEALS));
        // Both this deal and puzzle 17, which starts at 71, reach 27 with 3n+3.
        let leak = Deal::parse("17,-7 3 7,-5 -3 3,,").unwrap();
        assert_eq!(without_leaks(vec![leak], &ranked), []);
        for list in [CASUAL_DEALS, WON_DEALS, LOST_DEALS] {
            let listed = Vec::from_iter(deals(list));
            assert_eq!(without_leaks(listed.clone(), &ranked).len(), listed.len());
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
