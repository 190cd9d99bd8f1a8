//! What matches and the standings need to know about a game.

use serde::{Deserialize, Serialize};

use crate::text::{Language, Text, tr};
#[derive(Clone, Copy, Debug)]
pub struct GameKind {
    /// The kind's identifier. It is stored in the database, and is also a value of the `game` option of
    /// `/leaderboard`.
    pub key: &'static str,
    pub name: Text,
    /// The slash command that starts a game of this kind.
    pub command: &'static str,
    pub seating: Seating,
    pub ranking: Option<Ranking>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seating {
    /// Two players, one of whom challenges the other.
    Duel,
    /// Up to `seats` players, who join before the host starts the game.
    Table { seats: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    Rating,
    BestCount,
}

/// Why a game changes no rating or best count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unranked {
    MostlyLuck,
    ChosenStart,
    AgainstBot,
    OutsideServer,
    DailyLimit,
    Relaxed,
}

impl Unranked {
    pub fn message(self, language: Language) -> String {
        match self {
            Unranked::MostlyLuck => tr!(language, "unranked-luck"),
            Unranked::ChosenStart => tr!(language, "unranked-chosen-start"),
            Unranked::AgainstBot => tr!(language, "unranked-bot"),
            Unranked::OutsideServer => tr!(language, "unranked-outside-server"),
            Unranked::Relaxed => tr!(language, "unranked-relaxed"),
            Unranked::DailyLimit => tr!(language, "unranked-daily-limit"),
        }
    }
}

/// The time for a move: seconds with both players present, or an hour or a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Live,
    Hour,
    Day,
}
