//! One player's tries at one day's puzzle.

use std::time::Duration;

use anyhow::Result;

use super::calendar;
use crate::games::chase::cards::Play;
use crate::games::game::{IllegalMove, Seat};
use crate::protocol::time::{Day, Time};
use crate::rules::cards::solver;

pub const MAX_TRIES: usize = 3;
/// How long after midnight a try from the day before may go on.
const OVERTIME: Duration = Duration::from_hours(1);

pub struct Daily {
    pub day: Day,
    /// Those that missed, and then `current`, are stored as one list.
    pub missed: Vec<Play>,
    pub current: Play,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Trying,
    /// The last move gave the win away, and there is another try to be had.
    Missed,
    Solved,
    Failed,
}

/// How one try stands.
#[derive(Clone, Copy, PartialEq)]
pub enum TryState {
    Going,
    Won,
    /// Its last move gave the win away.
    Lost,
}

impl TryState {
    pub fn of(play: &Play) -> Self {
        if play.position().is_over() {
            TryState::Won
        } else if play.turn() == Seat(0) {
            // The defence has answered, which it does only while the win is still there.
            TryState::Going
        } else {
            TryState::Lost
        }
    }
}

impl Daily {
    pub fn new(day: Day) -> Result<Self> {
        Ok(Self {
            day,
            missed: Vec::new(),
            current: Play::new(calendar::deal(day)?),
        })
    }

    pub fn from_tries(day: Day, mut tries: Vec<Play>) -> Option<Self> {
        Some(Self {
            day,
            current: tries.pop()?,
            missed: tries,
        })
    }

    pub fn tries(&self) -> Vec<&Play> {
        self.missed.iter().chain([&self.current]).collect()
    }

    pub fn progress(&self, now: Time) -> Progress {
        let midnight = self.day.next().start();
        match TryState::of(&self.current) {
            TryState::Won => Progress::Solved,
            TryState::Going if now < midnight + OVERTIME => Progress::Trying,
            TryState::Lost if now < midnight && self.tries().len() < MAX_TRIES => Progress::Missed,
            TryState::Going | TryState::Lost => Progress::Failed,
        }
    }

    /// Plays the move button at this place, while `Trying`. The defence answers unless the win is gone.
    pub fn play(&mut self, option: usize) -> Result<(), IllegalMove> {
        let play = &mut self.current;
        let step = play.option(option)?;
        if !solver::is_lost(play.position().after(step)) {
            play.steps.push(step);
            return Ok(());
        }
        play.push(step);
        while play.turn() == Seat(1)
            && let Some(defence) = solver::best_card(play.position())
        {
            play.push(defence);
        }
        Ok(())
    }

    /// Begins the next try, once `Missed`.
    pub fn retry(&mut self) {
        let fresh = Play::new(self.current.deal);
        self.missed
            .push(std::mem::replace(&mut self.current, fresh));
    }

    /// The quickest win, against the same defence.
    pub fn solution(&self) -> Play {
        let deal = self.current.deal;
        Play {
            deal,
            steps: solver::best_line(deal.position())
                .map(|best| best.card)
                .collect(),
        }
    }
}
