//! How the Choice Chase looks.

use anyhow::{Context, Result};

use super::rules::{Choice, MAX_MOVES};
use crate::games::chase::ending::Ending;
use crate::games::chase::wording::{Sequel, heading, key_to_replies, label, sides, working};
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules};
use crate::protocol::player::Player;
use crate::rules::choice::Pick;
use crate::text::{Language, lines, tr};

/// The board shows a countdown to the draw once this number of moves, or fewer, is left.
const DRAW_WARNING: usize = 20;

impl Render for Choice {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let mut view = self.view(players, language);
        let key = key_to_replies(self.picks.len(), language);
        view.detail = lines([view.detail, key, self.warning(language)]);
        view
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let mut review = self.review().context("the game is not over")?;
        review.result(self.last_move(language), players, language)
    }
}

impl Choice {
    /// The board, without the key to the replies or any warning of a draw.
    pub(super) fn view(&self, players: &[Player], language: Language) -> BoardView {
        let n = self.number();
        let mut detail = vec![sides(players, language)];
        for pick in Pick::BOTH {
            let mut next = self.clone();
            next.picks.push(pick);
            detail.push(
                next.sequel()
                    .line(&language.number(next.number()), language),
            );
        }
        let button = |pick: Pick| MoveButton {
            label: label(n, pick.step(), language),
            enabled: true,
        };
        BoardView {
            position: lines([self.last_move(language), heading(n, language)]),
            detail: lines(detail),
            moves: Pick::BOTH.map(button).into(),
        }
    }

    fn last_move(&self, language: Language) -> String {
        let mut moves = self.path().into_iter().zip(&self.picks);
        match moves.next_back() {
            Some((from, pick)) => working(self.turn().opponent(), from, pick.step(), language),
            None => String::new(),
        }
    }

    /// Returns what the last move has led to: a win, a draw, or the numbers that the opponent can make next.
    fn sequel(&self) -> Sequel {
        let n = self.number();
        match self.ending() {
            Some(Ending::ReachedOne { .. }) => Sequel::Win,
            Some(_) => Sequel::Draw,
            None => Sequel::Replies(Pick::BOTH.iter().filter_map(|pick| pick.apply(n)).collect()),
        }
    }

    fn warning(&self, language: Language) -> String {
        let moves_left = MAX_MOVES.saturating_sub(self.picks.len());
        if self.times_seen() == 2 {
            tr!(language, "chase-repeated")
        } else if moves_left <= DRAW_WARNING {
            tr!(language, "chase-moves-left", moves = moves_left)
        } else {
            String::new()
        }
    }
}
