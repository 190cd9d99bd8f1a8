//! 3-6-9 around a table, or alone for a best count.

mod board;
pub mod rules;
mod terms;

use board::lesson;
pub use board::{Reason, clapping, rule};
use fastrand::Rng;
pub use rules::Count;
pub use terms::TableTerms;

use super::game::{Description, Setup};
use super::kind::{GameKind, Ranking, Seating, Unranked};
use crate::ClapRules;
use crate::protocol::player::Player;
use crate::text::{Language, lines, text, tr};

const CLASSIC: GameKind = GameKind {
    key: "clap-classic",
    name: text!("clap-classic-name"),
    command: "/clap play",
    seating: Seating::Table { seats: 10 },
    ranking: Some(Ranking::BestCount),
};
const KOREAN: GameKind = GameKind {
    key: "clap-korean",
    name: text!("clap-korean-name"),
    command: "/clap play rules:korean",
    ..CLASSIC
};

impl Setup for Count {
    type Terms = TableTerms;

    const KINDS: &[GameKind] = &[CLASSIC, KOREAN];

    fn kind(terms: TableTerms) -> GameKind {
        match terms.rules() {
            ClapRules::Classic => CLASSIC,
            ClapRules::Korean => KOREAN,
        }
    }

    fn describe(terms: TableTerms, language: Language) -> Description {
        let rules = match terms.rules() {
            ClapRules::Classic => tr!(language, "clap-classic-terms"),
            ClapRules::Korean => tr!(language, "clap-korean-terms"),
        };
        let clock = if terms.is_relaxed() {
            tr!(language, "clap-relaxed-clock")
        } else {
            tr!(language, "clap-clock")
        };
        Description {
            rules: tr!(language, "clap-rules", rule = rule(terms.rules(), language)),
            lesson: lesson(terms.rules(), language),
            terms: lines([rules, clock]),
        }
    }

    fn why_unranked(terms: TableTerms) -> Option<Unranked> {
        terms.is_relaxed().then_some(Unranked::Relaxed)
    }

    fn deal(terms: TableTerms, players: &[Player], random: &mut Rng) -> Self {
        Self::new(terms, players.len(), random)
    }
}
