//! Whether a board shows its match as stored. Every change of that state is in this file.
//!
//! Each board that is sent is answered with a `Receipt`. Until one says that it arrived, the
//! timer keeps trying.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::time::Time;

/// The attempts at an edit are 1, 2, 4 … 128 seconds apart: over four minutes in all.
const MAX_ATTEMPTS: u8 = 9;
pub const FIRST_RETRY: Duration = Duration::from_secs(1);
/// A receipt that takes this long is lost, as no attempt at an edit lasts as long.
const RECEIPT_TIMEOUT: Duration = Duration::from_secs(30);
/// How long after giving up on a call the board is sent once more, in case the call landed late.
const RECHECK_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delivery {
    state: DeliveryState,
    /// When to send the board once more, whatever has been shown by then.
    recheck: Option<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum DeliveryState {
    /// The board is up to date.
    #[default]
    Done,
    /// The timer will send it.
    Waiting { until: Time, attempts: u8 },
    /// It has been sent, and its receipt has yet to come.
    UnderWay { since: Time, attempts: u8 },
    /// The timer has stopped trying. A press or `/board` can still update the board.
    GivenUp,
}

impl Delivery {
    pub fn state(&self) -> DeliveryState {
        self.state
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, DeliveryState::UnderWay { .. })
    }

    /// When the timer should edit the board.
    pub fn edit_due(&self) -> Option<Time> {
        match self.state {
            DeliveryState::Done => self.recheck,
            DeliveryState::Waiting { until, .. } => Some(until),
            DeliveryState::UnderWay { since, .. } => Some(since + RECEIPT_TIMEOUT),
            DeliveryState::GivenUp => None,
        }
    }

    /// The board is out of date. Its attempts are counted afresh.
    pub fn schedule(&mut self, at: Time) {
        self.state = DeliveryState::Waiting {
            until: at,
            attempts: 0,
        };
    }

    pub fn sent(&mut self, now: Time) {
        let earlier_attempts = match self.state {
            DeliveryState::Waiting { attempts, .. } | DeliveryState::UnderWay { attempts, .. } => {
                attempts
            }
            DeliveryState::Done | DeliveryState::GivenUp => 0,
        };
        self.state = DeliveryState::UnderWay {
            since: now,
            attempts: earlier_attempts.saturating_add(1),
        };
        if self.recheck.is_some_and(|recheck| recheck <= now) {
            self.recheck = None;
        }
    }

    pub fn shown(&mut self) {
        match self.state {
            DeliveryState::UnderWay { .. } | DeliveryState::GivenUp => {
                self.state = DeliveryState::Done
            }
            // An edit that was scheduled meanwhile is still needed.
            DeliveryState::Done | DeliveryState::Waiting { .. } => {}
        }
    }

    pub fn failed(&mut self, now: Time) {
        let DeliveryState::UnderWay { attempts, .. } = self.state else {
            return;
        };
        if attempts >= MAX_ATTEMPTS {
            self.state = DeliveryState::GivenUp;
            return;
        }
        let backoff = FIRST_RETRY * (1 << attempts.saturating_sub(1));
        self.state = DeliveryState::Waiting {
            until: now + backoff,
            attempts,
        };
    }

    /// A rate limit is closed until then. That does not count as an attempt.
    pub fn postponed(&mut self, until: Time) {
        if let DeliveryState::UnderWay { attempts, .. } = self.state {
            self.state = DeliveryState::Waiting {
                until,
                attempts: attempts.saturating_sub(1),
            };
        }
    }

    pub fn unreachable(&mut self) {
        if let DeliveryState::UnderWay { .. } = self.state {
            self.state = DeliveryState::GivenUp;
        }
    }

    /// A call went unanswered. It may yet land, even on top of a newer version.
    pub fn recheck_later(&mut self, now: Time) {
        self.recheck = Some(now + RECHECK_AFTER);
    }
}

#[cfg(test)]
mod tests {
    use super::DeliveryState::{Done, GivenUp};
    use super::*;

    const NOW: Time = Time(100_000);

    fn at(seconds: u64) -> Time {
        Time(1000 * seconds)
    }

    fn waiting(until: u64, attempts: u8) -> DeliveryState {
        DeliveryState::Waiting {
            until: at(until),
            attempts,
        }
    }

    fn under_way(since: u64, attempts: u8) -> DeliveryState {
        DeliveryState::UnderWay {
            since: at(since),
            attempts,
        }
    }

    /// `expected` is what becomes of each of the four states, in their order.
    #[track_caller]
    fn assert_transitions(event: impl Fn(&mut Delivery), expected: [DeliveryState; 4]) {
        let after = [Done, waiting(99, 2), under_way(99, 3), GivenUp].map(|state| {
            let mut delivery = Delivery {
                state,
                recheck: None,
            };
            event(&mut delivery);
            delivery.state
        });
        assert_eq!(after, expected);
    }

    #[test]
    fn each_event_takes_each_state_to_the_next() {
        assert_transitions(|delivery| delivery.schedule(NOW), [waiting(100, 0); 4]);
        assert_transitions(
            |delivery| delivery.sent(NOW),
            [1, 3, 4, 1].map(|attempts| under_way(100, attempts)),
        );
        assert_transitions(Delivery::shown, [Done, waiting(99, 2), Done, Done]);
        assert_transitions(
            |delivery| delivery.failed(NOW),
            [Done, waiting(99, 2), waiting(104, 3), GivenUp],
        );
        assert_transitions(
            |delivery| delivery.postponed(at(107)),
            [Done, waiting(99, 2), waiting(107, 2), GivenUp],
        );
        assert_transitions(
            Delivery::unreachable,
            [Done, waiting(99, 2), GivenUp, GivenUp],
        );
    }

    #[test]
    fn the_waits_double_until_the_ninth_attempt_is_given_up() {
        let mut delivery = Delivery::default();
        let mut waits = Vec::new();
        for _ in 0..9 {
            delivery.sent(NOW);
            assert_eq!(delivery.edit_due(), Some(at(130)));
            delivery.failed(NOW);
            waits.extend(delivery.edit_due().map(|due| due.since(NOW).as_secs()));
        }
        assert_eq!(waits, [1, 2, 4, 8, 16, 32, 64, 128]);
        assert_eq!(delivery.state, GivenUp);
    }

    #[test]
    fn a_recheck_outlasts_the_boards_that_are_sent_before_it() {
        let mut delivery = Delivery::default();
        delivery.recheck_later(NOW);
        for (sent, due) in [(109, Some(110)), (110, None)] {
            delivery.sent(at(sent));
            delivery.shown();
            assert_eq!(delivery.edit_due(), due.map(at));
        }
    }
}
