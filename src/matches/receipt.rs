//! A front end's word on a board that it has sent.

use std::time::Duration;

use crate::protocol::ids::{InteractionToken, MessageId};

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
    /// The rate limit is closed for so long.
    Postponed(Duration),
    /// The message is gone or off limits, so trying again is no use.
    Unreachable,
    /// Discord knows of no such channel.
    ChannelGone,
}

impl Receipt {
    pub fn is_shown(&self) -> bool {
        matches!(self, Receipt::Shown { .. } | Receipt::FollowedUp { .. })
    }

    /// The message that shows the board, if it was shown and the front end knows.
    pub fn message_id(&self) -> Option<MessageId> {
        match *self {
            Receipt::Shown { message_id, .. } => message_id,
            Receipt::FollowedUp { message_id, .. } => Some(message_id),
            _ => None,
        }
    }

    pub fn token(&self) -> Option<&InteractionToken> {
        match self {
            Receipt::Shown { token, .. } => token.as_ref(),
            Receipt::FollowedUp { token, .. } => Some(token),
            _ => None,
        }
    }
}
