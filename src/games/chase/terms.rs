//! The terms of a Chase in any mode: its start and its clock.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::game::GameTerms;
use crate::games::kind::Pace;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::DAY;
use crate::text::{Language, lines, tr};

const DEFAULT_CLOCK_SECONDS: u16 = 60;
/// The default time for a move against the bot. It is long because no opponent is kept waiting.
const DEFAULT_CLOCK_SECONDS_AGAINST_BOT: u16 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChaseTerms {
    /// The number that the game starts from. If it is `None`, a start is picked at random for each game.
    pub start: Option<u32>,
    /// The seconds for each move in a live game. If it is `None`, a default applies, which is longer against
    /// the bot.
    pub clock_seconds: Option<u16>,
    pub pace: Pace,
}

impl GameTerms for ChaseTerms {
    fn pace(self) -> Pace {
        self.pace
    }

    fn has_chosen_start(self) -> bool {
        self.start.is_some()
    }

    fn for_players(mut self, players: &[Player]) -> Self {
        let is_against_bot = players.iter().any(|player| player.bot().is_some());
        if is_against_bot && self.clock_seconds.is_none() {
            self.clock_seconds = Some(DEFAULT_CLOCK_SECONDS_AGAINST_BOT);
        }
        self
    }
}

impl ChaseTerms {
    fn live_seconds(self) -> u16 {
        self.clock_seconds.unwrap_or(DEFAULT_CLOCK_SECONDS)
    }

    pub fn clock(self) -> Duration {
        match self.pace {
            Pace::Live => Duration::from_secs(self.live_seconds().into()),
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
            Pace::Live => tr!(language, "chase-clock", seconds = self.live_seconds()),
            Pace::Hour => tr!(language, "chase-clock-hour"),
            Pace::Day => tr!(language, "chase-clock-day"),
        };
        lines([start, clock])
    }
}

/// Decides whether a random start in choice should be one that the first player can win by force. Against
/// the hard bot, the human always gets the winning side. In any other game, each side has an even
/// chance.
pub fn favours_first_player(players: &[Player], random: &mut Rng) -> bool {
    let hard_bot = players
        .iter()
        .position(|&player| player == Player::Bot(Difficulty::Hard));
    match hard_bot {
        Some(seat) => seat != 0,
        None => random.bool(),
    }
}
