//! The traits that a game must implement. The code that runs a match reaches them through
//! [`super::catalog`], and names a particular game only where one game leads to another.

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

    /// Returns these terms with any default that depends on the players filled in, such as the longer clock
    /// against the bot.
    fn for_players(self, _players: &[Player]) -> Self {
        self
    }
}

/// How a game is offered and begun.
pub trait Setup {
    /// The settings that the players agree on before the game begins.
    type Terms: GameTerms;

    /// The kinds of this game: one for each variant that has standings of its own.
    const KINDS: &[GameKind];

    fn kind(terms: Self::Terms) -> GameKind;

    /// The rules and the terms, for an invitation.
    fn describe(terms: Self::Terms, language: Language) -> Description;

    /// Returns the reason why a game on these terms is never ranked, whoever plays it and wherever. Returns
    /// `None` if the terms allow a ranked game.
    fn why_unranked(_terms: Self::Terms) -> Option<Unranked> {
        None
    }

    /// Begins a new game on `terms`. `players` is in seat order.
    fn deal(terms: Self::Terms, players: &[Player], random: &mut Rng) -> Self;
}

/// A game's state and moves. It knows its players only as seats.
pub trait Rules {
    /// Returns how the game ended, or `None` if it is still running.
    fn outcome(&self) -> Option<GameOutcome>;

    fn turn(&self) -> Seat;

    /// The time allowed for the current turn, as the board shows it.
    fn clock(&self) -> Duration;

    /// Extra time that a player gets after the clock has run out. The board does not show it.
    fn grace(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether the player in this seat is still in the game. It is false for a player who is out while the
    /// others play on.
    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    fn has_moved(&self, seat: Seat) -> bool;

    /// Plays the move on the button with the index `option`, for the player whose turn it is. `took` is the
    /// time that the player spent on it. An illegal move changes nothing.
    fn play(&mut self, option: usize, took: Duration, random: &mut Rng) -> Result<(), IllegalMove>;

    fn forfeit(&mut self, seat: Seat, how: Forfeit, random: &mut Rng);

    /// Returns the index of the move button that the bot presses, or `None` in a game that the bot does not
    /// play.
    fn bot_move(&mut self, _difficulty: Difficulty, _random: &mut Rng) -> Option<usize> {
        None
    }

    /// Whether a loss to the bot can be played again from the first move.
    fn can_restart(&self) -> bool {
        false
    }

    /// Whether the player in this seat can win from the game's start by playing well, without needing a
    /// mistake from the bot.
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

    /// Returns the text of this game's rules if they differ from the rules that its terms describe today, as
    /// in a stored game that began under an old rule.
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

/// Everything that a board shows for a player to make a move. The line that says whose turn it is goes
/// between `position` and `detail`.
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
    /// Further details of the game, which the result shows in small print.
    pub record: String,
    pub chart: Option<Attachment>,
    pub study: Study,
}

/// What the players can look back at once a game has finished.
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

/// A player's index in a game's list of players, from 0. In a Chase, seat 0 moves first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// Returns the seat that makes the move `move_index`, counted from 0, in a game where two sides
    /// alternate.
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
