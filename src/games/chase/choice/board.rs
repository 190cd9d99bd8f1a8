//! How the Choice Chase looks.

use anyhow::{Context, Result};

use super::rules::{Blunder, Choice, MAX_MOVES};
use crate::chart::SIDE_MARKS;
use crate::games::chase::common::{ChaseTerms, recent};
use crate::games::game::{BoardView, EndView, MoveButton, Outcome, Render, Rules, Seat};
use crate::protocol::message::{lines, paragraphs};
use crate::protocol::player::Player;
use crate::rules::choice::Pick;
use crate::text::{counted, grouped};

const RULES: &str = "Pick 3n−1 or 3n+1. The result is halved until it is odd. **Whoever makes 1 wins.**";

pub fn describe(terms: ChaseTerms) -> String {
    paragraphs([RULES.into(), terms.describe()])
}

impl Render for Choice {
    fn running(&self, players: &[Player]) -> BoardView {
        let n = self.number();
        let working = Pick::BOTH.map(|pick| {
            let (even, odd) = (pick.raise(n).unwrap_or_default(), pick.apply(n).unwrap_or_default());
            format!("{} = {}, halved to **{}**", pick.formula(), grouped(even), grouped(odd))
        });
        let warning = match MAX_MOVES.saturating_sub(self.picks.len()) {
            _ if self.times_seen() == 2 => "This position has come up twice. A third time is a draw.".into(),
            left @ ..=20 => format!("It is a draw in {}.", counted(left, "move")),
            _ => String::new(),
        };
        BoardView {
            status: format!(
                "{} to move against {}",
                self.turn().player(players),
                self.turn().opponent().player(players)
            ),
            body: paragraphs([format!("# {}\n{RULES}", grouped(n)), lines(working), recent(&self.path()), warning]),
            moves: Pick::BOTH.map(|pick| MoveButton { label: label(n, pick), enabled: true }).into(),
        }
    }

    fn finished(&self, players: &[Player]) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let winner = match ending.outcome() {
            Outcome::Won(winners) => winners.first().copied(),
            _ => None,
        };
        let review = match (self.last_blunder(winner), winner) {
            (Some(blunder), _) => review(blunder),
            (None, _) if self.picks.is_empty() => String::new(),
            (None, Some(_)) => "**Review:** the loser never gave up a proven win.".into(),
            (None, None) => "**Review:** neither side gave up a proven win.".into(),
        };
        ending.summary(&self.path(), players, review)
    }
}

fn label(n: u128, pick: Pick) -> String {
    format!("{} → {}", pick.formula(), pick.apply(n).unwrap_or_default())
}

fn review(Blunder { move_index, from, played, is_proven_loss }: Blunder) -> String {
    format!(
        "**Review:** move {}, from {}\n{} `{}` {}.\n✅ `{}` would have won.",
        move_index + 1,
        grouped(from),
        SIDE_MARKS[Seat::making(move_index).0],
        label(from, played),
        if is_proven_loss { "threw the win away" } else { "left a sure win for the unknown" },
        label(from, played.other()),
    )
}
