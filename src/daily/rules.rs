//! One player's tries at one day's puzzle.

use std::time::Duration;

use anyhow::Result;

use super::calendar;
use crate::games::chase::cards::{CardsJudge, Play};
use crate::games::chase::exercise::{Exercise, Press};
use crate::games::chase::judge::Judge;
use crate::games::game::{IllegalMove, Seat};
use crate::protocol::time::{Day, Time};

pub const MAX_TRIES: usize = 3;
/// How long after midnight a try from the day before may go on.
const OVERTIME: Duration = Duration::from_hours(1);

pub struct Daily {
    pub day: Day,
    /// The earlier tries, all of which missed, oldest first. The database holds these and `current` as one
    /// list.
    pub missed: Vec<Play>,
    pub current: Play,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Trying,
    /// The last move let the win go, and there is another try to be had.
    Missed,
    Solved,
    Failed,
}

impl Progress {
    pub fn is_over(self) -> bool {
        matches!(self, Progress::Solved | Progress::Failed)
    }
}

/// How one try stands.
#[derive(Clone, Copy, PartialEq)]
pub enum TryState {
    Going,
    Won,
    /// The try's last move let the win go.
    Lost,
}

impl TryState {
    pub fn of(play: &Play) -> Self {
        if play.position().is_at_one() {
            TryState::Won
        } else if play.turn() == Seat(0) {
            // The bot has answered the player's last move. The bot answers only a move that keeps the win, so
            // the try goes on.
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

    /// Until when a try at the puzzle of `day` may go on.
    pub fn last_moment(day: Day) -> Time {
        day.next().start() + OVERTIME
    }

    pub fn tries(&self) -> Vec<&Play> {
        self.missed.iter().chain([&self.current]).collect()
    }

    pub fn progress(&self, now: Time) -> Progress {
        let midnight = self.day.next().start();
        match TryState::of(&self.current) {
            TryState::Won => Progress::Solved,
            TryState::Going if now < Self::last_moment(self.day) => Progress::Trying,
            TryState::Lost if now < midnight && self.tries().len() < MAX_TRIES => Progress::Missed,
            TryState::Going | TryState::Lost => Progress::Failed,
        }
    }

    /// The current try, as an exercise.
    pub fn exercise(&self) -> Exercise {
        Exercise::puzzle(&self.current)
    }

    /// Presses the move button at index `option`, and returns the exercise as it then stands. Call this only
    /// while the progress is [`Progress::Trying`].
    pub fn play(&mut self, option: usize) -> Result<Exercise, IllegalMove> {
        let mut exercise = self.exercise();
        exercise.press(Press::Move(option))?;
        self.current.steps = exercise.steps().into();
        Ok(exercise)
    }

    /// Begins the next try. Call this only while the progress is [`Progress::Missed`].
    pub fn retry(&mut self) {
        let fresh = Play::new(self.current.deal);
        self.missed
            .push(std::mem::replace(&mut self.current, fresh));
    }

    /// The quickest win from the puzzle's start, when the bot replies as it does to the player.
    pub fn solution(&self) -> Play {
        let deal = self.current.deal;
        let steps = CardsJudge::new(deal).best_line(&[]);
        Play { deal, steps }
    }
}
