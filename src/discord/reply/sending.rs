//! Makes one call, and says how it ended. Nothing here decides what comes next.

use serde::Serialize;
use serde_json::Value;
use serenity::all::{CreateInteractionResponse, CreateInteractionResponseMessage, MessageFlags};
use serenity::http::{LightMethod, Route};

use super::body::{self, snowflake};
use crate::app::Event;
use crate::commands::Ticket;
use crate::discord::bot::Bot;
use crate::discord::http::error::RestError;
use crate::discord::http::rest::{Body, Rest};
use crate::discord::http::retry_policy::RetryPolicy;
use crate::protocol::call::{Address, ApiCall, Interaction, Outcome, Sent, Target};
use crate::protocol::ids::MessageId;
use crate::protocol::message::{Attachment, Message};

/// Makes a `call` that the app has asked for, reports its outcome to the app, and returns it. A callback is
/// retried here, because Discord takes it for only 3 seconds. Any other call is not, because the app keeps
/// track of it and asks for it again if need be.
pub async fn make(bot: &Bot, call: &ApiCall, ticket: Ticket) -> Outcome {
    let rest = &bot.rest;
    let sent = match call {
        ApiCall::Send(target, message) => send(rest, target, message, RetryPolicy::ONCE).await,
        ApiCall::Acknowledge(interaction) => acknowledge(rest, interaction).await.map(|()| None),
        ApiCall::Delete(address) => delete(rest, address, RetryPolicy::ONCE)
            .await
            .map(|()| None),
    };
    let outcome = match sent {
        Ok(sent) => Outcome::Done(sent),
        Err(error) => {
            tracing::warn!("A call for a board or a daily post has failed: {error}");
            error.outcome()
        }
    };
    bot.report(Event::CallEnded(ticket, outcome));
    if let Outcome::Done(Some(sent)) = outcome {
        // The tests' stand-in for Discord waits for this line before it passes on a press of the message.
        tracing::debug!("Drew message {}", sent.id.0);
    }
    outcome
}

/// Sends `message` to `target`, and returns the message's id and privacy if Discord's answer gives them. If
/// Discord may have refused only the chart or the embed, sends the message again as text alone. A callback
/// ignores `policy` and uses [`RetryPolicy::CALLBACK`].
pub async fn send(
    rest: &Rest,
    target: &Target,
    message: &Message,
    policy: RetryPolicy,
) -> Result<Option<Sent>, RestError> {
    let sent = send_as_it_is(rest, target, message, policy).await;
    let has_only_decoration = match message.file {
        Some(Attachment::Chart { .. }) => true,
        Some(Attachment::Text { .. }) => false,
        None => message.embed.is_some(),
    };
    if has_only_decoration && sent.as_ref().is_err_and(RestError::may_refuse_only_media) {
        return send_as_it_is(rest, target, &message.as_text_alone(), policy).await;
    }
    sent
}

async fn send_as_it_is(
    rest: &Rest,
    target: &Target,
    message: &Message,
    policy: RetryPolicy,
) -> Result<Option<Sent>, RestError> {
    let file = message.file.as_ref();
    let answer = match target {
        Target::Response(interaction) => {
            let response = CreateInteractionResponse::Message(body::for_new_message(message));
            callback(rest, interaction, json(&response, file)).await?
        }
        Target::Update(interaction) => {
            let response = CreateInteractionResponse::UpdateMessage(body::for_edit(message));
            callback(rest, interaction, json(&response, file)).await?
        }
        Target::Channel { channel, nonce } => {
            let route = Route::ChannelMessages {
                channel_id: snowflake(channel.0),
            };
            let body = json(&body::for_channel(message, nonce), file);
            rest.call(LightMethod::Post, route, body, policy).await?
        }
        Target::FollowUp(token) => {
            let route = Route::WebhookFollowupMessages {
                application_id: rest.application_id(),
                token: &token.0,
            };
            let body = json(&body::for_new_message(message), file);
            rest.call(LightMethod::Post, route, body, policy).await?
        }
        Target::Edit(address) => {
            let body = json(&body::for_edit(message), file);
            rest.call(LightMethod::Patch, route(rest, address), body, policy)
                .await?
        }
    };
    Ok(sent_message(&answer))
}

pub async fn acknowledge(rest: &Rest, interaction: &Interaction) -> Result<(), RestError> {
    callback(
        rest,
        interaction,
        json(&CreateInteractionResponse::Acknowledge, None),
    )
    .await?;
    Ok(())
}

/// Answers `interaction` with a placeholder, which shows that the bot is thinking until the message is
/// edited.
pub async fn defer(
    rest: &Rest,
    interaction: &Interaction,
    is_private: bool,
) -> Result<(), RestError> {
    let placeholder = CreateInteractionResponseMessage::new().ephemeral(is_private);
    callback(
        rest,
        interaction,
        json(&CreateInteractionResponse::Defer(placeholder), None),
    )
    .await?;
    Ok(())
}

pub async fn delete(rest: &Rest, address: &Address, policy: RetryPolicy) -> Result<(), RestError> {
    rest.call(LightMethod::Delete, route(rest, address), None, policy)
        .await?;
    Ok(())
}

async fn callback(
    rest: &Rest,
    interaction: &Interaction,
    body: Option<Body<'_>>,
) -> Result<Vec<u8>, RestError> {
    let route = Route::InteractionResponse {
        interaction_id: snowflake(interaction.id.0),
        token: &interaction.token.0,
    };
    rest.call(LightMethod::Post, route, body, RetryPolicy::CALLBACK)
        .await
}

fn route<'a>(rest: &Rest, address: &'a Address) -> Route<'a> {
    let application_id = rest.application_id();
    match address {
        Address::Channel(channel, id) => Route::ChannelMessage {
            channel_id: snowflake(channel.0),
            message_id: snowflake(id.0),
        },
        Address::Original(token) => Route::WebhookOriginalInteractionResponse {
            application_id,
            token: &token.0,
        },
        Address::FollowUp(token, id) => Route::WebhookFollowupMessage {
            application_id,
            token: &token.0,
            message_id: snowflake(id.0),
        },
    }
}

fn json<'a>(payload: &impl Serialize, file: Option<&'a Attachment>) -> Option<Body<'a>> {
    let json = serde_json::to_string(payload).ok()?;
    Some(Body { json, file })
}

/// Finds the id of the message that a call has posted or edited, and whether it is private. `answer` is the
/// body of Discord's response, which describes either a callback or the message itself.
fn sent_message(answer: &[u8]) -> Option<Sent> {
    let answer: Value = serde_json::from_slice(answer).ok()?;
    let (id, is_private) = match answer.get("interaction").filter(|_| answer["id"].is_null()) {
        Some(callback) => (
            &callback["response_message_id"],
            callback["response_message_ephemeral"] == true,
        ),
        None => {
            let flags = MessageFlags::from_bits_truncate(answer["flags"].as_u64().unwrap_or(0));
            (&answer["id"], flags.contains(MessageFlags::EPHEMERAL))
        }
    };
    let id = MessageId(id.as_str()?.parse().ok()?);
    Some(Sent { id, is_private })
}
