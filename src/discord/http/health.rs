//! Tracks the time up to which Discord's API is known to have worked. Players cannot press while the API is
//! down.

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

#[derive(Default)]
pub struct ApiHealth {
    state: Mutex<ApiState>,
    wants_probe: Notify,
}

#[derive(Default)]
struct ApiState {
    /// The time of sending of the latest call that Discord has answered.
    last_answered: Option<Instant>,
    /// When a call last failed in a way that an outage would explain.
    last_failed: Option<Instant>,
    is_down: bool,
}

impl ApiHealth {
    pub fn mark_answered(&self, sent: Instant) {
        let mut state = self.state.lock();
        state.last_answered = state.last_answered.max(Some(sent));
    }

    /// Asks for a probe of the API. The request is ignored while a probe is under way, so the caller must
    /// keep asking until the API has answered.
    pub fn ask_for_probe(&self) {
        self.wants_probe.notify_waiters();
    }

    pub fn mark_failed(&self) {
        self.state.lock().last_failed = Some(Instant::now());
        self.suspect_outage();
    }

    /// Whether the API has answered a call that was sent after the last failure.
    pub fn is_answering(&self) -> bool {
        let state = self.state.lock();
        state.last_answered >= state.last_failed
    }

    /// Asks for a probe because a call has failed or is hanging. If a probe is already under way, another
    /// follows it.
    pub fn suspect_outage(&self) {
        self.wants_probe.notify_one();
    }

    pub async fn probe_wanted(&self) {
        self.wants_probe.notified().await;
    }

    pub fn mark_down(&self) {
        self.state.lock().is_down = true;
    }

    pub fn mark_up(&self) {
        self.state.lock().is_down = false;
    }

    /// Returns the time up to which the API is known to have worked. Returns `None` while the API is down,
    /// and before its first answer.
    pub fn last_answered(&self) -> Option<Instant> {
        let state = self.state.lock();
        if state.is_down {
            return None;
        }
        state.last_answered
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn only_a_call_that_was_sent_after_a_failure_shows_that_the_api_is_answering() {
        let health = ApiHealth::default();
        let second = Duration::from_secs(1);
        assert!(health.is_answering());
        health.mark_failed();
        health.mark_answered(Instant::now() - second);
        assert!(!health.is_answering());
        health.mark_answered(Instant::now() + second);
        assert!(health.is_answering());
    }
}
