//! The stages of a match. The names here are in the database.

use serde::{Deserialize, Serialize};

use crate::games::catalog::Game;
use crate::games::game::Seat;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::Player;
use crate::protocol::time::Time;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Phase {
    /// Anyone may take part, unless someone is `invited`.
    Inviting { invited: Option<Player> },
    Playing {
        game: Game,
        turn: Turn,
        /// Who has pressed `Resign` once, and when.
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
    /// No outage moves it, so no recorded time is shortened.
    pub began: Time,
    /// The match's version then. Its move buttons hold good if someone else resigns.
    pub version: u32,
    pub reminder: Reminder,
}

/// A slow game has one in each turn.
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

/// Whether a game is on a deal that its player has seen before.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    First,
    /// After `Try again` in classic. It counts for nothing.
    Repeat,
}
