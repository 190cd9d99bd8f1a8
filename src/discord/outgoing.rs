//! A `Message` as a Discord message, and the calls that deliver one.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateEmbedFooter, {self as discord},
};
use serenity::http::{LightMethod, Route};

use super::rest::{Body, Rest, RetryPolicy};
use super::rest_error::RestError;
use crate::matches::location::Address;
use crate::matches::receipt::Receipt;
use crate::protocol::ids::{ChannelId, InteractionId, InteractionToken, MessageId};
use crate::protocol::message::{Attachment, Button, Embed, Message, Style, Tone};
use crate::protocol::response::BoardVersion;

const EPHEMERAL: u64 = 1 << 6;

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

/// Every field is always set, so an edit leaves nothing of the old message and pings nobody anew.
/// One type serves all calls, where serenity has a builder for each.
#[derive(Serialize)]
struct MessageBody {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Value>,
    allowed_mentions: CreateAllowedMentions,
    /// Only a new message can be made private.
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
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
        match self
            .call(
                LightMethod::Post,
                route,
                body(&payload, message),
                RetryPolicy::ONCE,
            )
            .await
        {
            Ok(posted) => Some(Receipt::Shown {
                message_id: message_id(&parsed(&posted)["id"]),
                token: None,
            }),
            Err(RestError::RateLimited(wait)) => Some(Receipt::Postponed(wait)),
            Err(failure) => {
                tracing::warn!("Cannot post a board: {failure}");
                (!failure.is_permanent()).then_some(Receipt::Failed)
            }
        }
    }

    /// Edits a board through its token or, failing that, its channel.
    pub async fn edit_board(&self, address: &Address, message: &Message) -> Receipt {
        let mut failures = Vec::new();
        if let Some(token) = &address.token {
            let route = match address.follow_up {
                Some(id) => Route::WebhookFollowupMessage {
                    application_id: self.application_id(),
                    token: &token.0,
                    message_id: snowflake(id.0),
                },
                None => self.original_route(token),
            };
            match self
                .call(
                    LightMethod::Patch,
                    route,
                    body(&message_body(message), message),
                    RetryPolicy::ONCE,
                )
                .await
            {
                Ok(edited) => {
                    return Receipt::Shown {
                        message_id: message_id(&parsed(&edited)["id"]),
                        token: None,
                    };
                }
                // A second copy through the channel would hide that this one may still land.
                Err(RestError::TimedOut) => return Receipt::Unanswered,
                Err(failure) => failures.push(failure),
            }
        }
        if let Some((channel, id)) = address.message_id {
            let route = Route::ChannelMessage {
                channel_id: snowflake(channel.0),
                message_id: snowflake(id.0),
            };
            match self
                .call(
                    LightMethod::Patch,
                    route,
                    body(&message_body(message), message),
                    RetryPolicy::ONCE,
                )
                .await
            {
                Ok(_) => {
                    return Receipt::Shown {
                        message_id: Some(id),
                        token: None,
                    };
                }
                Err(failure) => failures.push(failure),
            }
        }
        if let Some(failure) = failures.last() {
            tracing::warn!("Cannot edit a board: {failure}");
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

    fn original_route<'a>(&self, token: &'a InteractionToken) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id(),
            token: &token.0,
        }
    }

    fn application_id(&self) -> discord::ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }
}

/// serenity's ids panic on zero, which Discord never sends.
fn snowflake<Id: From<u64>>(id: u64) -> Id {
    id.max(1).into()
}

fn parsed(answer: &[u8]) -> Value {
    serde_json::from_slice(answer).unwrap_or_default()
}

fn message_id(id: &Value) -> Option<MessageId> {
    id.as_str()?.parse().ok().map(MessageId)
}

fn body<'a>(payload: &impl Serialize, message: &'a Message) -> Option<Body<'a>> {
    Some(Body {
        json: serde_json::to_string(payload).ok()?,
        file: message.file.as_ref(),
    })
}

fn new_message(message: &Message) -> MessageBody {
    MessageBody {
        flags: message.private.then_some(EPHEMERAL),
        ..message_body(message)
    }
}

fn message_body(message: &Message) -> MessageBody {
    let Message {
        text,
        embed,
        buttons,
        file,
        pings,
        ..
    } = message.clone().within_limits();
    let attachments = file.iter().map(|file| match file {
        Attachment::Chart { alt_text, .. } => {
            json!({ "id": 0, "filename": file.name(), "description": alt_text })
        }
        Attachment::Text { name, .. } => json!({ "id": 0, "filename": name }),
    });
    let rows = buttons
        .into_iter()
        .map(|row| CreateActionRow::Buttons(row.into_iter().map(button).collect()));
    MessageBody {
        content: text,
        embeds: Vec::from_iter(embed.map(|embed| embed_body(embed, file.as_ref()))),
        components: rows.collect(),
        attachments: attachments.collect(),
        allowed_mentions: CreateAllowedMentions::new().users(
            pings
                .iter()
                .map(|user| snowflake::<discord::UserId>(user.0)),
        ),
        flags: None,
    }
}

fn embed_body(embed: Embed, file: Option<&Attachment>) -> CreateEmbed {
    let colour = match embed.tone {
        Tone::Yes => 0x3b_a5_5c,
        Tone::No => 0xed_42_45,
        Tone::Running => 0x58_65_f2,
        Tone::Plain => 0x99_aa_b5,
    };
    let mut body = CreateEmbed::new().colour(colour);
    if !embed.title.is_empty() {
        body = body.title(embed.title);
    }
    if !embed.body.is_empty() {
        body = body.description(embed.body);
    }
    if !embed.footer.is_empty() {
        body = body.footer(CreateEmbedFooter::new(embed.footer));
    }
    match file {
        Some(chart @ Attachment::Chart { .. }) => body.attachment(chart.name()),
        _ => body,
    }
}

fn button(Button { id, label, style }: Button) -> CreateButton {
    let look = match style {
        Style::Main => ButtonStyle::Primary,
        Style::Quiet | Style::Disabled => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(id)
        .label(label)
        .style(look)
        .disabled(style == Style::Disabled)
}
