//! What a Chase is played on, in any mode.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::game::GameTerms;
use crate::games::kind::Pace;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::DAY;
use crate::text::{Language, lines, tr};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChaseTerms {
    /// Picked at random for each game if `None`.
    pub start: Option<u32>,
    /// For a live game.
    pub clock_seconds: u16,
    #[serde(default)]
    pub pace: Pace,
}

impl Default for ChaseTerms {
    fn default() -> Self {
        Self {
            start: None,
            clock_seconds: 60,
            pace: Pace::Live,
        }
    }
}

impl GameTerms for ChaseTerms {
    fn pace(self) -> Pace {
        self.pace
    }

    fn has_chosen_start(self) -> bool {
        self.start.is_some()
    }
}

impl ChaseTerms {
    pub fn clock(self) -> Duration {
        match self.pace {
            Pace::Live => Duration::from_secs(self.clock_seconds.into()),
            Pace::Hour => Duration::from_hours(1),
            Pace::Day => DAY,
        }
    }

    pub fn describe(self, language: Language) -> String {
        let start = match self.start {
            Some(start) => tr!(language, "chase-start", start = start),
            None => tr!(language, "chase-random-start"),
        };
        let clock = match self.pace {
            Pace::Live => tr!(language, "chase-clock", seconds = self.clock_seconds),
            Pace::Hour => tr!(language, "chase-clock-hour"),
            Pace::Day => tr!(language, "chase-clock-day"),
        };
        lines([start, clock])
    }
}

/// Whether a random start is to be one that the first player wins. Against the hard bot, the human does.
pub fn favours_first_player(players: &[Player], random: &mut Rng) -> bool {
    let hard_bot = players
        .iter()
        .position(|&player| player == Player::Bot(Difficulty::Hard));
    match hard_bot {
        Some(seat) => seat != 0,
        None => random.bool(),
    }
}
