//! The Chase with a choice: 3n−1 or 3n+1, then halve until odd.

mod board;
mod judge;
mod rules;

use fastrand::Rng;
pub use rules::Choice;

use super::terms::ChaseTerms;
use crate::games::game::{Description, Setup};
use crate::games::kind::{GameKind, Ranking, Seating, Unranked};
use crate::protocol::player::Player;
use crate::text::{Language, lines, text, tr};

const KIND: GameKind = GameKind {
    key: "choice",
    name: text!("choice-name"),
    command: "/collatz chase mode:choice",
    seating: Seating::Duel,
    ranking: Some(Ranking::Rating),
};

impl Setup for Choice {
    type Terms = ChaseTerms;

    const KINDS: &[GameKind] = &[KIND];

    fn kind(_: ChaseTerms) -> GameKind {
        KIND
    }

    fn describe(terms: ChaseTerms, language: Language) -> Description {
        Description {
            rules: tr!(language, "choice-rules"),
            lesson: lines([
                tr!(language, "choice-lesson"),
                tr!(language, "chase-lesson-end", moves = rules::MAX_MOVES),
            ]),
            terms: terms.describe(language),
        }
    }

    fn why_unranked(terms: ChaseTerms) -> Option<Unranked> {
        terms.start.is_some().then_some(Unranked::ChosenStart)
    }

    fn deal(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        Self::new(terms, players, random)
    }
}
