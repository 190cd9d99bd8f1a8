//! Renders a reply as text for the terminal.

use super::names::Names;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Message, Style, Tone};
use crate::protocol::time::Time;
use crate::text::{Language, tr};

const BOLD: &str = "1";
const DIM: &str = "2";

pub struct Renderer<'a> {
    pub names: &'a Names,
    pub language: Language,
    pub now: Time,
    pub has_colour: bool,
}

/// The buttons that can be pressed, each with the letter that presses it.
pub fn lettered(message: &Message) -> impl Iterator<Item = (char, &Button)> {
    ('a'..='z')
        .zip(message.buttons.iter().flatten())
        .filter(|(_, button)| button.style != Style::Disabled)
}

impl Renderer<'_> {
    pub fn message(&self, message: &Message, viewer: UserId) -> String {
        let mut rows = Vec::new();
        if message.private {
            rows.push(self.paint(
                DIM,
                &tr!(
                    self.language,
                    "console-private",
                    player = self.names.name(viewer)
                ),
            ));
        }
        rows.extend(self.markdown(&message.text));
        if let Some(embed) = &message.embed {
            let colour = match embed.tone {
                Tone::Yes => "32",
                Tone::No => "31",
                Tone::Plain => DIM,
            };
            let footer = embed.footer.lines().map(|line| self.paint(DIM, line));
            let inside = self.markdown(&embed.body).into_iter().chain(footer);
            rows.extend(inside.map(|row| {
                format!("{} {row}", self.paint(colour, "│"))
                    .trim_end()
                    .into()
            }));
        }
        let buttons: Vec<String> = lettered(message)
            .map(|(letter, button)| format!("[{letter}] {}", self.paint(BOLD, &button.label)))
            .collect();
        if !buttons.is_empty() {
            rows.push(buttons.join("   "));
        }
        rows.join("\n") + "\n"
    }

    fn markdown(&self, text: &str) -> Vec<String> {
        let rows = text.lines().filter(|line| *line != "```");
        rows.map(|line| match line.split_once("# ") {
            Some(("-", small)) => self.paint(DIM, &self.prose(small)),
            Some((hashes, heading)) if hashes.bytes().all(|byte| byte == b'#') => {
                self.paint(BOLD, heading)
            }
            // Every second piece is inside backticks, and stays as it is.
            _ => alternating(
                line,
                "`",
                |prose| self.prose(prose),
                |code| format!("`{code}`"),
            ),
        })
        .collect()
    }

    fn prose(&self, text: &str) -> String {
        let mut pieces = text.split('<');
        let mut plain = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let replaced = piece
                .split_once('>')
                .and_then(|(tag, rest)| Some(self.tag(tag)? + rest));
            plain += &replaced.unwrap_or_else(|| format!("<{piece}"));
        }
        alternating(&plain, "**", str::to_string, |strong| {
            self.paint(BOLD, strong)
        })
    }

    fn tag(&self, tag: &str) -> Option<String> {
        if let Some(id) = tag.strip_prefix('@') {
            return Some(format!("@{}", self.names.name(UserId(id.parse().ok()?))));
        }
        if tag.starts_with('#') {
            return Some("#console".into());
        }
        let (second, _style) = tag.strip_prefix("t:")?.split_once(':')?;
        let second: u64 = second.parse().ok()?;
        Some(match second.saturating_sub(self.now.0 / 1000) {
            seconds @ ..120 => tr!(self.language, "console-in-seconds", seconds = seconds),
            seconds @ ..7200 => tr!(
                self.language,
                "console-in-minutes",
                minutes = (seconds + 30) / 60
            ),
            seconds => tr!(
                self.language,
                "console-in-hours",
                hours = (seconds + 1800) / 3600
            ),
        })
    }

    fn paint(&self, code: &str, text: &str) -> String {
        if self.has_colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }
}

fn alternating(
    text: &str,
    mark: &str,
    outside: impl Fn(&str) -> String,
    inside: impl Fn(&str) -> String,
) -> String {
    text.split(mark)
        .enumerate()
        .map(|(index, piece)| {
            if index % 2 == 0 {
                outside(piece)
            } else {
                inside(piece)
            }
        })
        .collect()
}
