//! The names and ids of the console's pretend players.

use anyhow::{Result, bail};

use crate::protocol::ids::UserId;
use crate::text::{Language, quoted, tr};

/// The players' names. A name that is new gets the next id.
#[derive(Default)]
pub struct Names(Vec<String>);

impl Names {
    pub fn id(&mut self, typed: &str, language: Language) -> Result<UserId> {
        let name = typed.trim_start_matches('@').to_lowercase();
        if !(1..=32).contains(&name.chars().count())
            || !name.chars().all(char::is_alphanumeric)
            || name == "hailstone"
        {
            bail!(tr!(language, "console-bad-name", name = quoted(typed)));
        }
        let index = match self.0.iter().position(|known| *known == name) {
            Some(index) => index,
            None => {
                self.0.push(name);
                self.0.len() - 1
            }
        };
        Ok(UserId(index as u64 + 1))
    }

    pub fn name(&self, id: UserId) -> &str {
        self.0
            .get(id.0.saturating_sub(1) as usize)
            .map_or("someone", String::as_str)
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }
}
