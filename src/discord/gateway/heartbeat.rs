//! Heartbeats, and what their acks tell.
//!
//! Frames come in order, so an ack follows the events that the gateway had for the bot when it got
//! the heartbeat. An ack does not name its heartbeat, so it is taken for the oldest one unanswered.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

/// The gateway takes 120 messages a minute.
const MIN_GAP: Duration = Duration::from_millis(750);
/// An ack that takes longer means that presses were held up past answering.
const STALL: Duration = Duration::from_secs(5);
/// A scheduled heartbeat that goes unanswered for this long means a dead connection.
const ACK_TIMEOUT: Duration = Duration::from_secs(15);
/// After a stall, the acks that were held up come within this time of each other.
const BURST: Duration = Duration::from_secs(1);

pub struct Heartbeats {
    interval: Duration,
    next_scheduled: Instant,
    last_sent: Option<Instant>,
    unanswered: VecDeque<Heartbeat>,
    /// Set after an ack that may have been for the scheduled heartbeat behind an ignored extra one.
    doubt: Option<Doubt>,
    ignores_extras: bool,
}

#[derive(Clone, Copy)]
struct Heartbeat {
    sent: Instant,
    is_extra: bool,
}

struct Doubt {
    until: Instant,
    /// When the extra heartbeat was sent, if its ack would mean a stall.
    stalled_since: Option<Instant>,
}

#[derive(Debug, PartialEq)]
pub enum Due {
    Send,
    Dead,
    /// The gateway acks only scheduled heartbeats. The last was sent at this time.
    ExtrasIgnored(Instant),
}

#[derive(Debug, PartialEq)]
pub struct Heard {
    pub until: Instant,
    pub stalled_since: Option<Instant>,
}

impl Heartbeats {
    pub fn new(interval: Duration, now: Instant) -> Self {
        Self {
            interval,
            next_scheduled: now + interval,
            last_sent: None,
            unanswered: VecDeque::new(),
            doubt: None,
            ignores_extras: false,
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    /// When to call `poll`.
    pub fn next_wake(&self) -> Instant {
        let other = self.doubt.as_ref().map(|doubt| doubt.until).or(self.dead_at());
        other.map_or(self.next_scheduled, |other| other.min(self.next_scheduled))
    }

    fn dead_at(&self) -> Option<Instant> {
        self.unanswered.iter().find(|heartbeat| !heartbeat.is_extra).map(|heartbeat| heartbeat.sent + ACK_TIMEOUT)
    }

    pub fn poll(&mut self, now: Instant) -> Option<Due> {
        if self.doubt.take_if(|doubt| now >= doubt.until).is_some() {
            self.ignores_extras = true;
            return self.unanswered.pop_front().map(|scheduled| Due::ExtrasIgnored(scheduled.sent));
        }
        if self.doubt.is_none() && self.dead_at().is_some_and(|dead_at| now >= dead_at) {
            return Some(Due::Dead);
        }
        (now >= self.next_scheduled).then(|| {
            self.next_scheduled = now + self.interval;
            self.note_sent(now, false);
            Due::Send
        })
    }

    /// Whether an extra heartbeat may go out now. If so, it is counted as sent.
    pub fn try_extra(&mut self, now: Instant) -> bool {
        let is_clear = self.last_sent.is_none_or(|last| now >= last + MIN_GAP) && now + MIN_GAP <= self.next_scheduled;
        let may_send = is_clear && !self.ignores_extras && !self.is_waiting();
        if may_send {
            self.note_sent(now, true);
        }
        may_send
    }

    pub fn note_sent(&mut self, now: Instant, is_extra: bool) {
        self.last_sent = Some(now);
        self.unanswered.push_back(Heartbeat { sent: now, is_extra });
    }

    pub fn note_ack(&mut self, now: Instant) -> Option<Heard> {
        let Heartbeat { sent, is_extra } = self.unanswered.pop_front()?;
        let stalled_since =
            self.doubt.take().and_then(|doubt| doubt.stalled_since).or((now > sent + STALL).then_some(sent));
        if is_extra && self.is_waiting() {
            // Only a second ack can tell that this one was for the extra heartbeat.
            self.doubt =
                Some(Doubt { until: now + if stalled_since.is_some() { BURST } else { STALL }, stalled_since });
            if stalled_since.is_some() {
                return None;
            }
        }
        Some(Heard { until: sent, stalled_since })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Heartbeats every 40 seconds, and the time after so many.
    fn connected() -> (Heartbeats, impl Fn(f64) -> Instant) {
        let began = Instant::now();
        (Heartbeats::new(Duration::from_secs(40), began), move |seconds| began + Duration::from_secs_f64(seconds))
    }

    #[test]
    fn an_ack_vouches_only_for_the_time_before_its_own_heartbeat() {
        let (mut heartbeats, at) = connected();
        assert!(heartbeats.try_extra(at(39.0)) && !heartbeats.try_extra(at(39.9)));
        assert_eq!(heartbeats.poll(at(40.0)), Some(Due::Send));
        assert_eq!(heartbeats.note_ack(at(41.0)), Some(Heard { until: at(39.0), stalled_since: None }));
        assert_eq!(heartbeats.note_ack(at(42.0)), Some(Heard { until: at(40.0), stalled_since: None }));
        assert_eq!((heartbeats.note_ack(at(43.0)), heartbeats.next_wake()), (None, at(80.0)));
    }

    #[test]
    fn extra_heartbeats_stay_within_the_gateways_limit() {
        let (mut heartbeats, at) = connected();
        let sent = (0..6000).map(|tick| at(f64::from(tick) / 100.0)).filter(|&now| {
            (heartbeats.poll(now).is_some() || heartbeats.try_extra(now)) && heartbeats.note_ack(now).is_some()
        });
        assert!((75..=81).contains(&sent.count()));
    }

    #[test]
    fn a_gateway_that_ignores_extras_is_neither_dead_nor_stalled() {
        for (extra_at, known_at) in [(10.0, 41.5), (38.0, 45.5)] {
            let (mut heartbeats, at) = connected();
            heartbeats.try_extra(at(extra_at));
            heartbeats.poll(at(40.0));
            assert!(heartbeats.note_ack(at(40.5)).is_none_or(|heard| heard.stalled_since.is_none()));
            assert_eq!(heartbeats.next_wake(), at(known_at));
            assert_eq!(heartbeats.poll(at(known_at)), Some(Due::ExtrasIgnored(at(40.0))));
            assert!(!heartbeats.try_extra(at(50.0)) && heartbeats.poll(at(79.0)).is_none());
        }
    }

    #[test]
    fn acks_that_come_late_and_together_are_a_stall() {
        let (mut heartbeats, at) = connected();
        heartbeats.try_extra(at(10.0));
        heartbeats.poll(at(40.0));
        assert_eq!(heartbeats.note_ack(at(41.0)), None);
        assert_eq!(heartbeats.note_ack(at(41.1)), Some(Heard { until: at(40.0), stalled_since: Some(at(10.0)) }));
    }

    #[test]
    fn a_connection_that_never_acks_is_dead() {
        let (mut heartbeats, at) = connected();
        heartbeats.try_extra(at(10.0));
        assert_eq!(
            [39.0, 40.0, 54.0, 55.0].map(|now| heartbeats.poll(at(now))),
            [None, Some(Due::Send), None, Some(Due::Dead)]
        );
    }
}
