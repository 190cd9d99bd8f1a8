//! The classic Chase: there is one right step, and the player has to work it out.

mod board;
mod rules;

use fastrand::Rng;
pub use rules::Classic;

use super::terms::ChaseTerms;
use crate::games::game::{Description, Setup};
use crate::games::kind::{GameKind, Seating, Unranked};
use crate::protocol::player::Player;
use crate::text::{Language, text, tr};

const KIND: GameKind = GameKind {
    key: "classic",
    name: text!("classic-name"),
    command: "/collatz chase",
    seating: Seating::Duel,
    ranking: None,
};

impl Setup for Classic {
    type Terms = ChaseTerms;

    const KINDS: &[GameKind] = &[KIND];

    fn kind(_: ChaseTerms) -> GameKind {
        KIND
    }

    fn describe(terms: ChaseTerms, language: Language) -> Description {
        Description {
            rules: tr!(language, "classic-rules"),
            lesson: tr!(language, "classic-lesson"),
            terms: terms.describe(language),
        }
    }

    fn why_unranked(_: ChaseTerms) -> Option<Unranked> {
        Some(Unranked::MostlyLuck)
    }

    fn deal(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        Self::new(terms, players, random)
    }
}
