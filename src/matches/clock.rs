//! A match's clock. It runs only against a board that the players have been shown, and an outage
//! gives back the time that it took. Every change of its state is in this file.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::outage::Outage;
use crate::protocol::time::Time;

/// After an outage, a player has at least this long to move.
pub const MIN_TIME_TO_MOVE: Duration = Duration::from_secs(10);
/// A board that takes longer to arrive has eaten into its player's time.
const SLOW_DELIVERY: Duration = Duration::from_secs(2);

/// It times a turn, an invitation or an offer of a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    #[serde(rename = "clock_state")]
    state: ClockState,
    /// When the turn began. No outage moves it, so no recorded time is shortened.
    #[serde(rename = "clock_started")]
    started: Time,
    /// What outages have added to the time allowed.
    #[serde(rename = "clock_extra")]
    extra: Duration,
    /// When the deadline was last set. It takes account of all outages up to here.
    #[serde(rename = "clock_last_set")]
    last_set: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClockState {
    /// There is nothing to time.
    Stopped,
    /// A turn has begun, and its board has yet to arrive.
    AwaitingBoard,
    Running,
    /// After an outage or a restart. The board has to be sent again, with a new countdown.
    Paused {
        left: Duration,
    },
    /// That board is on its way.
    Resuming {
        left: Duration,
    },
    /// The turn's board could not be shown. If this clock runs out, nobody loses: the game is void.
    BoardLost,
}

/// The time that a clock allows, which the match's phase decides.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    pub shown: Duration,
    /// Further time, which the board does not show.
    pub grace: Duration,
}

/// Whether the countdown on a board is still right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Countdown {
    Right,
    /// The deadline has moved, so the board has to be sent again.
    Outdated,
}

impl Clock {
    /// For a turn. It waits for its board.
    pub fn for_turn(now: Time) -> Self {
        Self::new(ClockState::AwaitingBoard, now)
    }

    /// For an invitation or an offer of a rematch. Nobody loses by it, so it runs at once.
    pub fn for_invitation(now: Time) -> Self {
        Self::new(ClockState::Running, now)
    }

    fn new(state: ClockState, now: Time) -> Self {
        Self {
            state,
            started: now,
            extra: Duration::ZERO,
            last_set: now,
        }
    }

    pub fn state(&self) -> ClockState {
        self.state
    }

    pub fn started(&self) -> Time {
        self.started
    }

    /// The deadline as a board shows it.
    pub fn shown_deadline(&self, limit: TimeLimit) -> Option<Time> {
        if self.state == ClockState::Stopped {
            return None;
        }
        Some(self.started + limit.shown + self.extra)
    }

    /// The real deadline, grace included. `None` unless the clock is counting down.
    pub fn deadline(&self, limit: TimeLimit) -> Option<Time> {
        match self.state {
            ClockState::Running | ClockState::BoardLost => {
                Some(self.shown_deadline(limit)? + limit.grace)
            }
            ClockState::Stopped
            | ClockState::AwaitingBoard
            | ClockState::Paused { .. }
            | ClockState::Resuming { .. } => None,
        }
    }

    pub fn stop(&mut self) {
        self.state = ClockState::Stopped;
    }

    /// The board is about to be rendered and sent. A clock that waits for it is set from now.
    pub fn board_sent(&mut self, limit: TimeLimit, now: Time) {
        match self.state {
            ClockState::AwaitingBoard | ClockState::BoardLost => *self = Self::for_turn(now),
            ClockState::Paused { left } | ClockState::Resuming { left } => {
                self.set_time_left(left, limit, now);
                self.state = ClockState::Resuming { left };
            }
            ClockState::Stopped | ClockState::Running => {}
        }
    }

    /// The board has arrived. If it was slow to, the clock is set from now.
    pub fn board_shown(&mut self, limit: TimeLimit, now: Time) -> Countdown {
        let was_slow = now.since(self.last_set) > SLOW_DELIVERY;
        match self.state {
            ClockState::AwaitingBoard | ClockState::BoardLost if was_slow => {
                *self = Self::new(ClockState::Running, now);
                Countdown::Outdated
            }
            ClockState::Resuming { left } if was_slow => {
                self.set_time_left(left, limit, now);
                self.state = ClockState::Running;
                Countdown::Outdated
            }
            ClockState::AwaitingBoard | ClockState::BoardLost | ClockState::Resuming { .. } => {
                self.state = ClockState::Running;
                Countdown::Right
            }
            // A paused clock waits for a board that is sent after the pause.
            ClockState::Stopped | ClockState::Running | ClockState::Paused { .. } => {
                Countdown::Right
            }
        }
    }

