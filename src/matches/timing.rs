//! Tells a match's clock and its board's delivery what has happened, so that they stay in step.

use std::time::Duration;

use super::clock::{Countdown, TimeLimit};
use super::delivery::{DeliveryState, FIRST_RETRY};
use super::receipt::Receipt;
use super::state::{Match, Phase};
use crate::protocol::outage::Outage;
use crate::protocol::time::{DAY, Time};

/// How long a challenge, a table or an offer of a rematch stays open, unless the game is slow.
const INVITATION_TIMEOUT: Duration = Duration::from_mins(5);

impl Match {
    pub(super) fn time_limit(&self) -> TimeLimit {
        if let Phase::Playing { game } = &self.phase {
            return TimeLimit {
                shown: game.clock(),
                grace: game.grace(),
            };
        }
        let shown = if self.terms.is_slow() {
            DAY
        } else {
            INVITATION_TIMEOUT
        };
        TimeLimit {
            shown,
            grace: Duration::ZERO,
        }
    }

    /// The deadline as the board shows it.
    pub fn shown_deadline(&self) -> Option<Time> {
        self.clock.shown_deadline(self.time_limit())
    }

    /// The real deadline, grace included. `None` unless the clock is counting down.
    pub fn deadline(&self) -> Option<Time> {
        self.clock.deadline(self.time_limit())
    }

    /// Has the timer send the board at that time.
    pub fn schedule_edit(&mut self, at: Time) {
        self.delivery.schedule(at);
        self.clock.board_scheduled();
    }

    /// The board is about to be rendered and sent.
    pub fn note_sending(&mut self, now: Time) {
        self.delivery.sent(now);
        self.clock.board_sent(self.time_limit(), now);
    }

    /// What became of sending this version of the board.
    pub fn note_receipt(&mut self, version: u32, receipt: &Receipt, now: Time) {
        if let Receipt::Unanswered = receipt {
            self.delivery.recheck_later(now);
        }
        if receipt.is_shown() {
            self.location.update(receipt, now);
        }
        if version != self.version {
            if receipt.is_shown() {
                // This old version may have landed on top of the latest.
                self.schedule_edit(now + FIRST_RETRY);
            }
            return;
        }
        match receipt {
            Receipt::Shown { .. } | Receipt::FollowedUp { .. } => self.note_shown(receipt, now),
            Receipt::Failed | Receipt::Private | Receipt::Unanswered => self.delivery.failed(now),
            Receipt::Postponed(wait) => self.delivery.postponed(now + *wait),
            Receipt::Unreachable | Receipt::ChannelGone => self.delivery.unreachable(),
        }
        match self.delivery.state() {
            DeliveryState::Waiting { .. } => self.clock.board_scheduled(),
            DeliveryState::GivenUp => self.clock.board_given_up(self.time_limit(), now),
            DeliveryState::Done | DeliveryState::UnderWay { .. } => {}
        }
    }

    fn note_shown(&mut self, receipt: &Receipt, now: Time) {
        self.seats_to_ping.clear();
        if self.spent_notice(now).is_some() {
            // It was handed to the front end with this board.
            self.start_notice = None;
        }
        if receipt.message_id() == self.result_message {
            // The board could not be posted anew, and has taken the result's place.
            self.result_message = None;
        }
        self.delivery.shown();
        let countdown = self.clock.board_shown(self.time_limit(), now);
        if countdown == Countdown::Outdated {
            self.schedule_edit(now);
        } else if self.location.is_newer_than(receipt) {
            // The press was on an older copy of the board, so the newest is now behind.
            self.schedule_edit(now + FIRST_RETRY);
        }
    }

    /// Gives back the time that these outages took from its players. They come earliest first.
    pub fn give_back(&mut self, mut outages: Vec<Outage>, now: Time) {
        outages.retain(|outage| outage.touches(self.place.server()));
        let countdown = self.clock.give_back(&outages, self.time_limit(), now);
        if countdown == Countdown::Outdated {
            self.schedule_edit(now);
        }
    }

    /// The bot has been restarted.
    pub fn restart_clock(&mut self, now: Time) {
        if !self.terms.is_slow() {
            self.clock.restart(self.time_limit(), now);
            self.schedule_edit(now);
            return;
        }
        // A slow game gets only the downtime back, as from any outage, and its board is left alone.
        match self.delivery.state() {
            DeliveryState::Waiting { .. } | DeliveryState::UnderWay { .. } => {
                self.schedule_edit(now)
            }
            DeliveryState::Done | DeliveryState::GivenUp => {}
        }
    }

    /// The host's clock has been set from `old` to `now`.
    pub fn rebase(&mut self, old: Time, now: Time) {
        self.clock.rebase(old, now);
        self.resigning.clear();
        self.schedule_edit(now);
    }
}
