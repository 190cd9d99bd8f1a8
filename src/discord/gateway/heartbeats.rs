//! What an ack proves.
//!
//! Frames come in order, so an ack follows the presses made before its heartbeat. serenity's
//! scheduled heartbeats are too rare for a clock, so the bot sends extra ones, one at a time.

use std::time::Duration;

use tokio::time::Instant;

/// Lets an ack that is still on its way come in, and keeps within the gateway's 120 sends a minute.
const MIN_GAP: Duration = Duration::from_secs(1);
/// Two estimates of a scheduled heartbeat's time that are this close are of the same heartbeat.
const SAME_HEARTBEAT: Duration = Duration::from_secs(5);

pub struct Heartbeats {
    /// When the extra heartbeat that awaits its ack was sent.
    pub extra: Option<Instant>,
    last_scheduled: Instant,
    last_ack: Instant,
    was_last_extra_acked: bool,
}

impl Heartbeats {
    /// For a session that has just begun or resumed.
    pub fn new(now: Instant) -> Self {
        Self {
            extra: None,
            last_scheduled: now,
            last_ack: now,
            was_last_extra_acked: true,
        }
    }

    pub fn may_send_extra(&self, now: Instant) -> bool {
        self.extra.is_none() && now >= self.last_ack + MIN_GAP
    }

    /// Returns when the heartbeat was sent that this ack is for. Of two, it is taken to be for the earlier.
    pub fn note_ack(&mut self, latency: Duration, now: Instant) -> Option<Instant> {
        self.last_ack = now;
        let extra = self.extra.take();
        let scheduled = now.checked_sub(latency)?;
        if scheduled < self.last_scheduled + SAME_HEARTBEAT {
            if extra.is_some() {
                self.was_last_extra_acked = true;
            }
            return extra;
        }
        self.last_scheduled = scheduled;
        match extra {
            Some(extra) if self.was_last_extra_acked => {
                self.was_last_extra_acked = false;
                Some(extra.min(scheduled))
            }
            // A gateway that ignores extra heartbeats must not pass for one that always stalls.
            _ => Some(scheduled),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ack_is_for_the_earliest_heartbeat_that_the_gateway_may_have_answered() {
        let began = Instant::now();
        let at = |seconds| began + Duration::from_secs(seconds);
        let mut heartbeats = Heartbeats::new(began);
        // In seconds: the extra heartbeat, the last scheduled one, the ack, and what the ack is for.
        for (extra, scheduled, ack, expected) in [
            (Some(10), 0, 11, Some(10)),
            (Some(41), 40, 42, Some(40)),
            (None, 40, 43, None),
            (Some(50), 40, 51, Some(50)),
            (None, 80, 81, Some(80)),
            (Some(90), 120, 121, Some(90)),
            (Some(130), 160, 161, Some(160)),
        ] {
            heartbeats.extra = extra.map(at);
            assert_eq!(
                heartbeats.note_ack(at(ack) - at(scheduled), at(ack)),
                expected.map(at),
                "the ack at {ack} s"
            );
            assert!(!heartbeats.may_send_extra(at(ack)) && heartbeats.may_send_extra(at(ack + 1)));
        }
    }
}
