//! The one list of games. The names of these variants and their fields are stored.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::chase::ChaseTerms;
use super::game::{Board, Player};
use super::{choice, clap, classic};
use crate::rules::clap::ClapRules;

/// What a match is to be played on. A rematch keeps it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Terms {
    Classic(ChaseTerms),
    Choice(ChaseTerms),
    Clap(ClapRules),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Game {
    Classic(classic::Classic),
    Choice(choice::Choice),
    Clap(clap::Count),
}

/// A game as the standings know it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind {
    /// Stored, and a value of `/leaderboard game`.
    pub key: &'static str,
    pub name: &'static str,
    pub seating: Seating,
    pub ladder: Option<Ladder>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seating {
    /// Two players, by challenge.
    Duel,
    /// Whoever joins before the host starts.
    Table { seats: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ladder {
    Rating,
    BestCount,
}

impl Kind {
    pub const CLASSIC: Kind = Kind { key: "classic", name: "Collatz Chase", seating: Seating::Duel, ladder: None };
    pub const CHOICE: Kind =
        Kind { key: "choice", name: "Choice Chase", seating: Seating::Duel, ladder: Some(Ladder::Rating) };
    pub const CLAP_CLASSIC: Kind = Kind {
        key: "clap-classic",
        name: "3-6-9",
        seating: Seating::Table { seats: 10 },
        ladder: Some(Ladder::BestCount),
    };
    pub const CLAP_KOREAN: Kind = Kind { key: "clap-korean", name: "Korean 3-6-9", ..Kind::CLAP_CLASSIC };

    pub const ALL: [Kind; 4] = [Kind::CHOICE, Kind::CLASSIC, Kind::CLAP_CLASSIC, Kind::CLAP_KOREAN];
}

impl Terms {
    pub fn kind(self) -> Kind {
        match self {
            Terms::Classic(_) => Kind::CLASSIC,
            Terms::Choice(_) => Kind::CHOICE,
            Terms::Clap(ClapRules::Classic) => Kind::CLAP_CLASSIC,
            Terms::Clap(ClapRules::Korean) => Kind::CLAP_KOREAN,
        }
    }

    /// The rules and the terms, for an invitation.
    pub fn describe(self) -> String {
        match self {
            Terms::Classic(terms) => classic::describe(terms),
            Terms::Choice(terms) => choice::describe(terms),
            Terms::Clap(rules) => clap::describe(rules),
        }
    }

    /// Why no duel on these terms is rated, whoever plays it and wherever.
    pub fn why_unranked(self) -> Option<&'static str> {
        match self {
            Terms::Classic(_) => Some("the classic Chase is mostly luck"),
            Terms::Choice(terms) => terms.start.map(|_| "the start was chosen"),
            Terms::Clap(_) => None,
        }
    }

    pub fn deal(self, players: &[Player], random: &mut Rng) -> Game {
        match self {
            Terms::Classic(terms) => Game::Classic(classic::Classic::deal(terms, random)),
            Terms::Choice(terms) => Game::Choice(choice::Choice::deal(terms, players, random)),
            Terms::Clap(rules) => Game::Clap(clap::Count::deal(rules, players.len(), random)),
        }
    }
}

impl std::ops::Deref for Game {
    type Target = dyn Board;

    fn deref(&self) -> &Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Choice(game) => game,
            Game::Clap(game) => game,
        }
    }
}

impl std::ops::DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Choice(game) => game,
            Game::Clap(game) => game,
        }
    }
}
