//! Picks a deal for a game with cards.
//!
//! The fair deals are listed in advance, because finding one for a start that has few can take a fifth of a
//! second. `self_play/fair_deals.rs` defines which deals are fair, and writes the lists.

use fastrand::Rng;

use crate::rules::cards::{CardSet, Deal};

/// The fair deals in which the first player can force a win, one to a line.
pub const WON_DEALS: &str = include_str!("../../../../assets/won-deals.csv");
pub const LOST_DEALS: &str = include_str!("../../../../assets/lost-deals.csv");

/// Picks a random deal from `list`. If `start` is given, only the deals with that start are considered.
/// Returns `None` if there is no such deal, as for the starts 21 and 85, where 3n+1 wins at once.
pub fn fair_deal(list: &str, start: Option<u32>, random: &mut Rng) -> Option<Deal> {
    let mut lines: Vec<&str> = list.lines().collect();
    if let Some(start) = start {
        let first_field = format!("{start},");
        lines.retain(|line| line.starts_with(&first_field));
    }
    Deal::parse(random.choice(lines)?)
}

pub fn any_deal(start: u64, random: &mut Rng) -> Deal {
    let triples: Vec<CardSet> = CardSet::all_triples().collect();
    let first = triples[random.usize(..triples.len())];
    let second = triples[random.usize(..triples.len())];
    Deal::new(start, [first, second])
}
