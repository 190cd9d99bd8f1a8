//! A `Message` as Discord wants it.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    self as discord, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton,
    CreateEmbed, CreateEmbedFooter,
};

use crate::protocol::message::{Attachment, Button, Embed, Message, Style, Tone};

pub const EPHEMERAL: u64 = 1 << 6;

/// Every field is always set, so an edit leaves nothing of the old message and pings nobody anew.
/// One type serves all calls, where serenity has a builder for each.
#[derive(Serialize)]
pub struct MessageBody {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Value>,
    allowed_mentions: CreateAllowedMentions,
    /// Only a new message can be made private.
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
}

/// serenity's ids panic on zero, which Discord never sends.
pub fn snowflake<Id: From<u64>>(id: u64) -> Id {
    id.max(1).into()
}

pub fn new_message(message: &Message) -> MessageBody {
    MessageBody {
        flags: message.private.then_some(EPHEMERAL),
        ..message_body(message)
    }
}

pub fn message_body(message: &Message) -> MessageBody {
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
