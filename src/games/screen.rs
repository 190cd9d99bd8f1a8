//! Where a match's board is, and whether it shows the stored state.
//!
//! Every drawing that is sent is answered with a `Receipt`. Until one says that it arrived, the
//! timer keeps trying, and no clock runs against a player.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, MatchId, MessageId, Token};
use crate::request::Place;
use crate::time::Time;

/// Discord's 15 minutes, less a margin.
const TOKEN_LIFE: Duration = Duration::from_mins(14);
/// Waits of 1, 2, 4 … 128 seconds come between them: over four minutes in all.
const MOST_ATTEMPTS: u8 = 9;
/// Longer than any attempt takes.
const RECEIPT_OVERDUE: Duration = Duration::from_secs(30);
/// A drawing under way for less than this is trusted to arrive.
pub const PROMPT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Screen {
    message: Option<MessageId>,
    /// The newest token that can edit the board, and when it was issued.
    token: Option<(Token, Time)>,
    delivery: Delivery,
    /// Whether the players have been shown the match's current version.
    pub seen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    Done,
    Waiting {
        until: Time,
        attempts: u8,
    },
    UnderWay {
        since: Time,
        attempts: u8,
    },
    /// Only a press or `/board` can mend it now.
    GivenUp,
}

/// Which drawing a message holds.
#[derive(Clone, Copy, Debug)]
pub struct Drawing {
    pub match_id: MatchId,
    pub version: u32,
}

/// What became of a drawing.
#[derive(Debug)]
pub enum Receipt {
    /// `token` is the interaction's, if the drawing answered one.
    Shown {
        message: Option<MessageId>,
        token: Option<Token>,
    },
    Failed,
    /// The message is gone or off limits, so trying again is no use.
    Unreachable,
}

/// The ways to edit a board, to be tried in this order.
#[derive(Clone, Debug)]
pub struct Address {
    pub token: Option<Token>,
    pub message: Option<(ChannelId, MessageId)>,
}

impl Screen {
    pub fn new(token: Token, now: Time) -> Self {
        Self { message: None, token: Some((token, now)), delivery: Delivery::Done, seen: false }
    }

    pub fn address(&self, place: Place, now: Time) -> Address {
        let token = self.token.clone().filter(|(_, issued)| now.since(*issued) < TOKEN_LIFE);
        let message = self.message.filter(|_| place.has_bot());
        Address { token: token.map(|(token, _)| token), message: message.map(|id| (place.channel, id)) }
    }

    /// When the timer should draw the board.
    pub fn redraw_at(&self) -> Option<Time> {
        match self.delivery {
            Delivery::Waiting { until, .. } => Some(until),
            Delivery::UnderWay { since, .. } => Some(since + RECEIPT_OVERDUE),
            Delivery::Done | Delivery::GivenUp => None,
        }
    }

    /// Whether this message shows the stored state, or is about to.
    pub fn is_current(&self, message: MessageId, now: Time) -> bool {
        self.message.is_none_or(|board| board == message)
            && match self.delivery {
                Delivery::Done => true,
                Delivery::UnderWay { since, .. } => now.since(since) < PROMPT,
                Delivery::Waiting { .. } | Delivery::GivenUp => false,
            }
    }

    pub fn request_redraw(&mut self, at: Time) {
        self.delivery = Delivery::Waiting { until: at, attempts: 0 };
    }

    pub fn note_sending(&mut self, now: Time) {
        let earlier = match self.delivery {
            Delivery::Waiting { attempts, .. } | Delivery::UnderWay { attempts, .. } => attempts,
            Delivery::Done | Delivery::GivenUp => 0,
        };
        self.delivery = Delivery::UnderWay { since: now, attempts: earlier.saturating_add(1) };
    }

    /// Whether `message` is a fresh copy that takes over from the board.
    pub fn is_superseded_by(&self, message: Option<MessageId>) -> bool {
        self.message.is_some() && message > self.message
    }

    pub fn note_shown(&mut self, is_latest: bool, message: Option<MessageId>, token: Option<Token>, now: Time) {
        self.seen |= is_latest;
        let is_older_copy = message.is_some() && message < self.message;
        if !is_older_copy {
            self.message = message.or(self.message);
            self.token = token.map(|token| (token, now)).or(self.token.take());
        }
        if !is_latest || is_older_copy {
            // An old drawing may have landed on top of a newer one.
            self.request_redraw(now + PROMPT);
        } else if !matches!(self.delivery, Delivery::Waiting { .. }) {
            self.delivery = Delivery::Done;
        }
    }

    pub fn note_failed(&mut self, for_good: bool, now: Time) {
        if let Delivery::UnderWay { attempts, .. } = self.delivery {
            self.delivery = match attempts {
                1..MOST_ATTEMPTS if !for_good => {
                    Delivery::Waiting { until: now + PROMPT * (1 << (attempts - 1)), attempts }
                }
                _ => Delivery::GivenUp,
            };
        }
    }
}
