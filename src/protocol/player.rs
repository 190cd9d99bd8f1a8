//! Who can sit at a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::ids::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Player {
    Human(UserId),
    Bot(Difficulty),
    /// Someone whose data has been erased.
    Forgotten,
}

impl Player {
    pub fn user(self) -> Option<UserId> {
        match self {
            Player::Human(user) => Some(user),
            _ => None,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human(user) => user.fmt(f),
            Player::Bot(_) => f.write_str("Hailstone"),
            Player::Forgotten => f.write_str("[former player]"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 2] = [Difficulty::Easy, Difficulty::Hard];

    pub const fn key(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Hard => "hard",
        }
    }
}
