//! The calls that answer an interaction.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Route};

use super::body::{EPHEMERAL, message_body, new_message, snowflake};
use crate::discord::http::error::RestError;
use crate::discord::http::rest::{Body, Rest};
use crate::discord::http::retry_policy::RetryPolicy;
use crate::protocol::ids::{InteractionId, InteractionToken, MessageId};
use crate::protocol::message::Message;

/// The kinds of first answer to an interaction, by Discord's numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Message = 4,
    Defer = 5,
    Acknowledge = 6,
    Update = 7,
}

/// What Discord says of a message that it has taken.
pub struct Posted {
    pub id: Option<MessageId>,
    /// A server can make a reply private that was sent as public.
    pub is_private: bool,
}

#[derive(Serialize)]
struct CallbackBody<Data> {
    r#type: u8,
    data: Data,
}

impl Callback {
    fn body(self, message: &Message) -> Option<Body<'_>> {
        let r#type = self as u8;
        match self {
            Callback::Message => {
                let data = new_message(message);
                body(&CallbackBody { r#type, data }, message)
            }
            Callback::Update => {
                let data = message_body(message);
                body(&CallbackBody { r#type, data }, message)
            }
            Callback::Defer => {
                let flags = if message.private { EPHEMERAL } else { 0 };
                let data = json!({ "flags": flags });
                body(&CallbackBody { r#type, data }, message)
            }
            Callback::Acknowledge => Some(Body {
                json: json!({ "type": r#type }).to_string(),
                file: None,
            }),
        }
    }
}

impl Rest {
    pub async fn callback(
        &self,
        id: InteractionId,
        token: &InteractionToken,
        kind: Callback,
        message: &Message,
    ) -> Result<Posted, RestError> {
        let body = kind.body(message);
        let route = Route::InteractionResponse {
            interaction_id: snowflake(id.0),
            token: &token.0,
        };
        let answer = self
            .call(LightMethod::Post, route, body, RetryPolicy::CALLBACK)
            .await?;
        let interaction = &parsed(&answer)["interaction"];
        Ok(Posted {
            id: message_id(&interaction["response_message_id"]),
            is_private: interaction["response_message_ephemeral"] == true,
        })
    }

    pub async fn follow_up(
        &self,
        token: &InteractionToken,
        message: &Message,
        policy: RetryPolicy,
    ) -> Result<Posted, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application_id(),
            token: &token.0,
        };
        let body = body(&new_message(message), message);
        let answer = self.call(LightMethod::Post, route, body, policy).await?;
        let posted = parsed(&answer);
        let flags = posted["flags"].as_u64().unwrap_or(0);
        Ok(Posted {
            id: message_id(&posted["id"]),
            is_private: flags & EPHEMERAL != 0,
        })
    }

    /// Edits the message that answered an interaction.
    pub async fn edit_original(
        &self,
        token: &InteractionToken,
        message: &Message,
        policy: RetryPolicy,
    ) -> Result<(), RestError> {
        let route = self.original_route(token);
        let body = body(&message_body(message), message);
        self.call(LightMethod::Patch, route, body, policy).await?;
        Ok(())
    }

    pub async fn delete_original(&self, token: &InteractionToken) -> Result<(), RestError> {
        let route = self.original_route(token);
        self.call(LightMethod::Delete, route, None, RetryPolicy::MESSAGE)
            .await?;
        Ok(())
    }

    pub fn original_route<'a>(&self, token: &'a InteractionToken) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id(),
            token: &token.0,
        }
    }

    pub fn application_id(&self) -> ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }
}

pub fn parsed(answer: &[u8]) -> Value {
    serde_json::from_slice(answer).unwrap_or_default()
}

pub fn message_id(id: &Value) -> Option<MessageId> {
    id.as_str()?.parse().ok().map(MessageId)
}

pub fn body<'a>(payload: &impl Serialize, message: &'a Message) -> Option<Body<'a>> {
    Some(Body {
        json: serde_json::to_string(payload).ok()?,
        file: message.file.as_ref(),
    })
}
