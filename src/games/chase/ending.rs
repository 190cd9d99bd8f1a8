//! How a Chase ends, in any mode, and its result.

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

    /// The result. `remarks` is what the mode has to add.
    pub fn view(
        self,
        path: &[u128],
        players: &[Player],
        remarks: String,
        language: Language,
    ) -> Result<EndView> {
        let mut status = vec![self.headline(path, players, language)];
        if path.len() > 1 {
            let first = Seat(0).player(players).text(language);
            let second = Seat(1).player(players).text(language);
            status.push(format!(
                "{} {first} · {} {second}",
                SIDE_MARKS[0], SIDE_MARKS[1]
            ));
        }
        Ok(EndView {
            status: lines(status),
            body: paragraphs([remarks, route(path, language)]),
            chart: chart::of_game(path, language)?,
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

fn route(path: &[u128], language: Language) -> String {
    let moves = path.len().saturating_sub(1);
    if moves == 0 {
        return tr!(language, "chase-no-moves", start = language.path(path, 1));
    }
    // Long numbers fill a phone's screen sooner.
    let has_long_numbers = path.iter().any(|&n| n >= 10_000_000);
    let shown = if has_long_numbers {
        8
    } else {
        NUMBERS_ON_END_CARD
    };
    tr!(
        language,
        "chase-moves",
        moves = moves,
        path = language.path(path, shown)
    )
}
