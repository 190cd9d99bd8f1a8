//! Whom an answer goes to.

use tokio::time::Instant;

use crate::protocol::call::Interaction;
use crate::protocol::ids::UserId;
use crate::protocol::request::Request;
use crate::text::Language;

pub struct Recipient {
    pub interaction: Interaction,
    pub user: UserId,
    pub language: Language,
    pub arrived: Instant,
}

impl Recipient {
    /// For a request that has just arrived.
    pub fn of(request: &Request) -> Self {
        Self {
            interaction: request.interaction(),
            user: request.user,
            language: request.language,
            arrived: Instant::now(),
        }
    }
}
