//! Tracks whether presses on one shard reach the bot, and the time up to which they have been handled.
//!
//! That time moves forward only when Discord acks a heartbeat. The head of [`crate::discord::timer`] explains, with
//! an example, why a timeout waits for the ack.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;

use tokio::time::Instant;

use super::heartbeats::{Ack, Heartbeats};
use crate::protocol::outage::Shard;

/// The longest delay that does not count as an outage. A press that is held up for longer can no longer be
/// answered, because Discord takes a callback for only three seconds.
pub const STALL: Duration = Duration::from_secs(3);

pub struct ShardHealth {
    pub shard: Shard,
    /// Since when presses may have been lost, until the shard is first heard from.
    offline_since: Instant,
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
    /// The sequence number of the session's last event, which a heartbeat must carry. serenity does not
    /// expose the number, so the bot counts the events itself.
    sequence: u64,
    last_heard: Instant,
    wants_heartbeat: bool,
    heartbeats: Heartbeats,
    handled_up_to: Instant,
    /// Each request that has arrived since the last ack holds a clone of this marker until it has been
    /// handled. The next ack counts the clones to tell whether any of those requests is still in flight.
    arrivals: InFlight,
    /// The acks that are waiting for earlier requests to be handled, oldest first. Each entry has the time at
    /// which the heartbeat was sent, and a weak reference to the marker that those requests hold. Once the
    /// marker has been dropped, [`Self::handled_up_to`] moves to that time.
    acks: VecDeque<(Instant, Weak<()>)>,
}

/// A marker that a request holds from its arrival until the app has handled it. While the marker is held, no
/// later ack moves the shard's `handled_up_to` forward.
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
            offline_since,
            state: state.into(),
        }
    }

    pub fn track_request(&self) -> InFlight {
        self.state.lock().arrivals.clone()
    }

    pub fn count_event(&self) {
        let mut state = self.state.lock();
        state.sequence += 1;
        // An event counts as a sign of life only while the link is up. A session whose opening event, READY,
        // serenity cannot parse still delivers events, but never brings the link up. Those events must not
        // move `last_heard`, since the outage is counted from it.
        if state.link == Link::Up {
            state.last_heard = Instant::now();
        }
    }

    /// Records that a new session has begun, and returns the time from which presses may have been lost. That
    /// is when the shard was last heard from, because serenity does not say when the old session failed.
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

    /// Records that the session has ended, and returns how long it lasted, or zero if none had begun.
    pub fn end_session(&self) -> Duration {
        let mut state = self.state.lock();
        state.link = Link::Down;
        let session = state.session.take();
        session.map_or(Duration::ZERO, |session| session.began.elapsed())
    }

    /// Records that serenity began to resume the session at `since`. Does nothing if Discord has already
    /// answered that resume.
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

    /// Records that the session has been resumed. If presses were held up for longer than [`STALL`], returns
    /// when the delay began. A shorter delay is no outage, because a resume replays the presses and none is
    /// lost.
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

    /// Records `ack`, which moves [`Self::handled_up_to`] forward once the requests that arrived before it have been
    /// handled. If the ack took longer than [`STALL`], presses were held up too, and this returns when the
    /// delay began.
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

    /// Returns when the shard's present silence began, which is at start-up if it has never been heard from.
    pub fn last_heard(&self) -> Instant {
        self.state.lock().last_heard
    }

    /// Returns when Discord last sent anything on this shard, or `None` if it never has.
    pub fn last_message(&self) -> Option<Instant> {
        Some(self.last_heard()).filter(|&heard| heard > self.offline_since)
    }

    /// Returns the time up to which every press on this shard has been handled, or `None` while the shard is
    /// not connected.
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
