//! A match's clock. It runs only against a board that the players have been shown, and an outage
//! gives back the time that it took.

use std::time::Duration;

use super::delivery::Receipt;
use super::state::{Credit, Match, Phase};
use crate::protocol::outage::Outage;
use crate::protocol::time::{DAY, Time};

/// How long a challenge, a table or an offer of a rematch stays open, unless the game is slow.
const INVITATION_TIMEOUT: Duration = Duration::from_mins(5);
/// After an outage, a player has at least this long to move.
pub const MIN_TIME_TO_MOVE: Duration = Duration::from_secs(10);
/// A board that takes longer to arrive has eaten into its player's time.
const SLOW_DELIVERY: Duration = Duration::from_secs(2);

impl Match {
    /// The whole time allowed, if a clock is running.
    fn allowed(&self) -> Option<Duration> {
        let invitation = if self.terms.is_slow() {
            DAY
        } else {
            INVITATION_TIMEOUT
        };
        match &self.phase {
            Phase::Playing { game } => Some(game.clock()),
            Phase::Inviting { .. } => Some(invitation),
            Phase::Finished { want_rematch, .. } if !want_rematch.is_empty() => Some(invitation),
            _ => None,
        }
    }

    /// When the clock runs out, as the board shows it.
    pub fn shown_deadline(&self) -> Option<Time> {
        Some(self.clock_started + self.allowed()? + self.credit.extra)
    }

    /// The real deadline, grace included. `None` while the clock waits for its board.
    pub fn deadline(&self) -> Option<Time> {
        let grace = if let Phase::Playing { game } = &self.phase {
            game.grace()
        } else {
            Duration::ZERO
        };
        let is_waiting = self.needs_showing() && self.delivery.is_pending();
        Some(self.shown_deadline()? + grace).filter(|_| !is_waiting)
    }

    fn needs_showing(&self) -> bool {
        self.credit.paused.is_some() || self.is_playing() && !self.delivery.seen
    }

    pub fn start_clock(&mut self, now: Time) {
        (self.clock_started, self.credit) = (now, Credit::default());
    }

    /// Starts a clock that was waiting for its board.
    fn run_from(&mut self, now: Time) {
        match (self.credit.paused, self.allowed()) {
            _ if self.is_playing() && !self.delivery.seen => self.start_clock(now),
            (Some(left), Some(allowed)) => {
                self.credit.extra = (now + left).since(self.clock_started + allowed);
                self.credit.counted_until = now;
            }
            _ => {}
        }
    }

    /// The board is about to be rendered and sent, so its countdown is set from now.
    pub fn note_sending(&mut self, now: Time) {
        self.run_from(now);
        self.delivery.note_sending(now);
    }

    /// What became of sending this version of the board.
    pub fn note_receipt(&mut self, version: u32, receipt: Receipt, now: Time) {
        let (is_latest, is_shown) = (version == self.version, receipt.shown_in().is_some());
        let sent_at = self.clock_started.max(self.credit.counted_until);
        // A paused clock waits for a board that was sent after the pause.
        let is_awaited = is_latest
            && self.needs_showing()
            && (!self.delivery.seen || self.delivery.is_under_way());
        let is_slow = is_awaited && is_shown && now.since(sent_at) > SLOW_DELIVERY;
        if is_slow {
            self.run_from(now);
        }
        self.delivery.note_receipt(is_latest, receipt, now);
        if is_slow {
            self.delivery.schedule_edit(now);
        }
        if is_awaited && is_shown {
            self.credit.paused = None;
        } else if is_awaited && !self.delivery.is_pending() {
            // The board cannot be reached, so the clock has to run without it.
            self.run_from(now);
            self.credit.paused = None;
        }
    }

    /// After a restart of the bot, the whole clock runs again from when the board is shown.
    /// A slow game gets only the downtime back, as from any outage, and its board is left alone.
    pub fn restart_clock(&mut self, now: Time) {
        if self.terms.is_slow() {
            if self.delivery.is_pending() {
                self.delivery.schedule_edit(now);
            }
            return;
        }
        self.clock_started = self.clock_started.min(now);
        self.credit = Credit {
            paused: self.allowed(),
            ..Credit::default()
        };
        self.delivery.schedule_edit(now);
    }

    /// Gives back the time of those outages, earliest first, that came before the deadline.
    pub fn give_back(&mut self, outages: &[Outage], now: Time) {
        let (Some(allowed), server) = (self.allowed(), self.place.server()) else {
            return;
        };
        let mut last_end = None;
        for outage in outages.iter().filter(|outage| outage.touches(server)) {
            let from = outage
                .began
                .max(self.clock_started)
                .max(self.credit.counted_until);
            if from < outage.ended && self.deadline().is_some_and(|deadline| from <= deadline) {
                self.credit.extra += outage.ended.since(from);
                self.credit.counted_until = outage.ended;
                last_end = Some(outage.ended);
            }
        }
        if let Some(ended) = last_end {
            let left = self.shown_deadline().unwrap_or(now).since(now);
            let minimum = MIN_TIME_TO_MOVE.saturating_sub(now.since(ended));
            self.credit.paused = Some(left.max(minimum).min(allowed));
            self.delivery.schedule_edit(now);
        }
    }

    /// The host's clock has been set from `old` to `now`. Every clock keeps the time that it had left.
    pub fn rebase(&mut self, old: Time, now: Time) {
        self.clock_started = self.clock_started.rebased(old, now);
        self.credit.counted_until = self.credit.counted_until.rebased(old, now);
        self.resigning.clear();
        self.delivery.schedule_edit(now);
    }
}
