//! A match's clock. It runs only against a board that the players have been shown.
//!
//! An outage stops it until the board has been drawn again. A live turn then starts afresh, and a
//! slow one goes on with the time that it had when the outage began.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::time::Time;

/// After an outage, a player has at least this long to move.
pub const MIN_TIME_TO_MOVE: Duration = Duration::from_secs(10);

/// It times a turn or an invitation. Each `limit` below is the whole time for that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clock {
    /// There is nothing to time.
    Stopped,
    /// The whole time will run from when the board is shown.
    AwaitingBoard,
    /// So much will, of a slow turn that its player has seen.
    Paused {
        left: Duration,
    },
    Running {
        deadline: Time,
    },
    /// The board could not be shown. If this runs out, nobody loses: the game is void.
    BoardLost {
        deadline: Time,
    },
}

impl Clock {
    /// `None` unless it is counting down.
    pub fn deadline(self) -> Option<Time> {
        match self {
            Clock::Running { deadline } | Clock::BoardLost { deadline } => Some(deadline),
            Clock::Stopped | Clock::AwaitingBoard | Clock::Paused { .. } => None,
        }
    }

    /// The deadline on a board that is drawn now.
    pub fn countdown(self, limit: Duration, now: Time) -> Option<Time> {
        match self {
            Clock::Stopped => None,
            Clock::AwaitingBoard | Clock::BoardLost { .. } => Some(now + limit),
            Clock::Paused { left } => Some(now + left),
            Clock::Running { deadline } => Some(deadline),
        }
    }

    pub fn is_waiting(self) -> bool {
        !matches!(self, Clock::Stopped | Clock::Running { .. })
    }

    /// The board that was drawn then has arrived.
    pub fn start(&mut self, limit: Duration, drawn: Time) {
        if let Some(deadline) = self.countdown(limit, drawn) {
            *self = Clock::Running { deadline };
        }
    }

    /// There is no way to update the board.
    pub fn lose_board(&mut self, limit: Duration, now: Time) {
        match *self {
            Clock::AwaitingBoard => {
                *self = Clock::BoardLost {
                    deadline: now + limit,
                }
            }
            Clock::Paused { .. } => self.start(limit, now),
            Clock::Stopped | Clock::Running { .. } | Clock::BoardLost { .. } => {}
        }
    }

    /// For a live game, after an outage.
    pub fn reset(&mut self) {
        if *self != Clock::Stopped {
            *self = Clock::AwaitingBoard;
        }
    }

    /// For a slow game, after an outage that began then.
    pub fn pause(&mut self, limit: Duration, began: Time) {
        match *self {
            Clock::Running { deadline } => {
                let left = deadline.since(began).max(MIN_TIME_TO_MOVE).min(limit);
                *self = Clock::Paused { left };
            }
            Clock::BoardLost { .. } => self.reset(),
            Clock::Stopped | Clock::AwaitingBoard | Clock::Paused { .. } => {}
        }
    }
}
