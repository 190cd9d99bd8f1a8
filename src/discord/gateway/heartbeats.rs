//! Works out which heartbeat each ack answers. The head of [`crate::discord::timer`] explains, with an example, why
//! a timeout waits for an ack.
//!
//! The gateway's frames arrive in order, so an ack arrives after the presses that were made before its
//! heartbeat. The heartbeats that serenity schedules are too rare for a game's clock, so the bot sends extra
//! ones, one at a time. Acks arrive in the order of their heartbeats, so each ack answers the oldest
//! heartbeat that has not been acked yet.
//!
//! # A lost ack
//!
//! An ack does not name its heartbeat, so after a lost one the queue is one behind: the ack of heartbeat 5 is
//! matched to heartbeat 4. That is safe, but it makes timeouts late. It shows as an ack that comes promptly
//! after the newest heartbeat, and yet leaves that heartbeat in the queue. The end of a stall looks the same,
//! but there the missing ack follows. So the queue is emptied only if no ack follows within [`LOST_AFTER`].

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use tokio::time::Instant;

use super::health::STALL;

/// The least time between two extra heartbeats. It keeps the bot within the gateway's limit of 120 sends a
/// minute.
const MIN_GAP: Duration = Duration::from_secs(1);
/// How long the bot waits for an ack that seems to be lost. It is generous, because an ack that came later
/// still would be matched to too new a heartbeat. It must be under the 41 s between scheduled heartbeats.
const LOST_AFTER: Duration = Duration::from_secs(30);

pub struct Ack {
    /// serenity read the ack from the socket at some moment in this range. The exact moment is not known.
    pub read: Range<Instant>,
    /// The time from serenity's last scheduled heartbeat to this ack, even if the ack answers an extra
    /// heartbeat. It is the bot's only way to learn when serenity sent a scheduled heartbeat.
    pub latency: Duration,
}

pub struct Acked {
    /// The earliest time at which the acked heartbeat can have been sent.
    pub sent: Instant,
    pub delay: Duration,
}

pub struct Heartbeats {
    /// When each heartbeat that still awaits its ack was sent, oldest first.
    unacked: VecDeque<Instant>,
    /// The latest time at which serenity can have sent the last scheduled heartbeat that the bot knows of.
    /// [`Self::take_ack`] works out a sending time from each ack's `latency`. A sending time later than
    /// [`Self::scheduled_by`] shows that serenity has sent a new heartbeat.
    scheduled_by: Instant,
    last_extra: Instant,
    /// When the heartbeats in `unacked` count as lost. `None` unless the queue seems to be behind.
    lost_at: Option<Instant>,
    /// Whether an ack has been lost, and no extra heartbeat has been acked since.
    may_ignore_extras: bool,
}

impl Heartbeats {
    /// Starts an empty record, for a session that has begun or resumed at `now`.
    pub fn new(now: Instant) -> Self {
        Self {
            unacked: VecDeque::new(),
            scheduled_by: now,
            last_extra: now,
            lost_at: None,
            may_ignore_extras: false,
        }
    }

    /// When the oldest heartbeat was sent whose ack is still expected.
    pub fn oldest_unacked(&self) -> Option<Instant> {
        if self.are_lost(Instant::now()) {
            return None;
        }
        self.unacked.front().copied()
    }

    pub fn may_send_extra(&self, now: Instant) -> bool {
        let is_idle = self.unacked.is_empty() || self.are_lost(now);
        is_idle && now >= self.last_extra + MIN_GAP
    }

    pub fn send_extra(&mut self, now: Instant) {
        self.forget_lost(now);
        self.last_extra = now;
        self.unacked.push_back(now);
    }

    pub fn take_ack(&mut self, ack: &Ack) -> Option<Acked> {
        self.forget_lost(ack.read.start);
        let scheduled = ack.read.start.checked_sub(ack.latency)?;
        let is_new = scheduled > self.scheduled_by;
        if is_new {
            self.scheduled_by = ack.read.end - ack.latency;
            let place = self.unacked.partition_point(|&sent| sent < scheduled);
            self.unacked.insert(place, scheduled);
        }
        let sent = self.unacked.pop_front()?;
        // A gateway that ignores extra heartbeats would make every ack look slow. Each would be reported as
        // an outage, and no turn would ever time out. So only the first missing ack passes for a stall, and
        // after that the delay is the one that serenity has measured.
        let is_first_miss = sent == self.last_extra && !self.may_ignore_extras;
        let delay = if is_new && sent < scheduled && !is_first_miss {
            ack.latency
        } else {
            ack.read.end - sent
        };
        if !is_new && self.unacked.is_empty() {
            self.may_ignore_extras = false;
        }
        let newest = self.unacked.back();
        let seems_behind = newest.is_some_and(|&newest| ack.read.end - newest <= STALL);
        self.lost_at = seems_behind.then_some(ack.read.end + LOST_AFTER);
        Some(Acked { sent, delay })
    }

