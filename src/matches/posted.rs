//! A message that the bot has posted, and the ways to reach it again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::call::Address;
use crate::protocol::ids::{ChannelId, InteractionToken, MessageId};
use crate::protocol::time::Time;

/// Discord's 15 minutes, less a margin.
const TOKEN_LIFETIME: Duration = Duration::from_mins(14);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posted {
    pub id: MessageId,
    /// The newest that reaches it.
    pub token: Option<MessageToken>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MessageToken {
    pub value: InteractionToken,
    pub issued: Time,
    pub reaches: Reach,
}

/// What a message is to the interaction whose token reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reach {
    Original,
    FollowUp,
}

impl Posted {
    pub fn fresh_token(&self, now: Time) -> Option<&MessageToken> {
        let token = self.token.as_ref()?;
        token.is_fresh(now).then_some(token)
    }

    pub fn has_lapsed_token(&self, now: Time) -> bool {
        self.token
            .as_ref()
            .is_some_and(|token| !token.is_fresh(now))
    }

    /// By its token, which no rate limit holds up, or else by `channel`, if the bot may use that.
    pub fn address(&self, channel: Option<ChannelId>, now: Time) -> Option<Address> {
        let Some(token) = self.fresh_token(now) else {
            return Some(Address::Channel(channel?, self.id));
        };
        Some(match token.reaches {
            Reach::Original => Address::Original(token.value.clone()),
            Reach::FollowUp => Address::FollowUp(token.value.clone(), self.id),
        })
    }

    /// `news` is of the same message.
    pub fn update(&mut self, news: Posted) {
        let issued = |posted: &Posted| posted.token.as_ref().map(|token| token.issued);
        if issued(&news) >= issued(self) {
            self.token = news.token;
        }
    }
}

impl MessageToken {
    pub fn is_fresh(&self, now: Time) -> bool {
        now.since(self.issued) < TOKEN_LIFETIME
    }

    pub fn original(value: InteractionToken, issued: Time) -> Self {
        Self {
            value,
            issued,
            reaches: Reach::Original,
        }
    }
}
