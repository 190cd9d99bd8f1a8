//! What an outage does to a match. Nobody may lose on time because of one.
//!
//! Any outage stops the clock until the board has been drawn again. A live turn then starts afresh, and a
//! slow one goes on with the time that it had when the outage began.
//!
//! After a long outage that is not enough. The players of a live game have probably left. So until all of
//! them have moved again, running out of time voids the game instead of losing it. The player of a slow turn
//! whose deadline passed may have pressed in vain and given up, so that turn begins afresh, with its ping.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::phase::{Phase, Reminder};
use super::state::Match;
use crate::games::game::Seat;
use crate::protocol::time::Time;

/// An outage is long if it keeps the players waiting for more than this.
pub const LONG_OUTAGE: Duration = Duration::from_mins(2);

/// Whether the players can be taken to be following their game. The names here are stored in the database.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Attendance {
    Assumed,
    /// A long outage or a restore has interrupted the match. `moved` holds the seats that have moved since.
    InDoubt {
        moved: Vec<Seat>,
    },
}

impl Attendance {
    pub const UNKNOWN: Attendance = Attendance::InDoubt { moved: Vec::new() };

    pub fn note_move(&mut self, seat: Seat) {
        if let Attendance::InDoubt { moved } = self
            && !moved.contains(&seat)
        {
            moved.push(seat);
        }
    }
}

impl Match {
    /// Stops the clock of an open match after an outage, in which players could not reach the bot from
    /// `began` until `now`.
    pub fn interrupt(&mut self, began: Time, now: Time) {
        if self.is_dormant() {
            if now.since(began) > LONG_OUTAGE {
                self.renew_dormancy(now);
            }
            return;
        }
        if self.terms.is_slow() {
            self.clock.pause(began);
        } else {
            self.clock.reset(began.min(now));
        }
        // Redraw the board, which restarts the clock. If the channel was deleted during the outage, the
        // failure of that call is also how the bot finds out.
        self.delivery.outdate();
        if let Phase::Playing { turn, .. } = &mut self.phase {
            turn.began = turn.began.min(now);
        }
        self.allow_for_long_wait(now);
    }

    /// Applies the rules for a long outage, if by `now` the players have been kept waiting for that long.
    /// What counts is the whole wait for the board, since one outage can be reported in several short parts,
    /// as when the bot keeps crashing.
    pub fn allow_for_long_wait(&mut self, now: Time) {
        let Some(since) = self.clock.waiting_since() else {
            return;
        };
        if now.since(since) <= LONG_OUTAGE {
            return;
        }
        if !self.terms.is_slow() {
            self.attendance = Attendance::UNKNOWN;
        } else if let Clock::Paused { deadline, .. } = self.clock
            && deadline <= now
            && let Phase::Playing { turn, .. } = &mut self.phase
        {
            turn.reminder = Reminder::Pending;
            self.clock = Clock::AwaitingBoard { since };
            self.ping_player_to_move();
        }
    }

    /// Whether someone who is still in the game may not know that it has gone on. Always false for
    /// someone who counts alone: they have nobody to lose to, and a void game would cost them their count.
    pub fn may_lack_a_player(&self) -> bool {
        let (Attendance::InDoubt { moved }, Phase::Playing { game, .. }) =
            (&self.attendance, &self.phase)
        else {
            return false;
        };
        if self.players.len() == 1 {
            return false;
        }
        let is_person = |seat: Seat| seat.player(&self.players).user().is_some();
        let mut seats = (0..self.players.len()).map(Seat);
        seats.any(|seat| is_person(seat) && game.is_in(seat) && !moved.contains(&seat))
    }
}
