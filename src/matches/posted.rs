//! A message that the bot has posted, and the ways to reach it again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::call::Address;
use crate::protocol::ids::{ChannelId, InteractionToken, MessageId};
use crate::protocol::time::Time;

/// How long an interaction's token is used. Discord honours it for 15 minutes, and this leaves a margin.
const TOKEN_LIFETIME: Duration = Duration::from_mins(14);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posted {
    pub id: MessageId,
    /// The newest interaction token through which this message can be edited or deleted.
    pub token: Option<MessageToken>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MessageToken {
    pub value: InteractionToken,
    pub issued: Time,
    pub reaches: Reach,
}

/// Which message of an interaction a token is used to reach: the original (the response, or the message that
/// was pressed) or a follow-up.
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

    /// The address at which to edit or delete this message. A fresh token is preferred, because calls through
    /// it are exempt from the bot's global rate limit. Otherwise the address is in `channel`, which is `None`
    /// if the bot may not use the channel.
    pub fn address(&self, channel: Option<ChannelId>, now: Time) -> Option<Address> {
        let Some(token) = self.fresh_token(now) else {
            return Some(Address::Channel(channel?, self.id));
        };
        Some(match token.reaches {
            Reach::Original => Address::Original(token.value.clone()),
            Reach::FollowUp => Address::FollowUp(token.value.clone(), self.id),
        })
    }

    /// Takes the token of `news`, a later report of the same message, unless the token already held is newer.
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
