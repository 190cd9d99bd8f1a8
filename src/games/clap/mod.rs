//! 3-6-9 around a table, or alone for a best count.

use fastrand::Rng;

use super::game::Description;
mod board;
pub mod rules;

pub use board::{Reason, rule};
pub use rules::Count;

use super::game::Setup;
use super::kind::{GameKind, Ranking, Seating};
use crate::ClapRules;
use crate::protocol::player::Player;
use crate::text::{Language, text, tr};

const CLASSIC: GameKind = GameKind {
    key: "clap-classic",
    name: text!("clap-classic-name"),
    command: "/clap play",
    seating: Seating::Table { seats: 10 },
    ranking: Some(Ranking::BestCount),
};
const KOREAN: GameKind = GameKind { key: "clap-korean", name: text!("clap-korean-name"), ..CLASSIC };

impl Setup for Count {
    type Terms = ClapRules;

    const KINDS: &[GameKind] = &[CLASSIC, KOREAN];

    fn kind(rules: ClapRules) -> GameKind {
        match rules {
            ClapRules::Classic => CLASSIC,
            ClapRules::Korean => KOREAN,
        }
    }

    fn describe(rules: ClapRules, language: Language) -> Description {
        Description {
            rules: tr!(language, "clap-rules", rule = rule(rules, language)),
            terms: tr!(language, "clap-clock"),
        }
    }

    fn deal(rules: ClapRules, players: &[Player], random: &mut Rng) -> Self {
        Self::new(rules, players.len(), random)
    }
}
