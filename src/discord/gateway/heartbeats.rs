//! Which heartbeat an ack is for.
//!
//! Frames come in order, so an ack follows the presses made before its heartbeat. serenity's
//! scheduled heartbeats are too rare for a clock, so the bot sends extra ones, one at a time. Acks
//! come in the order of their heartbeats, so each is for the oldest that has none yet.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use tokio::time::Instant;

/// Keeps within the gateway's 120 sends a minute.
const MIN_GAP: Duration = Duration::from_secs(1);

pub struct Ack {
    /// serenity read it at some time within this.
    pub read: Range<Instant>,
    /// From serenity's last scheduled heartbeat. Only this tells us of those.
    pub latency: Duration,
}

pub struct Acked {
    /// Its heartbeat was sent no earlier.
    pub sent: Instant,
    pub delay: Duration,
}

pub struct Heartbeats {
    /// The oldest first.
    unacked: VecDeque<Instant>,
    /// The last scheduled one that we know of was sent no later.
    scheduled_by: Instant,
    last_extra: Instant,
}

impl Heartbeats {
    /// For a session that has just begun or resumed.
    pub fn new(now: Instant) -> Self {
        Self {
            unacked: VecDeque::new(),
            scheduled_by: now,
            last_extra: now,
        }
    }

    pub fn oldest_unacked(&self) -> Option<Instant> {
        self.unacked.front().copied()
    }

    pub fn may_send_extra(&self, now: Instant) -> bool {
        self.unacked.is_empty() && now >= self.last_extra + MIN_GAP
    }

    pub fn send_extra(&mut self, now: Instant) {
        self.last_extra = now;
        self.unacked.push_back(now);
    }

    pub fn take_ack(&mut self, ack: &Ack) -> Option<Acked> {
        let scheduled = ack.read.start.checked_sub(ack.latency)?;
        let is_new = scheduled > self.scheduled_by;
        if is_new {
            self.scheduled_by = ack.read.end - ack.latency;
            let place = self.unacked.partition_point(|&sent| sent < scheduled);
            self.unacked.insert(place, scheduled);
        }
        let sent = self.unacked.pop_front()?;
        // If an extra one is never acked, each later ack is taken for the heartbeat before its own.
        // That makes timeouts late, but must not pass for a stall each time, or none would come.
        let is_one_behind = is_new && sent < scheduled && sent != self.last_extra;
        let delay = if is_one_behind {
            ack.latency
        } else {
            ack.read.end - sent
        };
        Some(Acked { sent, delay })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const TICK: Duration = Duration::from_millis(25);

    /// Runs a session in which the bot always wants a heartbeat. `lag` is that of each ack, and is
    /// told whether its heartbeat is an extra one. Returns when each acked heartbeat was really sent.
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
                // Then serenity gives the session up.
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
    fn no_ack_stands_for_a_later_heartbeat_than_its_own_at_any_lag() {
        let mut acks = 0;
        for seed in 0..300 {
            let mut random = Rng::with_seed(seed);
            let interval = Duration::from_millis(random.u64(3000..45_000));
            let longest = 1 << random.u32(4..17);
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
}
