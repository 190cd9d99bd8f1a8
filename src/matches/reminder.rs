//! The one reminder in each turn of a slow game.

use serde::{Deserialize, Serialize};

use super::clock::ClockState;
use super::state::{Match, Phase};
use crate::protocol::time::Time;

/// It comes when one part in so many of the clock is left.
const PARTS: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Reminder {
    #[default]
    Pending,
    Given,
}

impl Match {
    /// `None` where the bot cannot post, since an edit notifies nobody.
    pub fn reminder_due(&self) -> Option<Time> {
        let is_wanted = self.is_playing() && self.terms.is_slow() && self.place.has_bot();
        let is_running = self.clock.state() == ClockState::Running;
        if !is_wanted || !is_running || self.reminder == Reminder::Given {
            return None;
        }
        Some(self.shown_deadline()? - self.time_limit().shown / PARTS)
    }

    /// Has the board posted anew, with a ping for the player to move.
    pub fn remind(&mut self, now: Time) {
        if let Phase::Playing { game } = &self.phase {
            self.seats_to_ping = vec![game.turn()];
        }
        self.reminder = Reminder::Given;
        self.schedule_edit(now);
    }
}
