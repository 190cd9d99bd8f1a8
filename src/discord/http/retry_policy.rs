//! How hard each kind of call is tried.

use std::time::Duration;

use super::error::RestError;
use crate::protocol::call::{CALL_TIMEOUT, CALLBACK_TIME};

#[derive(Clone, Copy)]
pub struct RetryPolicy {
    attempts: u32,
    /// Doubles after each failure.
    pub first_backoff: Duration,
    pub timeout: Duration,
    /// Whether the call is repeated even after a timeout or a block. Other calls are not, because one that
    /// timed out may yet post something, and each blocked one counts towards a ban.
    is_indispensable: bool,
    /// How long the call is worth waiting for, under rate limits and between attempts.
    pub max_wait: Duration,
}

impl RetryPolicy {
    /// For what the bot cannot start without.
    pub const FOR_EVER: Self = Self {
        attempts: u32::MAX,
        first_backoff: Duration::from_millis(500),
        timeout: CALL_TIMEOUT,
        is_indispensable: true,
        max_wait: Duration::MAX,
    };
    /// Within an interaction's three seconds.
    pub const CALLBACK: Self = Self {
        attempts: 3,
        first_backoff: Duration::from_millis(200),
        timeout: CALLBACK_TIME,
        is_indispensable: false,
        max_wait: Duration::from_millis(2700),
    };
    /// Within the life of an interaction's token.
    pub const MESSAGE: Self = Self {
        attempts: 4,
        is_indispensable: false,
        max_wait: Duration::from_mins(14),
        ..Self::FOR_EVER
    };
    /// For boards, whose retries are kept in the database.
    pub const ONCE: Self = Self {
        attempts: 1,
        max_wait: Duration::ZERO,
        ..Self::MESSAGE
    };
    /// An API that takes longer is as good as down.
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
