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
    /// Returns the recipient of the answer to `request`. Call this as soon as the request arrives, because it
    /// records the current time as the time of arrival.
    pub fn of(request: &Request) -> Self {
        Self {
            interaction: request.interaction(),
            user: request.user,
            language: request.language,
            arrived: Instant::now(),
        }
    }
}
