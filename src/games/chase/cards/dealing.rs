//! Picks a deal for a game with cards.
//!
//! The fair deals are listed in advance, one to a line, because choosing them takes minutes. The simulated
//! players define which deals are fair, and write the lists. No deal that a player can ask for is a ranked
//! deal or a daily puzzle, or joins one after the first move. So a player cannot have the bot solve their ranked
//! game or the puzzle by dealing it again.

use fastrand::Rng;

use crate::protocol::player::Player;
use crate::rules::cards::{CardSet, Deal};

/// The level deals, which are a draw with best play, for two people with a random start.
pub const RANKED_DEALS: &str = include_str!("../../../../assets/ranked-deals.csv");
/// The level deals for two people who have chosen their start.
pub const CASUAL_DEALS: &str = include_str!("../../../../assets/casual-deals.csv");
/// The deals for a person who moves first against the bot, and can force a win.
pub const WON_DEALS: &str = include_str!("../../../../assets/won-deals.csv");
/// The deals in which the bot moves first, and the person can force a win.
pub const LOST_DEALS: &str = include_str!("../../../../assets/lost-deals.csv");

/// Picks a fair deal for `players`, who are in seat order, with the given `start` if there is one. Returns
/// `None` if there is no such deal, as for the starts 21 and 85, where 3n+1 wins at once.
pub fn fair_deal(start: Option<u32>, players: &[Player], random: &mut Rng) -> Option<Deal> {
    let list = match players {
        [Player::Bot(_), _] => LOST_DEALS,
        [_, Player::Bot(_)] => WON_DEALS,
        _ if start.is_some() => CASUAL_DEALS,
        _ => RANKED_DEALS,
    };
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
