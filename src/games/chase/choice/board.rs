//! How the Choice Chase looks.

use anyhow::{Context, Result};

use super::rules::{Choice, MAX_MOVES};
use crate::games::chase::wording::{label, recent};
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules};
use crate::protocol::player::Player;
use crate::rules::choice::Pick;
use crate::text::{Language, lines, paragraphs, tr};

impl Render for Choice {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let n = self.number();
        let turn = self.turn();
        let working = Pick::BOTH.map(|pick| {
            let even = pick.step().raise(n).unwrap_or_default();
            let odd = pick.apply(n).unwrap_or_default();
            tr!(
                language,
                "choice-working",
                formula = pick.step().to_string(),
                even = even,
                odd = odd
            )
        });
        let moves_left = MAX_MOVES.saturating_sub(self.picks.len());
        let warning = if self.times_seen() == 2 {
            tr!(language, "choice-repeated")
        } else if moves_left <= 20 {
            tr!(language, "chase-moves-left", moves = moves_left)
        } else {
            String::new()
        };
        let turn = tr!(
            language,
            "choice-turn",
            player = turn.player(players),
            opponent = turn.opponent().player(players)
        );
        BoardView {
            status: lines([turn, format!("# {}", language.number(n)), warning]),
            rules: tr!(language, "choice-rules"),
            body: paragraphs([lines(working), recent(&self.path(), language)]),
            moves: Pick::BOTH
                .map(|pick| MoveButton {
                    label: label(n, pick.step(), language),
                    enabled: true,
                })
                .into(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let path = self.path();
        let review = self
            .review()
            .map(|review| review.message(&path, players, language));
        ending.view(&path, players, review.unwrap_or_default(), language)
    }
}
