//! The kinds of call that a match's [`Delivery`](crate::matches::delivery::Delivery) can ask for, and what identifies each call.

use serde::{Deserialize, Serialize};

use crate::matches::posted::{MessageToken, Posted};
use crate::protocol::call::{Address, CALLBACK_TIME};
use crate::protocol::ids::MessageId;
use crate::protocol::repeat::nonce_holds;
use crate::protocol::time::Time;

/// A call's number, and when it began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub number: u32,
    pub at: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Post {
    /// The number and time of the first call that tried to make this post.
    pub stamp: Stamp,
    pub via: Via,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Via {
    Response(MessageToken),
    Channel,
}

#[derive(Clone, Debug)]
pub enum DeliveryStep {
    /// A press's callback, which edits the board.
    Update(Posted),
    /// A press's callback that changes no message. It makes the press's token usable for the pressed message.
    Acknowledge(Posted),
    Edit(MessageId, Address),
    Post(Via),
    /// Finds out what became of a post whose outcome is unknown. A post to the channel is repeated with the
    /// same nonce, and a response is edited through its token.
    Confirm(Post),
    /// Posts the board as a follow-up to an interaction, where the bot may not post to the channel. A
    /// follow-up has no nonce, so it cannot be confirmed if its outcome is lost.
    FollowUp(MessageToken),
    Notice(MessageToken),
    Delete(MessageId, Address),
}

impl Post {
    /// Whether Discord can still be asked what became of this post, with no risk of a second copy.
    pub(super) fn can_be_traced(&self, now: Time) -> bool {
        match &self.via {
            Via::Response(token) => token.is_fresh(now),
            Via::Channel => nonce_holds(self.stamp.at, now),
        }
    }
}

impl DeliveryStep {
    /// Whether this step is a [`Self::Confirm`] that began, at `stamp`, within 3 seconds of the callback whose post
    /// it checks. That callback may still be on its way, and Discord refuses the interaction's token until it
    /// arrives. So a refusal of this step does not show that the board was never posted.
    pub(super) fn may_be_ahead_of_its_callback(&self, stamp: Stamp) -> bool {
        let DeliveryStep::Confirm(Post {
            stamp: posted,
            via: Via::Response(_),
        }) = self
        else {
            return false;
        };
        (posted.at..posted.at + CALLBACK_TIME).contains(&stamp.at)
    }

    /// Whether taking this step at `time` uses up one of the message's tries. A callback does not, since a
    /// user asked for it.
    pub(super) fn spends_a_try(&self, time: Time) -> bool {
        match self {
            DeliveryStep::Post(Via::Channel)
            | DeliveryStep::FollowUp(_)
            | DeliveryStep::Notice(_) => true,
            DeliveryStep::Confirm(Post {
                stamp,
                via: Via::Channel,
            }) => !nonce_holds(stamp.at, time),
            _ => false,
        }
    }

    pub fn uses_channel(&self) -> bool {
        matches!(
            self,
            DeliveryStep::Edit(_, Address::Channel(..))
                | DeliveryStep::Delete(_, Address::Channel(..))
                | DeliveryStep::Post(Via::Channel)
                | DeliveryStep::Confirm(Post {
                    via: Via::Channel,
                    ..
                })
        )
    }
}
