//! The evidence that presses on one shard reach the bot.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;

use tokio::time::Instant;

use super::heartbeats::Heartbeats;
use crate::protocol::outage::Shard;

/// Presses that are held up for longer are past answering.
pub const STALL: Duration = Duration::from_secs(3);

pub struct ShardHealth {
    pub shard: Shard,
    state: Mutex<ShardState>,
}

struct ShardState {
    is_connected: bool,
    sessions: u32,
    /// The number of the session's last event, which a heartbeat carries. serenity does not tell it.
    sequence: u64,
    last_heard: Instant,
    wants_heartbeat: bool,
    heartbeats: Heartbeats,
    handled_up_to: Instant,
    /// Shared by the requests that have arrived since the last ack.
    arrivals: InFlight,
    /// Acks that count once the requests before them have been through the app.
    acks: VecDeque<(Instant, Weak<()>)>,
}

/// Held by a request from its arrival until the app has handled it.
#[derive(Clone, Default)]
pub struct InFlight(Arc<()>);

impl ShardHealth {
    pub fn new(shard: Shard, offline_since: Instant) -> Self {
        let state = ShardState {
            is_connected: false,
            sessions: 0,
            sequence: 0,
            last_heard: offline_since,
            wants_heartbeat: false,
            heartbeats: Heartbeats::new(offline_since),
            handled_up_to: offline_since,
            arrivals: InFlight::default(),
            acks: VecDeque::new(),
        };
        Self {
            shard,
            state: state.into(),
        }
    }

    pub fn track_request(&self) -> InFlight {
        self.state.lock().arrivals.clone()
    }

    pub fn note_event(&self) {
        let mut state = self.state.lock();
        state.sequence += 1;
        state.last_heard = Instant::now();
    }

    /// Returns since when presses may have been lost. serenity does not say when the old session failed.
    pub fn note_new_session(&self) -> Instant {
        let mut state = self.state.lock();
        state.sessions += 1;
        state.sequence = 0;
        state.heartbeats = Heartbeats::new(Instant::now());
        state.last_heard
    }

    /// Returns since when presses were held up, if they were. A resume replays them, so none is lost.
    pub fn note_resume(&self) -> Option<Instant> {
        let mut state = self.state.lock();
        let unanswered = state.heartbeats.extra;
        state.heartbeats = Heartbeats::new(Instant::now());
        unanswered.filter(|sent| sent.elapsed() > STALL)
    }

    /// Returns since when presses were held up, if they were.
    pub fn note_ack(&self, latency: Duration) -> Option<Instant> {
        let mut state = self.state.lock();
        state.last_heard = Instant::now();
        let sent = state.heartbeats.note_ack(latency, Instant::now())?;
        let earlier_requests = std::mem::take(&mut state.arrivals);
        state
            .acks
            .push_back((sent, Arc::downgrade(&earlier_requests.0)));
        state.settle_acks();
        (sent.elapsed() > STALL).then_some(sent)
    }

    pub fn ask_for_heartbeat(&self) {
        let mut state = self.state.lock();
        state.wants_heartbeat = state.heartbeats.extra.is_none();
    }

    /// If an extra heartbeat is due, counts it as sent and returns its sequence number.
    pub fn take_heartbeat(&self) -> Option<u64> {
        let mut state = self.state.lock();
        if !state.wants_heartbeat || !state.heartbeats.may_send_extra(Instant::now()) {
            return None;
        }
        state.wants_heartbeat = false;
        state.heartbeats.extra = Some(Instant::now());
        Some(state.sequence)
    }

    pub fn note_connected(&self) {
        self.state.lock().is_connected = true;
    }

    pub fn note_disconnected(&self) {
        self.state.lock().is_connected = false;
    }

    pub fn is_connected(&self) -> bool {
        self.state.lock().is_connected
    }

    pub fn sessions(&self) -> u32 {
        self.state.lock().sessions
    }

    pub fn last_heard(&self) -> Instant {
        self.state.lock().last_heard
    }

    /// Up to when its presses have been handled. `None` while it is not connected.
    pub fn handled_up_to(&self) -> Option<Instant> {
        let mut state = self.state.lock();
        state.settle_acks();
        state.is_connected.then_some(state.handled_up_to)
    }
}

impl ShardState {
    fn settle_acks(&mut self) {
        while let Some((sent, earlier_requests)) = self.acks.front() {
            if earlier_requests.strong_count() > 0 {
                return;
            }
            self.handled_up_to = *sent;
            self.acks.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ack_counts_once_the_requests_before_it_have_been_handled() {
        let began = Instant::now() - Duration::from_mins(1);
        let health = ShardHealth::new(Shard { index: 0, count: 1 }, began);
        health.note_connected();
        let earlier = health.track_request();
        health.note_ack(Duration::ZERO);
        let _later = health.track_request();
        assert_eq!(health.handled_up_to(), Some(began));
        drop(earlier);
        assert!(health.handled_up_to() >= Some(began + Duration::from_mins(1)));
        health.note_disconnected();
        assert_eq!(health.handled_up_to(), None);
    }
}
