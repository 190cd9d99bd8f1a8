//! The one rule for repeating a new message whose outcome is unknown.
//!
//! A nonce is a label on a post. For a few minutes, Discord answers a second post with the same nonce by
//! returning the first message, so during that time the post may be repeated freely. If a message has no
//! nonce, or its nonce has lapsed, it gets one more try in all, and then counts as sent. A try that surely
//! did nothing does not count. So at worst a message appears twice.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time::Time;

/// How long after a post's first try the bot relies on its nonce. Discord promises only "a few minutes".
const NONCE_HOLDS: Duration = Duration::from_mins(2);
const MAX_TRIES: u8 = 2;

/// Whether a post that was first tried at `first_try` can be repeated at `now` with no risk of a double.
pub fn nonce_holds(first_try: Time, now: Time) -> bool {
    now.since(first_try) < NONCE_HOLDS
}

/// The number of tries at one message that may each have added a copy of it to the channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tries(pub u8);

impl Tries {
    pub const NONE: Self = Self(0);

    /// Counts a try before it is made, so that it still counts if the bot is killed.
    pub fn spend(&mut self) {
        self.0 = MAX_TRIES.min(self.0.saturating_add(1));
    }

    /// Takes back a try that surely did nothing.
    pub fn refund(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    pub fn are_used_up(self) -> bool {
        self.0 >= MAX_TRIES
    }
}