    fn are_lost(&self, now: Instant) -> bool {
        self.lost_at.is_some_and(|lost_at| lost_at <= now)
    }

    fn forget_lost(&mut self, now: Instant) {
        if self.are_lost(now) {
            self.unacked.clear();
            self.lost_at = None;
            self.may_ignore_extras = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const TICK: Duration = Duration::from_millis(25);

    /// Simulates a session in which the bot always wants an extra heartbeat, and serenity schedules one every
    /// `interval`. `lag` is told whether a heartbeat is an extra one, and returns how long its ack takes, or
    /// `None` if no ack comes. Returns, for each ack, when its heartbeat was really sent and what `take_ack`
    /// concluded.
    fn session(
        interval: Duration,
        mut lag: impl FnMut(bool) -> Option<Duration>,
    ) -> Vec<(Instant, Acked)> {
        let began = Instant::now();
        let mut heartbeats = Heartbeats::new(began);
        let mut on_the_way: VecDeque<(Instant, Instant)> = VecDeque::new();
        let mut scheduled = began;
        let mut last_ack = began;
        let mut results = Vec::new();
        for now in (1..8000).map(|ticks| began + TICK * ticks) {
            if let Some((sent, _)) = on_the_way.pop_front_if(|&mut (_, arrives)| arrives <= now) {
                last_ack = now - TICK / 2;
                let latency = last_ack - scheduled;
                let acked = heartbeats.take_ack(&Ack {
                    read: now - TICK..now,
                    latency,
                });
                results.push((sent, acked.unwrap()));
            }
            if heartbeats.may_send_extra(now) {
                heartbeats.send_extra(now);
                on_the_way.extend(lag(true).map(|lag| (now, now + lag)));
            }
            if now - scheduled > interval {
                // serenity gives up the session if no ack has come since its last scheduled heartbeat.
                if last_ack < scheduled {
                    break;
                }
                scheduled = now;
                on_the_way.extend(lag(false).map(|lag| (now, now + lag)));
            }
        }
        results
    }

    #[test]
    fn no_ack_stands_for_a_later_heartbeat_than_its_own_at_any_lag_of_up_to_30_seconds() {
        let mut acks = 0;
        for seed in 0..300 {
            let mut random = Rng::with_seed(seed);
            let interval = Duration::from_millis(random.u64(3000..45_000));
            let longest = 30_000 >> random.u32(..12);
            let shortest = random.u64(..longest);
            let lag = |_| Some(Duration::from_millis(random.u64(shortest..longest)));
            for (sent, acked) in session(interval, lag) {
                assert!(
                    acked.sent <= sent && sent - acked.sent <= TICK,
                    "seed {seed}"
                );
                acks += 1;
            }
        }
        assert!(acks > 10_000);
    }

    #[test]
    fn a_gateway_that_ignores_extra_heartbeats_seems_to_stall_only_once() {
        let interval = Duration::from_secs(41);
        let results = session(interval, |is_extra| (!is_extra).then_some(TICK));
        let stalls = results.iter().map(|(_, acked)| acked.delay > MIN_GAP);
        assert_eq!(Vec::from_iter(stalls), [true, false, false, false]);
        for (sent, acked) in results {
            assert!(acked.sent <= sent && sent - acked.sent < interval + MIN_GAP);
        }
    }

    #[test]
    fn acks_are_matched_exactly_again_after_any_one_is_lost() {
        let interval = Duration::from_secs(41);
        // The first 100 heartbeats include two scheduled ones.
        for lost in 1..=100 {
            let mut count = 0;
            let results = session(interval, |_| {
                count += 1;
                (count != lost).then_some(TICK)
            });
            for (sent, acked) in &results {
                assert!(acked.sent <= *sent, "heartbeat {lost}");
            }
            let inexact = results
                .iter()
                .filter(|(sent, acked)| *sent - acked.sent > TICK);
            assert!(inexact.count() <= 1, "heartbeat {lost}");
            // The session lasts 200 s, and has an ack a second except while it waits for the lost one.
            assert!(results.len() >= 200 - 41 - 30, "heartbeat {lost}");
        }
    }
}
