//! How a Chase ends, in any mode, and its end card.

use anyhow::Result;

use crate::chart;
use crate::chart::SIDE_MARKS;
use crate::games::game::{EndView, Forfeit, Outcome, Seat};
use crate::protocol::player::Player;
use crate::text::{Argument, Language, lines, paragraphs, tr};

const NUMBERS_ON_END_CARD: usize = 30;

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
    /// The endings that every mode has.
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

    pub fn outcome(self) -> Outcome {
        match self {
            Ending::ReachedOne { winner } => Outcome::Won(vec![winner]),
            Ending::Forfeited { loser, .. } | Ending::OutOfLives { loser } => {
                Outcome::Won(vec![loser.opponent()])
            }
            Ending::Repetition | Ending::MoveLimit => Outcome::Draw,
            Ending::NeverBegun { .. } => Outcome::Void,
        }
    }

    /// The end card. `remarks` is what the mode has to add.
    pub fn view(
        self,
        path: &[u128],
        players: &[Player],
        remarks: String,
        language: Language,
    ) -> Result<EndView> {
        let [first, second] = [Seat(0), Seat(1)].map(|seat| seat.player(players).text(language));
        // Long numbers fill a phone's screen sooner.
        let shown = if path.iter().all(|&n| n < 10_000_000) {
            NUMBERS_ON_END_CARD
        } else {
            8
        };
        let (sides, route) = match path.len().saturating_sub(1) {
            0 => (
                String::new(),
                tr!(language, "chase-no-moves", start = language.path(path, 1)),
            ),
            moves => (
                format!("{} {first} · {} {second}", SIDE_MARKS[0], SIDE_MARKS[1]),
                tr!(
                    language,
                    "chase-moves",
                    moves = moves,
                    path = language.path(path, shown)
                ),
            ),
        };
        let status = lines([self.headline(players, language), sides]);
        Ok(EndView {
            status,
            body: paragraphs([remarks, route]),
            chart: chart::of_game(path, language)?,
        })
    }

    fn headline(self, players: &[Player], language: Language) -> String {
        let name = |seat: Seat| seat.player(players);
        let (first, second) = (name(Seat(0)), name(Seat(1)));
        match self {
            Ending::ReachedOne { winner } => tr!(language, "chase-won", winner = name(winner)),
            Ending::Forfeited {
                loser,
                how: Forfeit::Resigned,
            } => {
                tr!(
                    language,
                    "chase-resigned",
                    winner = name(loser.opponent()),
                    loser = name(loser)
                )
            }
            Ending::Forfeited {
                loser,
                how: Forfeit::TimedOut,
            } => {
                tr!(
                    language,
                    "chase-timed-out",
                    winner = name(loser.opponent()),
                    loser = name(loser)
                )
            }
            Ending::OutOfLives { loser } => {
                tr!(
                    language,
                    "chase-out-of-lives",
                    winner = name(loser.opponent()),
                    loser = name(loser)
                )
            }
            Ending::Repetition => tr!(language, "chase-repetition", first = first, second = second),
            Ending::MoveLimit => tr!(language, "chase-move-limit", first = first, second = second),
            Ending::NeverBegun { absent } => {
                tr!(language, "chase-never-begun", player = name(absent))
            }
        }
    }
}
