//! One player's tries at one day's puzzle.

use std::time::Duration;

use anyhow::Result;

use super::calendar;
use crate::games::chase::cards::{CardsJudge, Play};
use crate::games::chase::judge::Judge;
use crate::games::game::{IllegalMove, Seat};
use crate::protocol::time::{Day, Time};
use crate::rules::solver::Verdict;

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

    /// Plays the card on the move button at index `option`. The bot then replies with its best card, unless
    /// the player's move gave the win away. Call this only while the progress is `Trying`.
    pub fn play(&mut self, option: usize) -> Result<(), IllegalMove> {
        let play = &mut self.current;
        let step = play.option(option)?;
        play.steps.push(step);
        let mut judge = CardsJudge::new(play.deal);
        if let Verdict::Loses(_) = judge.verdict(&play.steps) {
            judge.play_up_to_choice(&mut play.steps, Seat(0));
        }
        Ok(())
    }

    /// Begins the next try. Call this only while the progress is `Missed`.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::step::Step;

    fn play_card(daily: &mut Daily, card: Step) {
        let place = daily.current.position().mover.held.place_of(card);
        daily.play(place.unwrap()).unwrap();
    }

    #[test]
    fn a_slow_win_is_no_miss() {
        let day = Day(20_819);
        assert_eq!(calendar::number(day), 8);
        let mut daily = Daily::new(day).unwrap();
        let mut judge = CardsJudge::new(daily.current.deal);
        play_card(&mut daily, Step(-1));
        assert_eq!(daily.current.path()[1], 19);
        while daily.progress(day.start()) == Progress::Trying {
            let best = judge.best_step(&daily.current.steps).unwrap();
            play_card(&mut daily, best);
        }
        assert_eq!(daily.progress(day.start()), Progress::Solved);
        assert!(daily.current.steps.len() > 16);
    }
}
