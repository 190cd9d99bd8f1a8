//! The stages of a match. The names of the variants and fields here are stored in the database.

use serde::{Deserialize, Serialize};

use crate::games::catalog::Game;
use crate::games::game::Seat;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::Player;
use crate::protocol::time::Time;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Phase {
    /// The match waits for players. If `invited` is set, only that player may accept. Otherwise anyone may.
    Inviting { invited: Option<Player> },
    Playing {
        game: Game,
        turn: Turn,
        /// The seats that have pressed `Resign` once and not yet confirmed it, each with the time of that
        /// press.
        resigning: Vec<(Seat, Time)>,
    },
    Finished {
        game: Game,
        at: Time,
        news: Vec<Announcement>,
        /// The match that `Rematch` or `Try again` last opened.
        successor: Option<MatchId>,
    },
    /// Over without a result.
    Closed {
        why: CloseReason,
        at: Time,
        invited: Option<Player>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turn {
    /// When the turn began, from which the time that a move took is measured. An outage restarts or pauses
    /// the clock but leaves this as it is, so an outage cannot shorten a player's recorded time.
    pub began: Time,
    /// The match's version when the turn began. Move buttons of this or a later version are accepted, so they
    /// still work when another player's resignation raises the version during the turn.
    pub version: u64,
    pub reminder: Reminder,
}

/// Whether the player to move has been reminded that time is short. A slow game gives one reminder in each
/// turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reminder {
    Pending,
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CloseReason {
    Declined,
    Cancelled,
    Expired,
    /// The game could not go on, because its board could not be shown, or its channel or server is gone.
    BoardLost,
    Moderated,
    /// A long outage or a restore interrupted the game, and its players did not all come back to it.
    Interrupted,
    /// The invitation's host began another game in the same channel.
    Superseded,
}

/// What is announced beside a result.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Announcement {
    Rated {
        user: UserId,
        from: i32,
        to: i32,
    },
    PersonalBest,
    ServerRecord,
    /// The winner's rating stays as it was, because the game ended before both had moved.
    NoRatingGained,
}

impl Announcement {
    pub fn names(self, user: UserId) -> bool {
        matches!(self, Announcement::Rated { user: rated, .. } if rated == user)
    }
}

/// Whether a game is played for the first time, or is a replay through `Try again`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    First,
    /// A classic game that is played again from the same start, after `Try again`. Its result is not
    /// recorded.
    Repeat,
}
