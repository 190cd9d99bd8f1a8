//! The evidence that players can reach the bot: from each shard, and from Discord's API.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

#[derive(Default)]
pub struct ShardHealth {
    state: Mutex<ShardState>,
    pub wants_heartbeat: Notify,
    /// Whether the servers that it named on connecting have been stored.
    pub has_listed_servers: AtomicBool,
}

#[derive(Default)]
struct ShardState {
    is_connected: bool,
    last_frame: Option<Instant>,
    heard_until: Option<Instant>,
    /// Shared by the requests that have arrived since the last ack.
    arrivals: InFlight,
    /// Acks that count once the requests before them have been through the app.
    acks: VecDeque<(Instant, Weak<()>)>,
}

/// Held by a request from its arrival until the app has handled it.
#[derive(Clone, Default)]
pub struct InFlight(Arc<()>);

impl ShardHealth {
    pub fn track_request(&self) -> InFlight {
        self.state.lock().arrivals.clone()
    }

    pub fn note_frame(&self) {
        self.state.lock().last_frame = Some(Instant::now());
    }

    /// The events up to this time have arrived.
    pub fn note_heard(&self, until: Instant) {
        let mut state = self.state.lock();
        let earlier = Arc::downgrade(&std::mem::take(&mut state.arrivals).0);
        state.acks.push_back((until, earlier));
        state.settle_acks();
        state.is_connected = true;
    }

    pub fn note_disconnected(&self) {
        self.state.lock().is_connected = false;
    }

    pub fn is_connected(&self) -> bool {
        self.state.lock().is_connected
    }

    pub fn last_heard(&self) -> Option<Instant> {
        self.state.lock().last_frame
    }

    /// Up to when its presses have been handled. `None` while it is not connected.
    pub fn heard_until(&self) -> Option<Instant> {
        let mut state = self.state.lock();
        state.settle_acks();
        state.heard_until.filter(|_| state.is_connected)
    }
}

impl ShardState {
    fn settle_acks(&mut self) {
        while let Some((until, _)) = self.acks.pop_front_if(|(_, requests)| requests.strong_count() == 0) {
            self.heard_until = Some(until);
        }
    }
}

#[derive(Default)]
pub struct ApiHealth {
    state: Mutex<ApiState>,
    pub wants_probe: Notify,
}

#[derive(Default)]
struct ApiState {
    /// When the latest call that Discord answered was sent.
    last_answered: Option<Instant>,
    is_down: bool,
}

impl ApiHealth {
    pub fn note_answered(&self, sent: Instant) {
        let mut state = self.state.lock();
        state.last_answered = state.last_answered.max(Some(sent));
    }

    pub fn set_down(&self, is_down: bool) {
        self.state.lock().is_down = is_down;
    }

    /// Up to when the API is known to have worked. `None` while it is down.
    pub fn heard_until(&self) -> Option<Instant> {
        let state = self.state.lock();
        state.last_answered.filter(|_| !state.is_down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ack_counts_once_the_requests_before_it_have_been_handled() {
        let (health, now) = (ShardHealth::default(), Instant::now());
        let earlier = health.track_request();
        health.note_heard(now);
        let _later = health.track_request();
        assert_eq!(health.heard_until(), None);
        drop(earlier);
        assert_eq!(health.heard_until(), Some(now));
        health.note_disconnected();
        assert_eq!(health.heard_until(), None);
    }
}
