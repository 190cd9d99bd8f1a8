//! A match's clock. It runs only against a board that the players have been shown. [`super::interruption`] says
//! what an outage does to it.
//!
//! A turn's clock starts once its board has arrived, with the deadline that the board shows. So the delivery
//! comes out of the player's time, but only up to 2 seconds. If it took longer, the clock counts from the arrival,
//! and the board is edited to show the later deadline.
//!
//! If no call can show a new turn, its clock runs all the same, but running out then voids the game. A slow turn
//! that an outage has paused is different: its player has seen it, and can lose on time even if its board cannot
//! be drawn again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::time::Time;

/// After an outage, a player has at least this long to move.
pub const MIN_TIME_TO_MOVE: Duration = Duration::from_secs(10);

/// The clock of a turn or of an invitation. In its methods, `limit` is the whole time that the turn or the
/// invitation is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clock {
    /// There is nothing to time.
    Stopped,
    /// The clock waits for the board to be shown, and then runs for the whole time limit. The players have
    /// been kept waiting from `since`.
    AwaitingBoard {
        since: Time,
    },
    /// A slow turn or invitation whose clock was running towards `deadline` when an outage began, at `since`.
    /// Once the board is shown again, the player gets the time that was left then.
    Paused {
        deadline: Time,
        since: Time,
    },
    Running {
        deadline: Time,
    },
    /// The board could not be shown. If `deadline` passes in this state, nobody loses: the game is void.
    BoardLost {
        deadline: Time,
    },
    /// The match has come from a backup, and no player has asked for it yet. If none does before `deadline`,
    /// it is void.
    Dormant {
        deadline: Time,
    },
}

impl Clock {
    /// When the clock runs out. `None` unless it is counting down.
    pub fn deadline(self) -> Option<Time> {
        match self {
            Clock::Running { deadline }
            | Clock::BoardLost { deadline }
            | Clock::Dormant { deadline } => Some(deadline),
            Clock::Stopped | Clock::AwaitingBoard { .. } | Clock::Paused { .. } => None,
        }
    }

    /// Since when the players have been kept waiting for a board that may still come.
    pub fn waiting_since(self) -> Option<Time> {
        match self {
            Clock::AwaitingBoard { since } | Clock::Paused { since, .. } => Some(since),
            _ => None,
        }
    }

    /// The deadline to show on a board that is drawn at `now`. A clock that is not yet running is shown as if
    /// it started at `now`. `None` if the clock is stopped.
    pub fn countdown(self, limit: Duration, now: Time) -> Option<Time> {
        match self {
            Clock::Stopped => None,
            Clock::AwaitingBoard { .. } | Clock::BoardLost { .. } => Some(now + limit),
            Clock::Paused { deadline, since } => {
                let left = deadline.since(since).max(MIN_TIME_TO_MOVE).min(limit);
                Some(now + left)
            }
            Clock::Running { deadline } | Clock::Dormant { deadline } => Some(deadline),
        }
    }

    pub fn is_waiting(self) -> bool {
        matches!(
            self,
            Clock::AwaitingBoard { .. } | Clock::Paused { .. } | Clock::BoardLost { .. }
        )
    }

    /// Starts a waiting clock, with its time counted from `drawn`. A board that was drawn at that time shows
    /// the same deadline.
    pub fn start(&mut self, limit: Duration, drawn: Time) {
        if let Some(deadline) = self.countdown(limit, drawn) {
            *self = Clock::Running { deadline };
        }
    }

    /// Notes that there is no way to update the board. A clock that was awaiting the board becomes
    /// [`Self::BoardLost`]. A paused clock runs again, because its player has already been shown the turn.
    pub fn lose_board(&mut self, limit: Duration, now: Time) {
        match *self {
            Clock::AwaitingBoard { .. } => {
                *self = Clock::BoardLost {
                    deadline: now + limit,
                }
            }
            Clock::Paused { .. } => self.start(limit, now),
            _ => {}
        }
    }

    /// Makes a live game's clock wait for the board after an outage that started at `began`. It will then run
    /// for the whole time limit again.
    pub fn reset(&mut self, began: Time) {
        let since = self.start_of_wait(began);
        *self = Clock::AwaitingBoard { since };
    }

    /// Pauses a slow game's clock after an outage that started at `began`. A clock whose turn has not been
    /// shown is reset instead.
    pub fn pause(&mut self, began: Time) {
        match *self {
            Clock::Running { deadline } | Clock::Paused { deadline, .. } => {
                let since = self.start_of_wait(began);
                *self = Clock::Paused { deadline, since };
            }
            _ => self.reset(began),
        }
    }

    /// Since when the players have been waiting, given an outage that started at `began`. Outages can overlap,
    /// and are reported in any order.
    fn start_of_wait(self, began: Time) -> Time {
        self.waiting_since().map_or(began, |since| since.min(began))
    }
}
