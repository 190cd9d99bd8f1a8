//! What the two modes of Collatz Chase share.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::chart::{
    SIDE_MARKS, {self},
};
use crate::games::game::{EndView, Forfeit, Outcome, Seat};
use crate::protocol::message::{lines, paragraphs};
use crate::protocol::player::Player;
use crate::text::{counted, grouped, trail};

const RECENT_NUMBERS: usize = 10;
const NUMBERS_ON_END_CARD: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChaseTerms {
    /// Picked at random for each game if `None`.
    pub start: Option<u32>,
    pub clock_seconds: u16,
}

impl ChaseTerms {
    pub fn clock(self) -> Duration {
        Duration::from_secs(self.clock_seconds.into())
    }

    pub fn describe(self) -> String {
        let start = self.start.map_or("drawn at random".into(), grouped);
        format!("**Start:** {start}\n**Clock:** {} seconds a move", self.clock_seconds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    ReachedOne {
        winner: Seat,
    },
    Forfeited {
        loser: Seat,
        how: Forfeit,
    },
    /// Lost in a way that only one mode has. `why` follows the loser's name.
    Lost {
        loser: Seat,
        why: &'static str,
    },
    Draw {
        why: &'static str,
    },
    NeverBegun {
        absent: Seat,
    },
}

impl Ending {
    /// The endings that both modes have.
    pub fn common(path: &[u128], forfeit: Option<(Seat, Forfeit)>) -> Option<Ending> {
        match (path, forfeit) {
            ([_], Some((absent, Forfeit::TimedOut))) => Some(Ending::NeverBegun { absent }),
            (_, Some((loser, how))) => Some(Ending::Forfeited { loser, how }),
            ([before @ .., _, 1], None) => Some(Ending::ReachedOne { winner: Seat::making(before.len()) }),
            _ => None,
        }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Ending::ReachedOne { winner } => Outcome::Won(vec![winner]),
            Ending::Forfeited { loser, .. } | Ending::Lost { loser, .. } => Outcome::Won(vec![loser.opponent()]),
            Ending::Draw { .. } => Outcome::Draw,
            Ending::NeverBegun { .. } => Outcome::Void,
        }
    }

    /// The end card. `remarks` is what the mode has to add.
    pub fn summary(self, path: &[u128], players: &[Player], remarks: String) -> Result<EndView> {
        let name = |seat: Seat| seat.player(players);
        let beats = |loser: Seat, why| format!("🏆 {} wins: {} {why}.", name(loser.opponent()), name(loser));
        let status = match self {
            Ending::ReachedOne { winner } => format!("🏆 {} wins by reaching 1.", name(winner)),
            Ending::Forfeited { loser, how: Forfeit::Resigned } => beats(loser, "resigned"),
            Ending::Forfeited { loser, how: Forfeit::TimedOut } => beats(loser, "ran out of time"),
            Ending::Lost { loser, why } => beats(loser, why),
            Ending::Draw { why } => {
                format!("🤝 {} and {} draw: {why}.", name(Seat(0)), name(Seat(1)))
            }
            Ending::NeverBegun { absent } => {
                format!("The game is void: {} never made the first move.", name(absent))
            }
        };
        // Long numbers fill a phone's screen sooner.
        let shown = if path.iter().all(|&n| n < 10_000_000) { NUMBERS_ON_END_CARD } else { 8 };
        let (sides, route) = match path.len().saturating_sub(1) {
            0 => (String::new(), format!("The start was {}.", trail(path, 1))),
            moves => (
                format!("{} {} · {} {}", SIDE_MARKS[0], name(Seat(0)), SIDE_MARKS[1], name(Seat(1))),
                format!("**{}:** {}", counted(moves, "move"), trail(path, shown)),
            ),
        };
        Ok(EndView { status: lines([status, sides]), body: paragraphs([remarks, route]), chart: chart::of_game(path)? })
    }
}

/// The last ten numbers, once there is more than the start.
pub fn recent(path: &[u128]) -> String {
    let (earlier, shown) = path.split_at(path.len().saturating_sub(RECENT_NUMBERS));
    match (earlier, shown) {
        (_, [_]) => String::new(),
        ([], _) => trail(shown, RECENT_NUMBERS),
        _ => format!("… → {}", trail(shown, RECENT_NUMBERS)),
    }
}
