//! The result of a reviewed game. It says one thing, and never names a better move, because finding that is
//! the exercise behind `Try again`.

use anyhow::Result;

use super::{Cost, Finding, Prospect, Review};
use crate::games::chase::ending::{Ending, Remarks};
use crate::games::chase::wording::label;
use crate::games::game::{EndView, GameOutcome, Seat, Study};
use crate::protocol::player::Player;
use crate::text::{Language, lines, tr};

impl Review {
    /// Draws the game's result. `last_moves` is shown only if the game ended at 1.
    pub fn result(
        &mut self,
        last_moves: String,
        players: &[Player],
        language: Language,
    ) -> Result<EndView> {
        let finding = self.finding(players);
        let mut why = Vec::new();
        if let Ending::ReachedOne { .. } = self.ending {
            why.push(last_moves);
        }
        why.extend(finding.map(|finding| self.sentence(finding, players, language)));
        let ringed_move = match finding {
            Some(Finding::TurnedOn(mistake)) => Some(mistake.moves_before),
            Some(Finding::HeldWin { moves_before }) => Some(moves_before),
            _ => None,
        };
        let study = if !self.mistakes_to_practise(None, players).is_empty() {
            Study::TurningPoint
        } else if self.steps.is_empty() {
            Study::Nothing
        } else {
            Study::Moves
        };
        let remarks = Remarks {
            why: lines(why),
            record: String::new(),
            ringed_move,
            study,
        };
        let path = self.judge.path(&self.steps);
        self.ending.view(&path, players, remarks, language)
    }

    fn sentence(&self, finding: Finding, players: &[Player], language: Language) -> String {
        match finding {
            Finding::TurnedOn(mistake) => {
                let effect = match mistake.cost {
                    _ if self.ending.outcome() == GameOutcome::Draw => "missed",
                    Cost::DrawToLoss => "drawn",
                    _ => "won",
                };
                tr!(
                    language,
                    "review-turned",
                    number = mistake.moves_before + 1,
                    player = mistake.seat.player(players),
                    played = self.played_after(mistake.moves_before, language),
                    effect = effect
                )
            }
            Finding::HeldWin { moves_before } => tr!(
                language,
                "review-held",
                number = moves_before + 1,
                player = Seat::making(moves_before).player(players),
                played = self.played_after(moves_before, language)
            ),
            Finding::NotLost { loser, prospect } => {
                let player = loser.player(players);
                match prospect {
                    Prospect::Draw => tr!(language, "review-still-drawn", player = player),
                    _ => tr!(language, "review-still-won", player = player),
                }
            }
            Finding::LostFromStart { loser } => tr!(
                language,
                "review-lost-from-start",
                from = self.judge.start(),
                winner = loser.opponent().player(players)
            ),
            Finding::AlwaysLevel => tr!(language, "review-always-level"),
        }
    }

    /// Writes the move that came after `moves_before` others, as on its button.
    pub(super) fn played_after(&self, moves_before: usize, language: Language) -> String {
        let from = self.judge.number(&self.steps[..moves_before]);
        label(from, self.steps[moves_before], language)
    }
}
