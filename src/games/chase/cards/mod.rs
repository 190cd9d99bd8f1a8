//! The Chase with cards, which cannot be memorised.

pub mod board;
pub mod dealing;
mod habits;
mod judge;
mod play;
mod rules;

use fastrand::Rng;
pub use habits::Habit;
pub use judge::CardsJudge;
pub use play::Play;
pub use rules::Cards;

use super::terms::ChaseTerms;
use crate::games::game::{Description, Setup};
use crate::games::kind::{GameKind, Ranking, Seating, Unranked};
use crate::protocol::player::Player;
use crate::rules::cards::MAX_MOVES;
use crate::text::{Language, lines, text, tr};

const KIND: GameKind = GameKind {
    key: "cards",
    name: text!("cards-name"),
    command: "/collatz chase mode:cards",
    seating: Seating::Duel,
    ranking: Some(Ranking::Rating),
};

impl Setup for Cards {
    type Terms = ChaseTerms;

    const KINDS: &[GameKind] = &[KIND];

    fn kind(_: ChaseTerms) -> GameKind {
        KIND
    }

    fn describe(terms: ChaseTerms, language: Language) -> Description {
        Description {
            rules: tr!(language, "cards-rules"),
            lesson: lines([
                tr!(language, "cards-lesson"),
                tr!(language, "chase-lesson-end", moves = MAX_MOVES),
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

#[cfg(test)]
mod tests;
