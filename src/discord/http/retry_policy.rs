//! How often, and for how long, each kind of call is tried.

use std::time::Duration;

use super::error::RestError;
use crate::protocol::call::{CALL_TIMEOUT, CALLBACK_TIME};

#[derive(Clone, Copy)]
pub struct RetryPolicy {
    attempts: u32,
    /// The pause before the first retry. The pause doubles after each failure.
    pub first_backoff: Duration,
    pub timeout: Duration,
    /// Whether the call is repeated even after a timeout or a block by Discord's firewall. Most calls are
    /// not, because a call that timed out may yet post something, and each blocked call counts towards a ban.
    is_indispensable: bool,
    /// How long after its start the call may still be waiting for a rate limit or for its next attempt. The
    /// call fails instead of beginning a wait that would end later.
    pub max_wait: Duration,
}

impl RetryPolicy {
    /// The policy for calls that the bot cannot start without. They are retried until they succeed or Discord
    /// refuses them.
    pub const FOR_EVER: Self = Self {
        attempts: u32::MAX,
        first_backoff: Duration::from_millis(500),
        timeout: CALL_TIMEOUT,
        is_indispensable: true,
        max_wait: Duration::MAX,
    };
    /// The policy for a callback, whose retries must fit into the three seconds that Discord allows for it.
    pub const CALLBACK: Self = Self {
        attempts: 3,
        first_backoff: Duration::from_millis(200),
        timeout: CALLBACK_TIME,
        is_indispensable: false,
        max_wait: Duration::from_millis(2700),
    };
    /// The policy for a message sent with an interaction's token, whose retries must end before the token
    /// lapses.
    pub const MESSAGE: Self = Self {
        attempts: 4,
        is_indispensable: false,
        max_wait: Duration::from_mins(14),
        ..Self::FOR_EVER
    };
    /// A single attempt, for boards and daily posts. The app keeps track of those in the database, and asks
    /// for any retry itself.
    pub const ONCE: Self = Self {
        attempts: 1,
        max_wait: Duration::ZERO,
        ..Self::MESSAGE
    };
    /// The policy for a probe: a single attempt, with a callback's timeout. An API that is slower than that
    /// cannot answer presses in time, so it counts as down.
    pub const PROBE: Self = Self {
        timeout: Self::CALLBACK.timeout,
        ..Self::ONCE
    };

    pub fn allows_retry(self, error: &RestError, attempts_made: u32) -> bool {
        if attempts_made == self.attempts || error.is_permanent() {
            return false;
        }
        self.is_indispensable || !matches!(error, RestError::TimedOut | RestError::Blocked)
    }
}
