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
    /// The earlier tries, all of which missed, oldest first. The database holds these and `current` as one
    /// list.
    pub missed: Vec<Play>,
    pub current: Play,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Trying,
    /// The last move left no proved win, and there is another try to be had.
    Missed,
    Solved,
    Failed,
}

/// How one try stands.
#[derive(Clone, Copy, PartialEq)]
pub enum TryState {
    Going,
    Won,
    /// The try's last move left the player with no proved win.
    Lost,
}

impl TryState {
    pub fn of(play: &Play) -> Self {
        if play.position().is_over() {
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

    /// Begins the next try. Call this only while the progress is `Missed`.
    pub fn retry(&mut self) {
        let fresh = Play::new(self.current.deal);
        self.missed
            .push(std::mem::replace(&mut self.current, fresh));
    }

    /// The quickest win from the puzzle's start, when the bot replies as it does to the player.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::cards::{Move, Position};
    use crate::self_play::Habit;

    fn first_try(day: Day, player: impl Fn(Position) -> Option<Move>) -> Daily {
        let mut daily = Daily::new(day).unwrap();
        while daily.progress(day.start()) == Progress::Trying {
            let position = daily.current.position();
            let card = player(position).unwrap().card;
            let place = position.mover.held.place_of(card).unwrap();
            daily.play(place).unwrap();
        }
        daily
    }

    #[test]
    fn every_puzzle_can_be_won_in_the_moves_that_it_shows() {
        for day in (0..calendar::PUZZLES.lines().count() as u64).map(Day) {
            let daily = first_try(day, |position| solver::best_line(position).next());
            assert_eq!(daily.progress(day.start()), Progress::Solved);
            assert_eq!(daily.current, daily.solution());
        }
    }

    #[test]
    fn every_habit_misses_and_a_roundabout_win_counts() {
        let largest_win = |position: Position| {
            let wins = position.moves().filter(|open| solver::is_lost(open.next));
            wins.last()
        };
        let mut roundabout = 0;
        for day in (0..210).map(Day) {
            for habit in Habit::ALL {
                let daily = first_try(day, |position| habit.choose(position));
                assert_eq!(daily.progress(day.start()), Progress::Missed);
            }
            let daily = first_try(day, largest_win);
            assert_eq!(daily.progress(day.start()), Progress::Solved);
            roundabout += usize::from(daily.current != daily.solution());
        }
        assert!(roundabout > 0);
    }
}
