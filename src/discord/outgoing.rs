//! A `Reply` as a Discord message, and the calls that deliver one.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    self as discord, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateEmbedFooter,
};
use serenity::http::{LightMethod, Route};

use super::rest::{Body, Failure, Patience, Rest};
use crate::games::screen::{Address, Receipt};
use crate::ids::{InteractionId, MessageId, Token};
use crate::reply::{Button, Card, File, Reply, Style, Tone};

const EPHEMERAL: u64 = 1 << 6;

/// The kinds of first answer to an interaction, by Discord's numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Message = 4,
    Defer = 5,
    Update = 7,
}

/// Every field is always set, so an edit leaves nothing of the old message and pings nobody anew.
/// One type serves all calls, where serenity has a builder for each.
#[derive(Serialize)]
struct Message {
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
struct FirstAnswer<Data> {
    r#type: u8,
    data: Data,
}

impl Rest {
    /// Returns the id of the message, if Discord names it.
    pub async fn callback(
        &self,
        id: InteractionId,
        token: &Token,
        kind: Callback,
        reply: &Reply,
    ) -> Result<Option<MessageId>, Failure> {
        let r#type = kind as u8;
        let body = match kind {
            Callback::Message => body(&FirstAnswer { r#type, data: new_message(reply) }, reply),
            Callback::Update => body(&FirstAnswer { r#type, data: message(reply) }, reply),
            Callback::Defer => {
                body(&FirstAnswer { r#type, data: json!({ "flags": new_message(reply).flags.unwrap_or(0) }) }, reply)
            }
        };
        let route = Route::InteractionResponse { interaction_id: snowflake(id.0), token: &token.0 };
        let answer = self.call(LightMethod::Post, route, body, Patience::CALLBACK).await?;
        Ok(id_at(&answer, "/interaction/response_message_id"))
    }

    pub async fn follow_up(&self, token: &Token, reply: &Reply) -> Result<(), Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application_id(), token: &token.0 };
        self.call(LightMethod::Post, route, body(&new_message(reply), reply), Patience::MESSAGE).await.map(drop)
    }

    /// Edits the message that answered an interaction, and returns its id.
    pub async fn edit_answer(
        &self,
        token: &Token,
        reply: &Reply,
        patience: Patience,
    ) -> Result<Option<MessageId>, Failure> {
        Ok(id_at(
            &self.call(LightMethod::Patch, self.answer_route(token), body(&message(reply), reply), patience).await?,
            "/id",
        ))
    }

    pub async fn delete_answer(&self, token: &Token) -> Result<(), Failure> {
        self.call(LightMethod::Delete, self.answer_route(token), None, Patience::MESSAGE).await.map(drop)
    }

    /// Edits a board through its token or, failing that, its channel.
    pub async fn edit_board(&self, address: &Address, reply: &Reply) -> Receipt {
        let mut failures = Vec::new();
        if let Some(token) = &address.token {
            match self.edit_answer(token, reply, Patience::ONCE).await {
                Ok(message) => return Receipt::Shown { message, token: None },
                Err(failure) => failures.push(failure),
            }
        }
        if let Some((channel, id)) = address.message {
            let route = Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(id.0) };
            match self.call(LightMethod::Patch, route, body(&message(reply), reply), Patience::ONCE).await {
                Ok(_) => return Receipt::Shown { message: Some(id), token: None },
                Err(failure) => failures.push(failure),
            }
        }
        if let Some(failure) = failures.last() {
            tracing::warn!("Cannot edit a board: {failure}");
        }
        if failures.iter().all(Failure::is_lasting) { Receipt::Unreachable } else { Receipt::Failed }
    }

    fn answer_route<'a>(&self, token: &'a Token) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application_id(), token: &token.0 }
    }

    fn application_id(&self) -> discord::ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }
}

/// serenity's ids panic on zero, which Discord never sends.
fn snowflake<Id: From<u64>>(id: u64) -> Id {
    id.max(1).into()
}

fn id_at(answer: &[u8], pointer: &str) -> Option<MessageId> {
    serde_json::from_slice::<Value>(answer).ok()?.pointer(pointer)?.as_str()?.parse().ok().map(MessageId)
}

fn body(payload: &impl Serialize, reply: &Reply) -> Option<Body> {
    let file = reply.file.as_ref().map(|file| CreateAttachment::bytes(file.bytes(), file.name()));
    Some(Body { json: serde_json::to_string(payload).ok()?, file })
}

fn new_message(reply: &Reply) -> Message {
    Message { flags: reply.private.then_some(EPHEMERAL), ..message(reply) }
}

fn message(reply: &Reply) -> Message {
    let Reply { text, card, buttons, file, pings, .. } = reply.clone().fitted();
    let attachments = file.iter().map(|file| match file {
        File::Chart { alt_text, .. } => {
            json!({ "id": 0, "filename": file.name(), "description": alt_text })
        }
        File::Text { name, .. } => json!({ "id": 0, "filename": name }),
    });
    let rows = buttons.into_iter().map(|row| CreateActionRow::Buttons(row.into_iter().map(button).collect()));
    Message {
        content: text,
        embeds: Vec::from_iter(card.map(|card| embed(card, file.as_ref()))),
        components: rows.collect(),
        attachments: attachments.collect(),
        allowed_mentions: CreateAllowedMentions::new()
            .users(pings.iter().map(|user| snowflake::<discord::UserId>(user.0))),
        flags: None,
    }
}

fn embed(card: Card, file: Option<&File>) -> CreateEmbed {
    let colour = match card.tone {
        Tone::Yes => 0x3b_a5_5c,
        Tone::No => 0xed_42_45,
        Tone::Running => 0x58_65_f2,
        Tone::Plain => 0x99_aa_b5,
    };
    let mut embed = CreateEmbed::new().colour(colour).title(card.title);
    if !card.body.is_empty() {
        embed = embed.description(card.body);
    }
    if !card.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(card.footer));
    }
    match file {
        Some(chart @ File::Chart { .. }) => embed.attachment(chart.name()),
        _ => embed,
    }
}

fn button(Button { id, label, style }: Button) -> CreateButton {
    let look = match style {
        Style::Main => ButtonStyle::Primary,
        Style::Quiet | Style::Disabled => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(id).label(label).style(look).disabled(style == Style::Disabled)
}