    /// The board is to be sent again later.
    pub fn board_scheduled(&mut self) {
        match self.state {
            ClockState::BoardLost => self.state = ClockState::AwaitingBoard,
            ClockState::Resuming { left } => self.state = ClockState::Paused { left },
            ClockState::Stopped
            | ClockState::AwaitingBoard
            | ClockState::Running
            | ClockState::Paused { .. } => {}
        }
    }

    /// The board cannot be reached, so the clock has to run without it.
    pub fn board_given_up(&mut self, limit: TimeLimit, now: Time) {
        match self.state {
            ClockState::AwaitingBoard | ClockState::BoardLost => {
                *self = Self::new(ClockState::BoardLost, now)
            }
            ClockState::Paused { left } | ClockState::Resuming { left } => {
                self.set_time_left(left, limit, now);
                self.state = ClockState::Running;
            }
            ClockState::Stopped | ClockState::Running => {}
        }
    }

    /// Gives back the time of those outages, earliest first, that came before the deadline.
    pub fn give_back(&mut self, outages: &[Outage], limit: TimeLimit, now: Time) -> Countdown {
        let mut countdown = Countdown::Right;
        for outage in outages {
            let from = outage.began.max(self.last_set);
            let is_before_deadline = self
                .deadline(limit)
                .is_some_and(|deadline| from <= deadline);
            if is_before_deadline && from < outage.ended {
                self.extra += outage.ended.since(from);
                self.last_set = outage.ended;
                countdown = Countdown::Outdated;
            }
        }
        if countdown == Countdown::Outdated {
            let left = self.shown_deadline(limit).unwrap_or(now).since(now);
            let minimum = MIN_TIME_TO_MOVE.saturating_sub(now.since(self.last_set));
            self.pause(left.max(minimum).min(limit.shown));
        }
        countdown
    }

    /// After a restart of the bot, the whole time runs again from when the board is shown.
    pub fn restart(&mut self, limit: TimeLimit, now: Time) {
        *self = Self::new(self.state, self.started.min(now));
        self.pause(limit.shown);
    }

    /// The host's clock has been set from `old` to `now`. This one keeps the time that it had left.
    pub fn rebase(&mut self, old: Time, now: Time) {
        self.started = self.started.rebased(old, now);
        self.last_set = self.last_set.rebased(old, now);
    }

    fn pause(&mut self, left: Duration) {
        self.state = match self.state {
            ClockState::Stopped => ClockState::Stopped,
            // A turn that nobody has seen gets its whole time.
            ClockState::AwaitingBoard | ClockState::BoardLost => ClockState::AwaitingBoard,
            ClockState::Running | ClockState::Paused { .. } | ClockState::Resuming { .. } => {
                ClockState::Paused { left }
            }
        };
    }

    fn set_time_left(&mut self, left: Duration, limit: TimeLimit, now: Time) {
        let first_deadline = self.started + limit.shown;
        self.extra = (now + left).since(first_deadline);
        self.last_set = now.max(self.started);
    }
}

#[cfg(test)]
mod tests {
    use super::ClockState::{AwaitingBoard, BoardLost, Running, Stopped};
    use super::*;

    const LIMIT: TimeLimit = TimeLimit {
        shown: Duration::from_secs(60),
        grace: Duration::from_secs(1),
    };

    fn at(seconds: u64) -> Time {
        Time(1000 * seconds)
    }

    fn paused(seconds: u64) -> ClockState {
        ClockState::Paused {
            left: Duration::from_secs(seconds),
        }
    }

    fn resuming(seconds: u64) -> ClockState {
        ClockState::Resuming {
            left: Duration::from_secs(seconds),
        }
    }

    fn outage(began: u64, ended: u64) -> Outage {
        Outage {
            shard: None,
            began: at(began),
            ended: at(ended),
        }
    }

    /// A turn of 60 s that began at second 0. If it is waiting for a board, one was sent at second 30.
    fn clock_in(state: ClockState) -> Clock {
        let mut clock = Clock::new(state, at(0));
        match state {
            AwaitingBoard => clock = Clock::for_turn(at(30)),
            ClockState::Resuming { left } => clock.set_time_left(left, LIMIT, at(30)),
            _ => {}
        }
        clock
    }

