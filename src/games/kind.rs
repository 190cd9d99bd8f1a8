//! What matches and the standings need to know about a game.

use serde::{Deserialize, Serialize};

use crate::text::{Language, Text, tr};
#[derive(Clone, Copy, Debug)]
pub struct GameKind {
    /// Stored, and a value of `/leaderboard game`.
    pub key: &'static str,
    pub name: Text,
    /// The command that starts it.
    pub command: &'static str,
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
