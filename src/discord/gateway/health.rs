//! Whether presses on one shard reach the bot, and up to when they have been handled.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;

use tokio::time::Instant;

use super::heartbeats::{Ack, Heartbeats};
use crate::protocol::outage::Shard;

/// Presses that are held up for longer are past answering.
pub const STALL: Duration = Duration::from_secs(3);

pub struct ShardHealth {
    pub shard: Shard,
    state: Mutex<ShardState>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// There is no session.
    Down,
    Up,
    Resuming {
        since: Instant,
    },
}

struct GatewaySession {
    began: Instant,
    /// When READY or RESUMED last came.
    greeted: Instant,
    resume_url: String,
}

struct ShardState {
    link: Link,
    session: Option<GatewaySession>,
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
            link: Link::Down,
            session: None,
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

    pub fn count_event(&self) {
        let mut state = self.state.lock();
        state.sequence += 1;
        // Otherwise a READY that cannot be read would pass for the end of an outage.
        if state.link == Link::Up {
            state.last_heard = Instant::now();
        }
    }

    /// Returns since when presses may have been lost. serenity does not say when the old session failed.
    pub fn begin_session(&self, resume_url: String) -> Instant {
        let now = Instant::now();
        let mut state = self.state.lock();
        state.link = Link::Up;
        state.session = Some(GatewaySession {
            began: now,
            greeted: now,
            resume_url,
        });
        state.sequence = 0;
        state.heartbeats = Heartbeats::new(now);
        state.last_heard
    }

    /// Returns how long it lasted.
    pub fn end_session(&self) -> Duration {
        let mut state = self.state.lock();
        state.link = Link::Down;
        let session = state.session.take();
        session.map_or(Duration::ZERO, |session| session.began.elapsed())
    }

    /// Does nothing if the resume has been answered already.
    pub fn begin_resume(&self, since: Instant) {
        let mut state = self.state.lock();
        let is_unanswered = state
            .session
            .as_ref()
            .is_some_and(|session| session.greeted < since);
        if state.link == Link::Up && is_unanswered {
            state.link = Link::Resuming { since };
        }
    }

    /// Returns since when presses were held up, if they were. A resume replays them, so none is lost.
    pub fn end_resume(&self) -> Option<Instant> {
        let now = Instant::now();
        let mut state = self.state.lock();
        let mut since = state.heartbeats.oldest_unacked().unwrap_or(now);
        if let Link::Resuming { since: dialled } = state.link {
            since = since.min(dialled);
        }
        state.session.as_mut()?.greeted = now;
        state.link = Link::Up;
        state.heartbeats = Heartbeats::new(now);
        (now - since > STALL).then_some(since)
    }

    /// Returns since when presses were held up, if they were.
    pub fn take_ack(&self, ack: &Ack) -> Option<Instant> {
        let mut state = self.state.lock();
        if state.link == Link::Down {
            return None;
        }
        state.last_heard = ack.read.end;
        let acked = state.heartbeats.take_ack(ack)?;
        let earlier_requests = std::mem::take(&mut state.arrivals);
        state
            .acks
            .push_back((acked.sent, Arc::downgrade(&earlier_requests.0)));
        state.settle_acks();
        (acked.delay > STALL).then(|| ack.read.end - acked.delay)
    }

    pub fn ask_for_heartbeat(&self) {
        let mut state = self.state.lock();
        state.wants_heartbeat = state.heartbeats.oldest_unacked().is_none();
    }

    /// If an extra heartbeat is due, counts it as sent and returns its sequence number.
    pub fn take_heartbeat(&self) -> Option<u64> {
        let now = Instant::now();
        let mut state = self.state.lock();
        if state.link != Link::Up || !state.wants_heartbeat || !state.heartbeats.may_send_extra(now)
        {
            return None;
        }
        state.wants_heartbeat = false;
        state.heartbeats.send_extra(now);
        Some(state.sequence)
    }

    pub fn link(&self) -> Link {
        self.state.lock().link
    }

    pub fn is_connected(&self) -> bool {
        self.link() == Link::Up
    }

    pub fn resume_url(&self) -> Option<String> {
        Some(self.state.lock().session.as_ref()?.resume_url.clone())
    }

    pub fn last_heard(&self) -> Instant {
        self.state.lock().last_heard
    }

    /// Up to when its presses have been handled. `None` while it is not connected.
    pub fn handled_up_to(&self) -> Option<Instant> {
        let mut state = self.state.lock();
        state.settle_acks();
        (state.link == Link::Up).then_some(state.handled_up_to)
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
        health.begin_session(String::new());
        let earlier = health.track_request();
        let later = Instant::now() + Duration::from_secs(1);
        let latency = Duration::ZERO;
        health.take_ack(&Ack {
            read: later..later,
            latency,
        });
        let _later = health.track_request();
        assert_eq!(health.handled_up_to(), Some(began));
        drop(earlier);
        assert!(health.handled_up_to() >= Some(began + Duration::from_mins(1)));
        health.end_session();
        assert_eq!(health.handled_up_to(), None);
    }
}
