//! The calls that the app asks a front end to make, and how they can end.

use std::time::Duration;

use super::ids::{ChannelId, InteractionId, InteractionToken, MessageId};
use super::message::Message;

#[derive(Clone, Debug)]
pub enum Call {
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
    /// In place of the message that was pressed, as the press's callback.
    Update(Interaction),
    /// A new message. For a few minutes, another with the same nonce only names the first.
    Channel {
        channel: ChannelId,
        nonce: String,
    },
    /// A new message, which needs no right to post. A second try may double it.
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
    /// The message that an interaction posted, or was a press on.
    Original(InteractionToken),
    FollowUp(InteractionToken, MessageId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// With the message that it posted or edited, if Discord has said.
    Done(Option<Sent>),
    /// It may or may not have been carried out.
    Failed,
    /// As `Failed`, and it may yet be carried out, even after a later call.
    TimedOut,
    /// The call surely did nothing, and may work later. For example, no connection could be made.
    NotMade,
    RateLimited(Duration),
    /// The same call would be refused again, but another way may work.
    Refused(Denial),
    MessageGone,
    ChannelDeleted,
}

/// Why Discord refused a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denial {
    /// The bot cannot see the channel.
    NoAccess,
    NoPermission,
    LockedThread,
    AutoMod,
    /// Any other cause, with Discord's error code.
    Other(i64),
}

impl Outcome {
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
    /// A server can make a reply private that was sent as public.
    pub is_private: bool,
}
