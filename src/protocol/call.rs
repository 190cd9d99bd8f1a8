//! The calls that the app asks a front end to make, and how they can end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ids::{ChannelId, InteractionId, InteractionToken, MessageId};
use super::message::Message;

/// How long a front end waits for Discord's answer to a call before it reports a timeout.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(10);
/// How long after an interaction Discord still takes its callback.
pub const CALLBACK_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub enum ApiCall {
    Send(Target, Message),
    /// Answers a press, and changes nothing.
    Acknowledge(Interaction),
    Delete(Address),
}

/// Where a message goes.
#[derive(Clone, Debug)]
pub enum Target {
    /// A new message, as an interaction's callback.
    Response(Interaction),
    /// An edit of the message that was pressed, as the press's callback.
    Update(Interaction),
    /// A new message in a channel. For a few minutes, Discord answers a second post with the same `nonce` by
    /// returning the first message, and posts nothing.
    Channel {
        channel: ChannelId,
        nonce: String,
    },
    /// A new message through an interaction's token, which needs no permission to post. It has no nonce, so a
    /// second try may post it twice.
    FollowUp(InteractionToken),
    Edit(Address),
}

#[derive(Clone, Debug)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: InteractionToken,
}

/// A way to reach a message that has been posted.
#[derive(Clone, Debug)]
pub enum Address {
    Channel(ChannelId, MessageId),
    /// The message that an interaction posted as its response or, for a press, the message that was pressed.
    Original(InteractionToken),
    FollowUp(InteractionToken, MessageId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The call was carried out. This holds the message that it posted or edited, if Discord's answer named
    /// one.
    Done(Option<Sent>),
    /// The call ended in an error, and may or may not have been carried out.
    Failed,
    /// No answer came in time. The call may or may not have been carried out, and Discord may still carry it
    /// out, even after a later call.
    TimedOut,
    /// The call surely did nothing, and may work later. For example, no connection could be made.
    NotMade,
    RateLimited(Duration),
    /// Discord refused the call, and would refuse the same call again. Another route to the same end may
    /// work.
    Refused(Denial),
    MessageGone,
    ChannelDeleted,
}

/// Why Discord refused a call. The names of the variants are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Denial {
    #[error("the bot has no access to the channel")]
    NoAccess,
    #[error("the bot lacks a permission in the channel")]
    NoPermission,
    #[error("the thread is locked")]
    LockedThread,
    #[error("the server's AutoMod blocked the message")]
    AutoMod,
    #[error("Discord refused the call with code {0}")]
    Other(i64),
}

impl Outcome {
    /// Whether the call is known to have changed nothing.
    pub fn did_nothing(self) -> bool {
        matches!(
            self,
            Outcome::NotMade
                | Outcome::RateLimited(_)
                | Outcome::Refused(_)
                | Outcome::ChannelDeleted
        )
    }

    /// Whether nobody can play in the call's channel any more.
    pub fn is_channel_closed(self) -> bool {
        matches!(
            self,
            Outcome::ChannelDeleted | Outcome::Refused(Denial::LockedThread)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sent {
    pub id: MessageId,
    /// Whether only one user can see the message. A server can make a reply private that was sent as public.
    pub is_private: bool,
}
