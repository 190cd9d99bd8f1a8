//! The one list of games. The names of these variants and their fields are stored.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::chase::common::ChaseTerms;
use super::chase::{choice, classic};
use super::clap;
use super::game::Render;
use crate::protocol::player::Player;
use crate::rules::clap::ClapRules;

/// What a match is to be played on. A rematch keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Terms {
    Classic(ChaseTerms),
    Choice(ChaseTerms),
    Clap(ClapRules),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Game {
    Classic(classic::Classic),
    Choice(choice::Choice),
    Clap(clap::Count),
}

/// A game as the standings know it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameKind {
    /// Stored, and a value of `/leaderboard game`.
    pub key: &'static str,
    pub name: &'static str,
    pub seating: Seating,
    pub ranking: Option<Ranking>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seating {
    /// Two players, by challenge.
    Duel,
    /// Whoever joins before the host starts.
    Table { seats: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    Rating,
    BestCount,
}

impl GameKind {
    pub const CLASSIC: GameKind =
        GameKind { key: "classic", name: "Collatz Chase", seating: Seating::Duel, ranking: None };
    pub const CHOICE: GameKind =
        GameKind { key: "choice", name: "Choice Chase", seating: Seating::Duel, ranking: Some(Ranking::Rating) };
    pub const CLAP_CLASSIC: GameKind = GameKind {
        key: "clap-classic",
        name: "3-6-9",
        seating: Seating::Table { seats: 10 },
        ranking: Some(Ranking::BestCount),
    };
    pub const CLAP_KOREAN: GameKind = GameKind { key: "clap-korean", name: "Korean 3-6-9", ..GameKind::CLAP_CLASSIC };

    pub const ALL: [GameKind; 4] = [GameKind::CHOICE, GameKind::CLASSIC, GameKind::CLAP_CLASSIC, GameKind::CLAP_KOREAN];
}

impl Terms {
    pub fn kind(self) -> GameKind {
        match self {
            Terms::Classic(_) => GameKind::CLASSIC,
            Terms::Choice(_) => GameKind::CHOICE,
            Terms::Clap(ClapRules::Classic) => GameKind::CLAP_CLASSIC,
            Terms::Clap(ClapRules::Korean) => GameKind::CLAP_KOREAN,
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
    type Target = dyn Render;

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
