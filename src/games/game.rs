//! What a game must provide. The life of a match knows games only through these.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::kind::{GameKind, Pace, Unranked};
use crate::protocol::message::Attachment;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::score::Score;
use crate::text::Language;

/// What matches and the standings ask of any game's terms.
pub trait GameTerms: Copy {
    fn pace(self) -> Pace {
        Pace::Live
    }

    fn has_chosen_start(self) -> bool {
        false
    }

    /// With any default that depends on the players filled in.
    fn for_players(self, _players: &[Player]) -> Self {
        self
    }
}

/// How a game is offered and begun.
pub trait Setup {
    /// What its players agree on beforehand.
    type Terms: GameTerms;

    /// One for each variant that has standings of its own.
    const KINDS: &[GameKind];

    fn kind(terms: Self::Terms) -> GameKind;

    /// The rules and the terms, for an invitation.
    fn describe(terms: Self::Terms, language: Language) -> Description;

    /// Why no game on these terms is ranked, whoever plays it and wherever.
    fn why_unranked(_terms: Self::Terms) -> Option<Unranked> {
        None
    }

    /// `players` is in seat order.
    fn deal(terms: Self::Terms, players: &[Player], random: &mut Rng) -> Self;
}

/// A game's state and moves. It knows its players only as seats.
pub trait Rules {
    /// `None` while the game goes on.
    fn outcome(&self) -> Option<GameOutcome>;

    fn turn(&self) -> Seat;

    /// The time shown for this turn.
    fn clock(&self) -> Duration;

    /// Extra time after the clock, which the board does not show.
    fn grace(&self) -> Duration {
        Duration::ZERO
    }

    /// False for a player who is out of a game that goes on.
    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    fn has_moved(&self, seat: Seat) -> bool;

    /// Plays the move button at this place. An illegal move changes nothing.
    fn play(&mut self, option: usize, took: Duration, random: &mut Rng) -> Result<(), IllegalMove>;

    fn forfeit(&mut self, seat: Seat, how: Forfeit, random: &mut Rng);

    /// The button that the bot presses. `None` in a game that it does not play.
    fn bot_move(&mut self, _difficulty: Difficulty, _random: &mut Rng) -> Option<usize> {
        None
    }

    /// Whether a loss to the bot can be played again from the first move.
    fn can_restart(&self) -> bool {
        false
    }

    /// Whether this seat's own play can win the start against the bot.
    fn is_winnable(&self, _seat: Seat, _against: Difficulty) -> bool {
        true
    }

    /// Goes back to the first move, on the same start and deal.
    fn restart(&mut self, _random: &mut Rng) {}
}

/// How a game looks. `players` is in seat order.
pub trait Render: Rules {
    fn running(&self, players: &[Player], language: Language) -> BoardView;

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView>;

    /// For a game whose rules are not those that its terms describe today.
    fn own_rules(&self, _language: Language) -> Option<String> {
        None
    }
}

pub struct Description {
    pub rules: String,
    /// A worked move, what the board's marks mean, and how the game ends.
    pub lesson: String,
    pub terms: String,
}

/// All that is needed to make a move. Whose turn it is goes between `position` and `detail`.
pub struct BoardView {
    /// The latest moves, and where they have led.
    pub position: String,
    pub detail: String,
    pub moves: Vec<MoveButton>,
}

pub struct MoveButton {
    pub label: String,
    pub enabled: bool,
}

pub struct EndView {
    /// Who won, and why.
    pub verdict: String,
    /// Small print.
    pub record: String,
    pub chart: Option<Attachment>,
    pub study: Study,
}

/// What a finished game offers to look back at.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Study {
    #[default]
    Nothing,
    Moves,
    /// The moves, and a turning point to play again from.
    TurningPoint,
}

#[derive(Debug)]
pub struct IllegalMove;

#[derive(Clone, Debug, PartialEq)]
pub enum GameOutcome {
    Won(Vec<Seat>),
    Draw,
    Solo(Score),
    /// The game counts for nothing.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Forfeit {
    Resigned,
    TimedOut,
}

/// A place in the order of play, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// Who makes this move, counting from 0, when two sides alternate.
    pub fn making(move_index: usize) -> Seat {
        Seat(move_index % 2)
    }

    pub fn opponent(self) -> Seat {
        Seat::making(self.0 + 1)
    }

    pub fn player(self, players: &[Player]) -> Player {
        players.get(self.0).copied().unwrap_or(Player::Forgotten)
    }
}
