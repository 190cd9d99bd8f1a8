//! The private answer to the `Rules` button, in the language of the user who pressed it.

use anyhow::Result;

use super::phase::Phase;
use super::render::MatchView;
use super::state::Match;
use crate::games::game::Description;
use crate::protocol::message::Message;
use crate::protocol::time::Time;
use crate::text::{Language, lines, paragraphs};

pub fn explain(pressed: &Match, language: Language, now: Time) -> Result<Message> {
    let view = MatchView::of(pressed, now);
    let Description {
        rules,
        lesson,
        mut terms,
    } = pressed.terms.describe(language);
    let mut rules = paragraphs([rules, lesson]);
    if let Phase::Playing { game, .. } = &pressed.phase {
        rules = game.own_rules(language).unwrap_or(rules);
        terms = format!("⏱️ {}", view.allowance(language));
    }
    let title = format!("### {}", (pressed.terms.kind().name)(language));
    let buttons = translate_buttons(view, language)?;
    Ok(Message::private(paragraphs([
        lines([title, rules]),
        terms,
        buttons,
    ])))
}

/// Translates the board's buttons into `language`, with one line for each button whose label differs there.
fn translate_buttons(view: MatchView, language: Language) -> Result<String> {
    let shown = view.render()?.buttons.into_iter().flatten();
    let meant = view
        .in_language(language)
        .render()?
        .buttons
        .into_iter()
        .flatten();
    let mut rows = Vec::new();
    for (shown, meant) in shown.zip(meant) {
        if shown.label != meant.label {
            rows.push(format!("`{}` = {}", shown.label, meant.label));
        }
    }
    Ok(lines(rows))
}
