//! Where a match's board is, and whether it shows the stored state.
//!
//! Every board that is sent is answered with a `Receipt`. Until one says that it arrived, the
//! timer keeps trying, and no clock runs against a player.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::game::Seat;
use crate::protocol::ids::{ChannelId, InteractionToken, MessageId};
use crate::protocol::request::Place;
use crate::protocol::time::Time;

/// Discord's 15 minutes, less a margin.
const TOKEN_LIFETIME: Duration = Duration::from_mins(14);
/// The attempts at an edit are 1, 2, 4 … 128 seconds apart: over four minutes in all.
const MAX_ATTEMPTS: u8 = 9;
/// A receipt that takes this long is lost, as no attempt at an edit lasts as long.
const RECEIPT_TIMEOUT: Duration = Duration::from_secs(30);
const FIRST_RETRY: Duration = Duration::from_secs(1);
/// How long after giving up on a call the board is sent once more, in case the call landed late.
const RECHECK_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardDelivery {
    #[serde(rename = "message")]
    message_id: Option<MessageId>,
    /// The newest token that can edit the board, and when it was issued.
    token: Option<(InteractionToken, Time)>,
    #[serde(rename = "delivery")]
    state: DeliveryState,
    /// Whether the players have been shown the match's current version.
    pub seen: bool,
    /// When to send the board once more, whatever has been shown by then.
    #[serde(default)]
    recheck: Option<Time>,
    /// Whom the current version has yet to ping.
    #[serde(default)]
    pub pings: Vec<Seat>,
    /// Whether the board followed `token`'s response, and is not that response.
    #[serde(default)]
    is_follow_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeliveryState {
    Done,
    Waiting {
        until: Time,
        attempts: u8,
    },
    UnderWay {
        since: Time,
        attempts: u8,
    },
    /// The timer has stopped trying. A press or `/board` can still update the board.
    GivenUp,
}

/// What became of a board that was sent.
#[derive(Clone, Debug)]
pub enum Receipt {
    /// `token` is the interaction's, if the board was its response.
    Shown {
        message_id: Option<MessageId>,
        token: Option<InteractionToken>,
    },
    /// Shown as a follow-up to an interaction's response.
    FollowedUp {
        message_id: MessageId,
        token: InteractionToken,
    },
    Failed,
    /// Shown to one user alone, though others need to see it.
    Private,
    /// Nothing came back, so it may land at any time, even on top of a newer version.
    Unanswered,
    /// The rate limit is closed for so long. It does not count as an attempt.
    Postponed(Duration),
    /// The message is gone or off limits, so trying again is no use.
    Unreachable,
}

/// The ways to edit a board, to be tried in this order.
#[derive(Clone, Debug)]
pub struct Address {
    pub token: Option<InteractionToken>,
    /// Set if the token reaches the board as a follow-up.
    pub follow_up: Option<MessageId>,
    pub message_id: Option<(ChannelId, MessageId)>,
}

impl Receipt {
    /// `Some` if the board was shown, with its message if that is known.
    pub fn shown_in(&self) -> Option<Option<MessageId>> {
        match *self {
            Receipt::Shown { message_id, .. } => Some(message_id),
            Receipt::FollowedUp { message_id, .. } => Some(Some(message_id)),
            _ => None,
        }
    }
}

impl BoardDelivery {
    pub fn message_id(&self) -> Option<MessageId> {
        self.message_id
    }

    pub fn new(token: InteractionToken, now: Time) -> Self {
        Self {
            message_id: None,
            token: Some((token, now)),
            state: DeliveryState::Done,
            seen: false,
            recheck: None,
            pings: Vec::new(),
            is_follow_up: false,
        }
    }

    pub fn address(&self, place: Place, now: Time) -> Address {
        let token = self
            .token
            .clone()
            .filter(|(_, issued)| now.since(*issued) < TOKEN_LIFETIME);
        let message_id = self.message_id.filter(|_| place.has_bot());
        Address {
            token: token.map(|(token, _)| token),
            follow_up: self.message_id.filter(|_| self.is_follow_up),
            message_id: message_id.map(|id| (place.channel, id)),
        }
    }

    /// When the timer should edit the board.
    pub fn edit_due(&self) -> Option<Time> {
        match self.state {
            DeliveryState::Waiting { until, .. } => Some(until),
            DeliveryState::UnderWay { since, .. } => Some(since + RECEIPT_TIMEOUT),
            DeliveryState::Done => self.recheck,
            DeliveryState::GivenUp => None,
        }
    }

    /// Whether the board is on its way, or will be sent again.
    pub fn is_pending(&self) -> bool {
        matches!(
            self.state,
            DeliveryState::Waiting { .. } | DeliveryState::UnderWay { .. }
        )
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, DeliveryState::UnderWay { .. })
    }

    pub fn schedule_edit(&mut self, at: Time) {
        self.state = DeliveryState::Waiting {
            until: at,
            attempts: 0,
        };
    }

    pub fn note_sending(&mut self, now: Time) {
        let earlier = match self.state {
            DeliveryState::Waiting { attempts, .. } | DeliveryState::UnderWay { attempts, .. } => {
                attempts
            }
            DeliveryState::Done | DeliveryState::GivenUp => 0,
        };
        self.recheck = self.recheck.filter(|&recheck| recheck > now);
        self.state = DeliveryState::UnderWay {
            since: now,
            attempts: earlier.saturating_add(1),
        };
    }

    /// Whether `message_id` is a fresh copy that takes over from the board.
    pub fn is_superseded_by(&self, message_id: Option<MessageId>) -> bool {
        self.message_id.is_some() && message_id > self.message_id
    }

    fn note_shown(
        &mut self,
        is_latest: bool,
        message_id: Option<MessageId>,
        token: Option<InteractionToken>,
        is_follow_up: bool,
        now: Time,
    ) {
        self.seen |= is_latest;
        self.pings.retain(|_| !is_latest);
        let is_older_copy = message_id.is_some() && message_id < self.message_id;
        if !is_older_copy {
            // A token that edits the old copy is no use for a new one.
            if token.is_some() || self.is_superseded_by(message_id) {
                (self.token, self.is_follow_up) = (token.map(|token| (token, now)), is_follow_up);
            }
            self.message_id = message_id.or(self.message_id);
        }
        if !is_latest || is_older_copy {
            // An old version may have landed on top of a newer one.
            self.schedule_edit(now + FIRST_RETRY);
        } else if !matches!(self.state, DeliveryState::Waiting { .. }) {
            self.state = DeliveryState::Done;
        }
    }

    pub fn note_receipt(&mut self, is_latest: bool, receipt: Receipt, now: Time) {
        if matches!(receipt, Receipt::Unanswered) {
            self.recheck = Some(now + RECHECK_AFTER);
        }
        match (receipt, self.state) {
            (Receipt::Shown { message_id, token }, _) => {
                self.note_shown(is_latest, message_id, token, false, now)
            }
            (Receipt::FollowedUp { message_id, token }, _) => {
                self.note_shown(is_latest, Some(message_id), Some(token), true, now)
            }
            (failure, DeliveryState::UnderWay { attempts, .. }) if is_latest => {
                self.state = match (failure, attempts) {
                    (Receipt::Postponed(wait), _) => DeliveryState::Waiting {
                        until: now + wait,
                        attempts: attempts.saturating_sub(1),
                    },
                    (Receipt::Failed | Receipt::Private | Receipt::Unanswered, 1..MAX_ATTEMPTS) => {
                        DeliveryState::Waiting {
                            until: now + FIRST_RETRY * (1 << (attempts - 1)),
                            attempts,
                        }
                    }
                    _ => DeliveryState::GivenUp,
                }
            }
            _ => {}
        }
    }
}
