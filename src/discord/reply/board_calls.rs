//! The calls on a board outside the answer to an interaction. Each that sends one ends in a receipt.

use serenity::http::{LightMethod, Route};

use super::body::{message_body, snowflake};
use super::sending::{body, message_id, parsed};
use crate::discord::http::error::RestError;
use crate::discord::http::rest::Rest;
use crate::discord::http::retry_policy::RetryPolicy;
use crate::matches::receipt::Receipt;
use crate::protocol::address::Address;
use crate::protocol::ids::{ChannelId, InteractionToken, MessageId};
use crate::protocol::message::Message;
use crate::protocol::response::BoardVersion;

impl Rest {
    /// Posts a board in its channel. `None` if the bot may not.
    pub async fn post_board(
        &self,
        channel: ChannelId,
        board: BoardVersion,
        message: &Message,
    ) -> Option<Receipt> {
        // The same nonce stops a retry from posting it twice.
        let nonce = format!("{:x}{:x}", board.match_id.0, board.version);
        let mut payload = serde_json::to_value(message_body(message)).ok()?;
        payload.as_object_mut()?.extend([
            ("nonce".into(), nonce.into()),
            ("enforce_nonce".into(), true.into()),
        ]);
        let route = Route::ChannelMessages {
            channel_id: snowflake(channel.0),
        };
        let body = body(&payload, message);
        let answer = self
            .call(LightMethod::Post, route, body, RetryPolicy::ONCE)
            .await;
        match answer {
            Ok(posted) => Some(shown_in(message_id(&parsed(&posted)["id"]))),
            Err(RestError::RateLimited(wait)) => Some(Receipt::Postponed(wait)),
            Err(failure) if failure.is_unknown_channel() => Some(Receipt::ChannelGone),
            Err(failure) => {
                tracing::warn!("Cannot post a board: {failure}");
                if failure.is_permanent() {
                    return None;
                }
                Some(Receipt::Failed)
            }
        }
    }

    /// Edits a board through its token or, failing that, its channel.
    pub async fn edit_board(&self, address: &Address, message: &Message) -> Receipt {
        let mut failures = Vec::new();
        if let Some(token) = &address.token {
            let route = self.token_route(token, address.follow_up);
            match self.edit_once(route, message).await {
                Ok(edited) => return shown_in(message_id(&parsed(&edited)["id"])),
                // A second copy through the channel would hide that this one may still land.
                Err(RestError::TimedOut) => return Receipt::Unanswered,
                Err(failure) => failures.push(failure),
            }
        }
        if let Some((channel, id)) = address.message_id {
            match self.edit_once(channel_route(channel, id), message).await {
                Ok(_) => return shown_in(Some(id)),
                Err(failure) => failures.push(failure),
            }
        }
        if let Some(failure) = failures.last() {
            tracing::warn!("Cannot edit a board: {failure}");
        }
        receipt_for_failures(failures)
    }

    /// Deletes a message through its token or, failing that, its channel. Says whether it is gone.
    pub async fn delete_message(&self, address: &Address) -> bool {
        let mut routes = Vec::new();
        if let Some(token) = &address.token {
            routes.push(self.token_route(token, address.follow_up));
        }
        if let Some((channel, id)) = address.message_id {
            routes.push(channel_route(channel, id));
        }
        for route in routes {
            let deleted = self
                .call(LightMethod::Delete, route, None, RetryPolicy::MESSAGE)
                .await;
            match deleted {
                Ok(_) => return true,
                Err(failure) if failure.is_unknown_message() => return true,
                Err(failure) => tracing::warn!("Cannot delete a message: {failure}"),
            }
        }
        false
    }

    fn token_route<'a>(
        &self,
        token: &'a InteractionToken,
        follow_up: Option<MessageId>,
    ) -> Route<'a> {
        match follow_up {
            Some(id) => Route::WebhookFollowupMessage {
                application_id: self.application_id(),
                token: &token.0,
                message_id: snowflake(id.0),
            },
            None => self.original_route(token),
        }
    }

    async fn edit_once(&self, route: Route<'_>, message: &Message) -> Result<Vec<u8>, RestError> {
        let body = body(&message_body(message), message);
        self.call(LightMethod::Patch, route, body, RetryPolicy::ONCE)
            .await
    }
}

fn channel_route(channel: ChannelId, id: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: snowflake(channel.0),
        message_id: snowflake(id.0),
    }
}

fn shown_in(message_id: Option<MessageId>) -> Receipt {
    Receipt::Shown {
        message_id,
        token: None,
    }
}

/// Takes one failure for each way to the board. Only the ways that may work later count.
fn receipt_for_failures(mut failures: Vec<RestError>) -> Receipt {
    if failures.iter().any(RestError::is_unknown_channel) {
        return Receipt::ChannelGone;
    }
    failures.retain(|failure| !failure.is_permanent());
    match failures[..] {
        [] => Receipt::Unreachable,
        [RestError::RateLimited(wait)] => Receipt::Postponed(wait),
        [RestError::RateLimited(one), RestError::RateLimited(other)] => {
            Receipt::Postponed(one.min(other))
        }
        [.., RestError::TimedOut] => Receipt::Unanswered,
        _ => Receipt::Failed,
    }
}
