//! How the Choice Chase looks.

use anyhow::{Context, Result};

use super::rules::{Blunder, Choice, MAX_MOVES};
use crate::chart::SIDE_MARKS;
use crate::games::chase::common::recent;
use crate::games::game::{BoardView, EndView, MoveButton, Outcome, Render, Rules, Seat};
use crate::protocol::player::Player;
use crate::rules::choice::Pick;
use crate::text::{Language, lines, paragraphs, tr};

impl Render for Choice {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let (n, turn) = (self.number(), self.turn());
        let working = Pick::BOTH.map(|pick| {
            let (even, odd) = (pick.raise(n).unwrap_or_default(), pick.apply(n).unwrap_or_default());
            tr!(language, "choice-working", formula = pick.formula(), even = even, odd = odd)
        });
        let warning = match MAX_MOVES.saturating_sub(self.picks.len()) {
            _ if self.times_seen() == 2 => tr!(language, "choice-repeated"),
            left @ ..=20 => tr!(language, "choice-moves-left", moves = left),
            _ => String::new(),
        };
        let heading = format!("# {}\n{}", language.number(n), tr!(language, "choice-rules"));
        BoardView {
            status: tr!(
                language,
                "choice-turn",
                player = turn.player(players),
                opponent = turn.opponent().player(players)
            ),
            body: paragraphs([heading, lines(working), recent(&self.path(), language), warning]),
            moves: Pick::BOTH.map(|pick| MoveButton { label: label(n, pick), enabled: true }).into(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let winner = match ending.outcome() {
            Outcome::Won(winners) => winners.first().copied(),
            _ => None,
        };
        let review = match (self.last_blunder(winner), winner) {
            (Some(blunder), _) => review(blunder, language),
            (None, _) if self.picks.is_empty() => String::new(),
            (None, Some(_)) => tr!(language, "review-no-loss"),
            (None, None) => tr!(language, "review-no-draw"),
        };
        ending.view(&self.path(), players, review, language)
    }
}

fn label(n: u128, pick: Pick) -> String {
    format!("{} → {}", pick.formula(), pick.apply(n).unwrap_or_default())
}

fn review(Blunder { move_index, from, played, is_proven_loss }: Blunder, language: Language) -> String {
    let (mark, better, played) =
        (SIDE_MARKS[Seat::making(move_index).0], label(from, played.other()), label(from, played));
    lines([
        tr!(language, "review-heading", number = move_index + 1, from = from),
        match is_proven_loss {
            true => tr!(language, "review-threw-away", mark = mark, played = played),
            false => tr!(language, "review-left-for-unknown", mark = mark, played = played),
        },
        tr!(language, "review-better", better = better),
    ])
}
