//! Whom an answer goes to.

use tokio::time::Instant;

use crate::protocol::ids::{InteractionId, InteractionToken, MessageId, UserId};
use crate::protocol::request::Request;
use crate::text::Language;

/// What it takes to answer an interaction.
pub struct Recipient {
    pub id: InteractionId,
    pub token: InteractionToken,
    pub user: UserId,
    pub pressed: Option<MessageId>,
    pub language: Language,
    pub arrived: Instant,
}

impl Recipient {
    /// For a request that has just arrived.
    pub fn of(request: &Request) -> Self {
        Self {
            id: request.id,
            token: request.token.clone(),
            user: request.user,
            pressed: request.pressed_message(),
            language: request.language,
            arrived: Instant::now(),
        }
    }
}
