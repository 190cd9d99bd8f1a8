//! What the two modes of Collatz Chase share.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::chart;
use crate::chart::SIDE_MARKS;
use crate::games::game::{EndView, Forfeit, GameTerms, Outcome, Seat};
use crate::games::kind::Pace;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::DAY;
use crate::rules::step::Step;
use crate::text::{Argument, Language, lines, paragraphs, tr};

const RECENT_NUMBERS: usize = 10;
const NUMBERS_ON_END_CARD: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChaseTerms {
    /// Picked at random for each game if `None`.
    pub start: Option<u32>,
    /// For a live game.
    pub clock_seconds: u16,
    #[serde(default)]
    pub pace: Pace,
}

impl Default for ChaseTerms {
    fn default() -> Self {
        Self {
            start: None,
            clock_seconds: 60,
            pace: Pace::Live,
        }
    }
}

impl GameTerms for ChaseTerms {
    fn pace(self) -> Pace {
        self.pace
    }

    fn has_chosen_start(self) -> bool {
        self.start.is_some()
    }
}

impl ChaseTerms {
    pub fn clock(self) -> Duration {
        match self.pace {
            Pace::Live => Duration::from_secs(self.clock_seconds.into()),
            Pace::Hour => Duration::from_hours(1),
            Pace::Day => DAY,
        }
    }

    pub fn describe(self, language: Language) -> String {
        let start = match self.start {
            Some(start) => tr!(language, "chase-start", start = start),
            None => tr!(language, "chase-random-start"),
        };
        let clock = match self.pace {
            Pace::Live => tr!(language, "chase-clock", seconds = self.clock_seconds),
            Pace::Hour => tr!(language, "chase-clock-hour"),
            Pace::Day => tr!(language, "chase-clock-day"),
        };
        lines([start, clock])
    }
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
    /// The endings that both modes have.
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

/// The last ten numbers, once there is more than the start.
pub fn recent(path: &[u128], language: Language) -> String {
    let (earlier, shown) = path.split_at(path.len().saturating_sub(RECENT_NUMBERS));
    match (earlier, shown) {
        (_, [_]) => String::new(),
        ([], _) => language.path(shown, RECENT_NUMBERS),
        _ => format!("… → {}", language.path(shown, RECENT_NUMBERS)),
    }
}

/// `3n−5 → 19`
pub fn label(n: u128, step: Step, language: Language) -> String {
    format!(
        "{step} → {}",
        language.number(step.apply(n).unwrap_or_default())
    )
}

/// Whether a random start is to be one that the first player wins. Against the hard bot, the human does.
pub fn favours_first_player(players: &[Player], random: &mut Rng) -> bool {
    let hard_bot = players
        .iter()
        .position(|&player| player == Player::Bot(Difficulty::Hard));
    hard_bot.map_or_else(|| random.bool(), |seat| seat != 0)
}
