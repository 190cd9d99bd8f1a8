//! Where a match's board is, and how it can be edited.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::receipt::Receipt;
use crate::protocol::address::Address;
use crate::protocol::ids::{InteractionToken, MessageId};
use crate::protocol::request::Place;
use crate::protocol::time::Time;

/// Discord's 15 minutes, less a margin.
const TOKEN_LIFETIME: Duration = Duration::from_mins(14);

/// A board may have been posted several times. This is its newest copy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardLocation {
    #[serde(rename = "message")]
    message_id: Option<MessageId>,
    /// The newest token that can edit the board, and when it was issued.
    token: Option<(InteractionToken, Time)>,
    /// Whether the board followed `token`'s response, and is not that response.
    #[serde(default)]
    is_follow_up: bool,
}

impl BoardLocation {
    pub fn new(token: InteractionToken, now: Time) -> Self {
        Self {
            message_id: None,
            token: Some((token, now)),
            is_follow_up: false,
        }
    }

    pub fn of_follow_up(message_id: MessageId, token: InteractionToken, now: Time) -> Self {
        Self {
            message_id: Some(message_id),
            token: Some((token, now)),
            is_follow_up: true,
        }
    }

    pub fn message_id(&self) -> Option<MessageId> {
        self.message_id
    }

    pub fn address(&self, place: Place, now: Time) -> Address {
        let mut address = Address {
            token: None,
            follow_up: None,
            message_id: None,
        };
        if let Some((token, issued)) = &self.token
            && now.since(*issued) < TOKEN_LIFETIME
        {
            address.token = Some(token.clone());
        }
        if self.is_follow_up {
            address.follow_up = self.message_id;
        }
        if place.has_bot() {
            address.message_id = self.message_id.map(|id| (place.channel, id));
        }
        address
    }

    /// Whether the receipt is for a fresh copy, which takes over from this one.
    pub fn is_older_than(&self, receipt: &Receipt) -> bool {
        match (self.message_id, receipt.message_id()) {
            (Some(known), Some(shown)) => known < shown,
            _ => false,
        }
    }

    /// Whether the receipt is for a copy that this one has taken over from.
    pub fn is_newer_than(&self, receipt: &Receipt) -> bool {
        match (self.message_id, receipt.message_id()) {
            (Some(known), Some(shown)) => known > shown,
            _ => false,
        }
    }

    /// Takes the message and the token from the receipt for a board that was shown.
    pub fn update(&mut self, receipt: &Receipt, now: Time) {
        if self.is_newer_than(receipt) {
            return;
        }
        // A token that edits the old copy is no use for a new one.
        if receipt.token().is_some() || self.is_older_than(receipt) {
            self.token = receipt.token().map(|token| (token.clone(), now));
            self.is_follow_up = matches!(receipt, Receipt::FollowedUp { .. });
        }
        self.message_id = receipt.message_id().or(self.message_id);
    }
}
