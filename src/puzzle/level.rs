//! A player's level at `/puzzle`, and how their results move it.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::finder::LENGTHS;
use crate::protocol::ids::UserId;
use crate::rules::cards::Deal;
use crate::store::Tables;

/// The lead of clean solves over misses at which the length goes up. It goes down when the misses lead by as
/// much.
const LEAD_TO_MOVE: i16 = 3;
const PUZZLES_REMEMBERED: usize = 5;

/// All that is stored about one player at `/puzzle`. The names of the fields are stored in the database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub lessons_done: usize,
    /// The length of the player's next puzzle, in their own moves.
    pub moves: u16,
    /// The player's clean solves at this length, less their misses.
    lead: i16,
    pub solved: u32,
    /// The puzzles that last had a result, oldest first. They are kept so that `Undo`, a doubled press or a
    /// second board cannot count one of them again, or make a clean solve of it.
    recent: Vec<(Deal, Stage)>,
}

/// How far a recent puzzle has got. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// The player has missed, and can still solve the puzzle, though not cleanly.
    Missed,
    /// The puzzle has been solved, or `Show me` has given it away.
    Over,
}

/// Something that counts for or against a player.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Missed,
    Shown,
    Solved,
}

/// Where a puzzle's length came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    OfLevel,
    /// The player chose the length, so the puzzle leaves their level alone.
    Chosen,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            lessons_done: 0,
            moves: *LENGTHS.start(),
            lead: 0,
            solved: 0,
            recent: Vec::new(),
        }
    }
}

impl Level {
    /// Returns `None` if `user` has no result at any lesson or puzzle.
    pub fn load(tables: &Tables, user: UserId) -> Result<Option<Self>> {
        let Some(stored) = tables.puzzle_level(user)? else {
            return Ok(None);
        };
        Ok(Some(serde_json::from_str(&stored)?))
    }

    pub fn save(&self, tables: &Tables, user: UserId) -> Result<()> {
        tables.set_puzzle_level(user, &serde_json::to_string(self)?)
    }

    /// Counts `outcome` at `puzzle`. Only a puzzle's first outcome moves the level.
    pub fn count(&mut self, puzzle: Deal, length: Length, outcome: Outcome) {
        let place = self.recent.iter().position(|&(deal, _)| deal == puzzle);
        let before = place.map(|place| self.recent[place].1);
        if before == Some(Stage::Over) {
            return;
        }
        if before.is_none() && length == Length::OfLevel {
            self.follow(outcome);
        }
        if outcome == Outcome::Solved {
            self.solved = self.solved.saturating_add(1);
        }
        let stage = match outcome {
            Outcome::Missed => Stage::Missed,
            Outcome::Shown | Outcome::Solved => Stage::Over,
        };
        self.recent.retain(|&(deal, _)| deal != puzzle);
        self.recent.push((puzzle, stage));
        if self.recent.len() > PUZZLES_REMEMBERED {
            self.recent.remove(0);
        }
    }

    fn follow(&mut self, first_outcome: Outcome) {
        self.lead += match first_outcome {
            Outcome::Solved => 1,
            Outcome::Missed | Outcome::Shown => -1,
        };
        if self.lead.abs() >= LEAD_TO_MOVE {
            let moves = self.moves.saturating_add_signed(self.lead.signum());
            self.moves = moves.clamp(*LENGTHS.start(), *LENGTHS.end());
            self.lead = 0;
        }
    }
}
