//! One message from the bot, for whichever front end.

use std::sync::Arc;

use super::ids::UserId;
use crate::text::{lines, subtext, truncated};

// Discord's limits.
pub const MAX_CONTENT_LENGTH: usize = 2000;
const MAX_BODY_LENGTH: usize = 4096;
/// The longest footer. It is below Discord's own limit of 2,048 characters, so that a whole embed stays
/// within Discord's limit of 6,000.
const MAX_FOOTER_LENGTH: usize = 1024;
const MAX_ALT_TEXT_LENGTH: usize = 1024;
pub const MAX_BUTTON_ID_LENGTH: usize = 100;
const MAX_LABEL_LENGTH: usize = 80;
const MAX_ROWS: usize = 5;
pub const MAX_BUTTONS_PER_ROW: usize = 5;

/// About as many characters as the labels of four buttons can have in one row on a phone.
const PHONE_ROW_LENGTH: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub embed: Option<Embed>,
    pub buttons: Vec<Vec<Button>>,
    pub file: Option<Attachment>,
    pub private: bool,
    /// The only users whom a mention in `text` notifies.
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Embed {
    pub tone: Tone,
    pub body: String,
    pub footer: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Yes,
    No,
    Plain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Main,
    Quiet,
    Danger,
    Disabled,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Attachment {
    /// A PNG, shown inside the embed if there is one.
    Chart { png: Vec<u8>, alt_text: String },
    Text {
        name: &'static str,
        /// The file's contents. They may be megabytes long, so clones of the message share them.
        text: Arc<str>,
    },
}

impl Message {
    pub fn public(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// A public message with an embed. The answer itself belongs in `text`, because some people see no embeds
    /// and a notification shows none.
    pub fn answer(text: String, tone: Tone, body: String, footer: String) -> Self {
        Self {
            embed: Some(Embed { tone, body, footer }),
            ..Self::public(text)
        }
    }

    pub fn private(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            private: true,
            ..Self::default()
        }
    }

    /// Adds a row of buttons, below any others.
    pub fn with_buttons(mut self, row: Vec<Button>) -> Self {
        self.buttons.push(row);
        self
    }

    /// A copy of this message with its embed turned into plain text and its file left out, for a channel
    /// where the bot may not attach files or embed links.
    pub fn as_text_alone(&self) -> Self {
        let mut parts = vec![self.text.clone()];
        if let Some(embed) = self.embed.clone() {
            parts.extend([embed.body, subtext(embed.footer)]);
        }
        Self {
            text: lines(parts),
            embed: None,
            file: None,
            ..self.clone()
        }
    }

    /// The reply cut to Discord's limits. Every reply passes through here on its way out.
    pub fn within_limits(mut self) -> Self {
        let clip = |text: &mut String, max| *text = truncated(text, max);
        clip(&mut self.text, MAX_CONTENT_LENGTH);
        if let Some(embed) = &mut self.embed {
            clip(&mut embed.body, MAX_BODY_LENGTH);
            clip(&mut embed.footer, MAX_FOOTER_LENGTH);
        }
        if let Some(Attachment::Chart { alt_text, .. }) = &mut self.file {
            clip(alt_text, MAX_ALT_TEXT_LENGTH);
        }
        self.buttons.retain(|row| !row.is_empty());
        self.buttons.truncate(MAX_ROWS);
        for row in &mut self.buttons {
            row.truncate(MAX_BUTTONS_PER_ROW);
            for button in row {
                clip(&mut button.label, MAX_LABEL_LENGTH);
            }
        }
        self
    }
}

impl Attachment {
    pub fn name(&self) -> &'static str {
        match self {
            Attachment::Chart { .. } => "chart.png",
            Attachment::Text { name, .. } => name,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Attachment::Chart { png, .. } => png,
            Attachment::Text { text, .. } => text.as_bytes(),
        }
    }
}

/// Lays out `buttons` in rows of up to five, or in pairs if their labels are so wide that a phone would wrap
/// the row unevenly.
pub fn rows(buttons: Vec<Button>) -> Vec<Vec<Button>> {
    let width: usize = buttons
        .iter()
        .map(|button| button.label.chars().count())
        .sum();
    let per_row = if buttons.len() > 3 && width > PHONE_ROW_LENGTH {
        2
    } else {
        MAX_BUTTONS_PER_ROW
    };
    buttons.chunks(per_row).map(Vec::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(excess: usize) -> Message {
        let text = |length: usize| "x".repeat(length + excess);
        let button = Button {
            id: "id".into(),
            label: text(80),
            style: Style::Main,
        };
        Message {
            text: text(2000),
            buttons: vec![vec![button; 5 + excess]; 5 + excess],
            embed: Some(Embed {
                tone: Tone::Plain,
                body: text(4096),
                footer: text(1024),
            }),
            ..Message::default()
        }
    }

    #[test]
    fn a_reply_at_each_limit_is_untouched_and_one_over_is_cut() {
        assert_eq!(message(0).within_limits(), message(0));
        let cut = format!("{:?}", message(1).within_limits());
        assert_eq!(cut.replace('…', "x"), format!("{:?}", message(0)));
    }
}
