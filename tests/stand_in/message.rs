//! A message as a user sees it, and how a good player reads a board.

use std::sync::Arc;

use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub is_private: bool,
    pub body: Arc<Value>,
    pub file: Option<Arc<[u8]>>,
    /// The highest version that any of its buttons has ever carried.
    pub newest_version: u64,
}

impl Message {
    pub fn text(&self) -> String {
        let card = &self.body["embeds"][0];
        let parts = [
            &self.body["content"],
            &card["title"],
            &card["description"],
            &card["footer"]["text"],
        ];
        parts
            .into_iter()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The label and id of each button that can be pressed.
    pub fn buttons(&self) -> Vec<(&str, &str)> {
        let rows = self.body["components"].as_array().into_iter().flatten();
        let all = rows
            .flat_map(|row| row["components"].as_array().unwrap())
            .filter(|button| button["disabled"] != true);
        all.map(|button| {
            (
                button["label"].as_str().unwrap(),
                button["custom_id"].as_str().unwrap(),
            )
        })
        .collect()
    }

    pub fn button(&self, label: &str) -> &str {
        let found = self
            .buttons()
            .into_iter()
            .find(|(shown, _)| shown.replace(',', "").split(" → ").next() == Some(label));
        found
            .unwrap_or_else(|| panic!("no button {label} on: {}", self.text()))
            .1
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.buttons().iter().any(|(shown, _)| *shown == label)
    }

    pub fn match_id(&self) -> Option<&str> {
        let (_, id) = *self.buttons().first()?;
        id.strip_prefix("m:")?.split(':').next()
    }

    pub fn version(&self) -> u64 {
        self.buttons()
            .first()
            .and_then(|(_, id)| id.split(':').nth(2)?.parse().ok())
            .unwrap_or(0)
    }

    pub fn pings(&self) -> Vec<u64> {
        let users = self.body["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten();
        users
            .map(|id| id.as_str().unwrap().parse().unwrap())
            .collect()
    }

    /// The first user named: whose turn it is, or who has won.
    pub fn first_named(&self) -> u64 {
        self.body["content"]
            .as_str()
            .unwrap()
            .split(['@', '>'])
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    }

    /// The number on a Chase board.
    pub fn number(&self) -> u64 {
        let heading = self.body["content"]
            .as_str()
            .unwrap()
            .lines()
            .find(|line| line.starts_with("# "))
            .unwrap();
        heading.replace(['#', ' ', ','], "").parse().unwrap()
    }

    pub fn right_step(&self) -> String {
        let n = self.number();
        (if n.is_multiple_of(2) {
            n / 2
        } else {
            3 * n + 1
        })
        .to_string()
    }

    pub fn wrong_step(&self) -> String {
        self.buttons()
            .into_iter()
            .find(|(label, _)| label.replace(',', "") != self.right_step())
            .unwrap()
            .0
            .replace(',', "")
    }
}
