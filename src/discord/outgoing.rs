//! The calls that answer an interaction.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Route};

use super::message_body::{EPHEMERAL, message_body, new_message, snowflake};
use super::rest::{Body, Rest};
use super::rest_error::RestError;
use super::retry_policy::RetryPolicy;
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

impl Rest {
    pub async fn callback(
        &self,
        id: InteractionId,
        token: &InteractionToken,
        kind: Callback,
        message: &Message,
    ) -> Result<Posted, RestError> {
        let r#type = kind as u8;
        let body = match kind {
            Callback::Message => body(
                &CallbackBody {
                    r#type,
                    data: new_message(message),
                },
                message,
            ),
            Callback::Update => body(
                &CallbackBody {
                    r#type,
                    data: message_body(message),
                },
                message,
            ),
            Callback::Acknowledge => Some(Body {
                json: json!({ "type": r#type }).to_string(),
                file: None,
            }),
            Callback::Defer => body(
                &CallbackBody {
                    r#type,
                    data: json!({ "flags": new_message(message).flags.unwrap_or(0) }),
                },
                message,
            ),
        };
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
        let posted = parsed(
            &self
                .call(
                    LightMethod::Post,
                    route,
                    body(&new_message(message), message),
                    policy,
                )
                .await?,
        );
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
        self.call(
            LightMethod::Patch,
            self.original_route(token),
            body(&message_body(message), message),
            policy,
        )
        .await?;
        Ok(())
    }

    pub async fn delete_original(&self, token: &InteractionToken) -> Result<(), RestError> {
        self.call(
            LightMethod::Delete,
            self.original_route(token),
            None,
            RetryPolicy::MESSAGE,
        )
        .await
        .map(drop)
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
