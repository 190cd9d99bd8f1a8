//! Who can sit at a game.

use serde::{Deserialize, Serialize};

use super::ids::UserId;
use crate::text::{Argument, Language, tr};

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

    pub fn bot(self) -> Option<Difficulty> {
        match self {
            Player::Bot(difficulty) => Some(difficulty),
            _ => None,
        }
    }
}

impl Argument for Player {
    fn text(&self, language: Language) -> String {
        match self {
            Player::Human(user) => user.text(language),
            Player::Bot(_) => tr!(language, "player-bot"),
            Player::Forgotten => tr!(language, "player-forgotten"),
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