    /// Each row is a state, the state after the event, and the second that the board then shows as the deadline.
    #[track_caller]
    fn assert_transitions(event: impl Fn(&mut Clock), rows: [(ClockState, ClockState, u64); 5]) {
        for (before, after, deadline) in rows {
            let mut clock = clock_in(before);
            event(&mut clock);
            assert_eq!(clock.state, after, "from {before:?}");
            assert_eq!(
                clock.shown_deadline(LIMIT),
                Some(at(deadline)),
                "from {before:?}"
            );
        }
        let mut stopped = clock_in(Stopped);
        event(&mut stopped);
        assert_eq!(stopped.shown_deadline(LIMIT), None);
    }

    #[test]
    fn only_a_clock_that_counts_down_has_a_deadline() {
        for (state, deadline) in [
            (Stopped, None),
            (AwaitingBoard, None),
            (Running, Some(61)),
            (paused(40), None),
            (resuming(40), None),
            (BoardLost, Some(61)),
        ] {
            assert_eq!(
                clock_in(state).deadline(LIMIT),
                deadline.map(at),
                "{state:?}"
            );
        }
    }

    #[test]
    fn sending_a_board_sets_the_clock_that_waits_for_it() {
        assert_transitions(
            |clock| clock.board_sent(LIMIT, at(35)),
            [
                (AwaitingBoard, AwaitingBoard, 95),
                (Running, Running, 60),
                (paused(40), resuming(40), 75),
                (resuming(40), resuming(40), 75),
                (BoardLost, AwaitingBoard, 95),
            ],
        );
    }

    #[test]
    fn a_board_that_arrives_starts_the_clock_and_one_that_is_slow_sets_it_anew() {
        // The state, when the board arrives, and then the state, the deadline and the board's countdown.
        for (before, arrived, after, deadline, countdown) in [
            (AwaitingBoard, 32, Running, 90, Countdown::Right),
            (AwaitingBoard, 33, Running, 93, Countdown::Outdated),
            (Running, 33, Running, 60, Countdown::Right),
            (paused(40), 33, paused(40), 60, Countdown::Right),
            (resuming(40), 32, Running, 70, Countdown::Right),
            (resuming(40), 33, Running, 73, Countdown::Outdated),
            (BoardLost, 2, Running, 60, Countdown::Right),
            (BoardLost, 33, Running, 93, Countdown::Outdated),
        ] {
            let mut clock = clock_in(before);
            assert_eq!(
                clock.board_shown(LIMIT, at(arrived)),
                countdown,
                "{before:?} at {arrived}"
            );
            assert_eq!(clock.state, after, "{before:?} at {arrived}");
            assert_eq!(clock.shown_deadline(LIMIT), Some(at(deadline)));
        }
    }

    #[test]
    fn a_clock_waits_for_a_board_that_is_to_be_sent_again() {
        assert_transitions(
            Clock::board_scheduled,
            [
                (AwaitingBoard, AwaitingBoard, 90),
                (Running, Running, 60),
                (paused(40), paused(40), 60),
                (resuming(40), paused(40), 70),
                (BoardLost, AwaitingBoard, 60),
            ],
        );
    }

    #[test]
    fn a_clock_runs_without_a_board_that_is_given_up() {
        assert_transitions(
            |clock| clock.board_given_up(LIMIT, at(35)),
            [
                (AwaitingBoard, BoardLost, 95),
                (Running, Running, 60),
                (paused(40), Running, 75),
                (resuming(40), Running, 75),
                (BoardLost, BoardLost, 95),
            ],
        );
    }

    #[test]
    fn an_outage_pauses_a_clock_that_counts_down() {
        assert_transitions(
            |clock| {
                clock.give_back(&[outage(35, 55)], LIMIT, at(55));
            },
            [
                (AwaitingBoard, AwaitingBoard, 90),
                (Running, paused(25), 80),
                (paused(40), paused(40), 60),
                (resuming(40), resuming(40), 70),
                (BoardLost, AwaitingBoard, 80),
            ],
        );
    }

    #[test]
    fn a_restart_gives_the_whole_time_again() {
        assert_transitions(
            |clock| clock.restart(LIMIT, at(35)),
            [
                (AwaitingBoard, AwaitingBoard, 90),
                (Running, paused(60), 60),
                (paused(40), paused(60), 60),
                (resuming(40), paused(60), 60),
                (BoardLost, AwaitingBoard, 60),
            ],
        );
    }
}
