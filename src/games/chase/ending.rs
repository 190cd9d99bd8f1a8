//! How a Chase ends, in any mode, and its result.

use anyhow::Result;

use super::wording::sides;
use crate::chart;
use crate::games::game::{EndView, Forfeit, GameOutcome, Seat, Study};
use crate::protocol::player::Player;
use crate::text::{Language, lines, tr};

/// What one mode of the Chase adds to the result of a finished game.
#[derive(Default)]
pub struct Remarks {
    pub why: String,
    /// The text for the result's small print, below the line that names the sides.
    pub record: String,
    /// The move that the chart rings, counted from 0.
    pub ringed_move: Option<usize>,
    pub study: Study,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    ReachedOne { winner: Seat },
    Forfeited { loser: Seat, how: Forfeit },
    OutOfLives { loser: Seat },
    Repetition,
    MoveLimit,
    NeverBegun { absent: Seat },
}

impl Ending {
    /// Checks for the endings that every mode shares: a timeout before the first move, any other forfeit, and
    /// reaching 1. `path` holds the game's numbers from the start. Returns `None` if none of these applies.
    pub fn common(path: &[u128], forfeit: Option<(Seat, Forfeit)>) -> Option<Ending> {
        match (path, forfeit) {
            ([_], Some((absent, Forfeit::TimedOut))) => Some(Ending::NeverBegun { absent }),
            (_, Some((loser, how))) => Some(Ending::Forfeited { loser, how }),
            ([before @ .., _, 1], None) => Some(Ending::ReachedOne {
                winner: Seat::making(before.len()),
            }),
            _ => None,
        }
    }

    pub fn outcome(self) -> GameOutcome {
        match self {
            Ending::ReachedOne { winner } => GameOutcome::Won(vec![winner]),
            Ending::Forfeited { loser, .. } | Ending::OutOfLives { loser } => {
                GameOutcome::Won(vec![loser.opponent()])
            }
            Ending::Repetition | Ending::MoveLimit => GameOutcome::Draw,
            Ending::NeverBegun { .. } => GameOutcome::Void,
        }
    }

    pub fn loser(self) -> Option<Seat> {
        match self.outcome() {
            GameOutcome::Won(winners) => Some(winners.first()?.opponent()),
            _ => None,
        }
    }

    pub fn view(
        self,
        path: &[u128],
        players: &[Player],
        remarks: Remarks,
        language: Language,
    ) -> Result<EndView> {
        Ok(EndView {
            verdict: lines([self.headline(path, players, language), remarks.why]),
            record: lines([sides(players, language), remarks.record]),
            chart: chart::of_game(path, remarks.ringed_move, language)?,
            study: remarks.study,
        })
    }

    fn headline(self, path: &[u128], players: &[Player], language: Language) -> String {
        let name = |seat: Seat| seat.player(players);
        let first = name(Seat(0));
        let second = name(Seat(1));
        match self {
            Ending::ReachedOne { winner } => tr!(language, "chase-won", winner = name(winner)),
            Ending::Forfeited { loser, how } => {
                let winner = name(loser.opponent());
                let loser = name(loser);
                match how {
                    Forfeit::Resigned => {
                        tr!(language, "chase-resigned", winner = winner, loser = loser)
                    }
                    Forfeit::TimedOut => {
                        tr!(language, "chase-timed-out", winner = winner, loser = loser)
                    }
                }
            }
            Ending::OutOfLives { loser } => tr!(
                language,
                "chase-out-of-lives",
                winner = name(loser.opponent()),
                loser = name(loser)
            ),
            Ending::Repetition => tr!(language, "chase-repetition", first = first, second = second),
            Ending::MoveLimit => tr!(
                language,
                "chase-move-limit",
                first = first,
                second = second,
                moves = path.len() - 1
            ),
            Ending::NeverBegun { absent } => {
                tr!(language, "chase-never-begun", player = name(absent))
            }
        }
    }
}
