//! Converts a [`Message`] into the request body that Discord expects.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseMessage, CreateMessage, Nonce, UserId,
};

use crate::protocol::message::{Attachment, Button, Embed, Message, Style, Tone};

/// Fills one of serenity's message builders from a [`Message`]. This is a macro because the builders have these
/// methods in common, but no trait for them. Every field is set, so that an edit leaves nothing of the old
/// message and pings nobody anew.
macro_rules! filled {
    ($builder:expr, $message:expr) => {{
        let Message {
            text,
            embed,
            buttons,
            file,
            pings,
            ..
        } = $message.clone().within_limits();
        let rows = buttons
            .into_iter()
            .map(|row| CreateActionRow::Buttons(row.into_iter().map(button).collect()));
        let pinged = pings.iter().map(|user| snowflake::<UserId>(user.0));
        $builder
            .content(text)
            .embeds(Vec::from_iter(
                embed.map(|embed| embed_body(embed, file.as_ref())),
            ))
            .components(rows.collect())
            .files(file.as_ref().map(description))
            .allowed_mentions(CreateAllowedMentions::new().users(pinged))
    }};
}

/// Converts `id` into one of serenity's id types. Those panic on zero, which Discord never sends, so zero is
/// replaced by 1.
pub fn snowflake<Id: From<u64>>(id: u64) -> Id {
    id.max(1).into()
}

/// Builds the body of a new message that is sent as a callback or a follow-up. It differs from an edit's body
/// in that it can make the message private.
pub fn for_new_message(message: &Message) -> CreateInteractionResponseMessage {
    if message.private {
        return for_edit(message).ephemeral(true);
    }
    for_edit(message)
}

pub fn for_edit(message: &Message) -> CreateInteractionResponseMessage {
    filled!(CreateInteractionResponseMessage::new(), message)
}

pub fn for_channel(message: &Message, nonce: &str) -> CreateMessage {
    let builder = CreateMessage::new()
        .nonce(Nonce::String(nonce.into()))
        .enforce_nonce(true);
    filled!(builder, message)
}

/// Describes `file` for the JSON body, by its name and any alt text. The file's bytes are left out, because
/// they go in a separate part of the multipart request.
fn description(file: &Attachment) -> CreateAttachment {
    let named = CreateAttachment::bytes(Vec::new(), file.name());
    match file {
        Attachment::Chart { alt_text, .. } => named.description(alt_text),
        Attachment::Text { .. } => named,
    }
}

fn embed_body(embed: Embed, file: Option<&Attachment>) -> CreateEmbed {
    let colour = match embed.tone {
        Tone::Yes => 0x3b_a5_5c,
        Tone::No => 0xed_42_45,
        Tone::Plain => 0x99_aa_b5,
    };
    let mut body = CreateEmbed::new().colour(colour);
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
