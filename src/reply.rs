//! One message from the bot, for whichever front end.

use crate::ids::UserId;
use crate::text::clipped;

// Discord's limits.
const CONTENT_LENGTH: usize = 2000;
const TITLE_LENGTH: usize = 256;
const BODY_LENGTH: usize = 4096;
/// Under Discord's own 2,048, so that a card stays within 6,000 in all.
const FOOTER_LENGTH: usize = 1024;
const ALT_TEXT_LENGTH: usize = 1024;
const LABEL_LENGTH: usize = 80;
const ROWS: usize = 5;
const BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub text: String,
    pub card: Option<Card>,
    pub buttons: Vec<Vec<Button>>,
    pub file: Option<File>,
    pub private: bool,
    /// The only users whom a mention in `text` notifies.
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub tone: Tone,
    pub title: String,
    pub body: String,
    pub footer: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Yes,
    No,
    Running,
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
pub enum File {
    /// A PNG, shown inside the card.
    Chart {
        png: Vec<u8>,
        alt_text: String,
    },
    Text {
        name: &'static str,
        text: String,
    },
}

impl Reply {
    pub fn private(text: impl Into<String>) -> Self {
        Self { text: text.into(), private: true, ..Self::default() }
    }

    /// The reply cut to Discord's limits. Every reply passes through here on its way out.
    pub fn fitted(mut self) -> Self {
        let clip = |text: &mut String, most| *text = clipped(text, most);
        clip(&mut self.text, CONTENT_LENGTH);
        if let Some(card) = &mut self.card {
            clip(&mut card.title, TITLE_LENGTH);
            clip(&mut card.body, BODY_LENGTH);
            clip(&mut card.footer, FOOTER_LENGTH);
        }
        if let Some(File::Chart { alt_text, .. }) = &mut self.file {
            clip(alt_text, ALT_TEXT_LENGTH);
        }
        self.buttons.retain(|row| !row.is_empty());
        self.buttons.truncate(ROWS);
        for row in &mut self.buttons {
            row.truncate(BUTTONS_IN_A_ROW);
            row.iter_mut().for_each(|button| clip(&mut button.label, LABEL_LENGTH));
        }
        self
    }
}

impl Card {
    pub fn new(tone: Tone, title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { tone, title: title.into(), body: body.into(), footer: String::new() }
    }

    pub fn footer(self, footer: impl Into<String>) -> Self {
        Self { footer: footer.into(), ..self }
    }
}

impl From<Card> for Reply {
    fn from(card: Card) -> Self {
        Self { card: Some(card), ..Self::default() }
    }
}

impl File {
    pub fn name(&self) -> &'static str {
        match self {
            File::Chart { .. } => "chart.png",
            File::Text { name, .. } => name,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            File::Chart { png, .. } => png,
            File::Text { text, .. } => text.as_bytes(),
        }
    }
}

/// Joins the parts that are not empty, with a blank line between them.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Joins the parts that are not empty, one to a line.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(excess: usize) -> Reply {
        let text = |length: usize| "x".repeat(length + excess);
        let button = Button { id: "id".into(), label: text(80), style: Style::Main };
        Reply {
            text: text(2000),
            buttons: vec![vec![button; 5 + excess]; 5 + excess],
            ..Card::new(Tone::Plain, text(256), text(4096)).footer(text(1024)).into()
        }
    }

    #[test]
    fn a_reply_at_each_limit_is_untouched_and_one_over_is_cut() {
        assert_eq!(reply(0).fitted(), reply(0));
        let cut = format!("{:?}", reply(1).fitted());
        assert_eq!(cut.replace('…', "x"), format!("{:?}", reply(0)));
    }
}
