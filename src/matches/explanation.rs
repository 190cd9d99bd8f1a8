//! The private answer to `Rules`, in the language of whoever pressed it.

use anyhow::Result;

use super::state::{Match, Phase};
use crate::games::game::Description;
use crate::protocol::message::Message;
use crate::text::{Language, lines, paragraphs};

impl Match {
    pub fn explain(&self, language: Language) -> Result<Message> {
        let Description {
            mut rules,
            mut terms,
        } = self.terms.describe(language);
        if let Phase::Playing { game } = &self.phase {
            rules = game.own_rules(language).unwrap_or(rules);
            terms = format!("⏱️ {}", self.allowance(language));
        }
        let title = format!("### {}", (self.terms.kind().name)(language));
        let buttons = self.translate_buttons(language)?;
        Ok(Message::private(paragraphs([
            lines([title, rules]),
            terms,
            buttons,
        ])))
    }

    /// A line for each button whose label the reader may not understand.
    fn translate_buttons(&self, language: Language) -> Result<String> {
        let translated = Match {
            language,
            ..self.clone()
        };
        let shown = self.render()?.buttons.into_iter().flatten();
        let meant = translated.render()?.buttons.into_iter().flatten();
        let mut rows = Vec::new();
        for (shown, meant) in shown.zip(meant) {
            if shown.label != meant.label {
                rows.push(format!("`{}` = {}", shown.label, meant.label));
            }
        }
        Ok(lines(rows))
    }
}
