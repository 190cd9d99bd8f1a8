//! The time that the app is handed. It never jumps while the app is at work.

use std::time::Duration;

use anyhow::Result;
use parking_lot::RwLock;
use tokio::time::Instant;

use crate::protocol::time::Time;

/// A smaller difference from the host's clock is not worth an edit of every board.
const MAX_DRIFT: Duration = Duration::from_secs(2);

/// The host's time at one moment, plus the monotonic time since.
pub struct SteadyClock(RwLock<(Time, Instant)>);

impl SteadyClock {
    pub fn new() -> Self {
        Self((Time::now(), Instant::now()).into())
    }

    /// For long work, which must not keep the clock from following the host's.
    pub fn now(&self) -> Time {
        self.with_now(|now| now)
    }

    pub fn with_now<T>(&self, work: impl FnOnce(Time) -> T) -> T {
        let anchor = self.0.read();
        work(anchor.0 + anchor.1.elapsed())
    }

    /// If the host's clock has been set, or the host has slept, follows it. `rebase` gets the old
    /// time and the new, while nothing else can read the clock.
    pub fn follow_host(&self, rebase: impl FnOnce(Time, Time) -> Result<()>) -> Result<()> {
        if self.with_now(|now| now.since(Time::now()).max(Time::now().since(now))) <= MAX_DRIFT {
            return Ok(());
        }
        let mut anchor = self.0.write();
        let (old, new) = (anchor.0 + anchor.1.elapsed(), (Time::now(), Instant::now()));
        rebase(old, new.0)?;
        tracing::warn!(
            "The host's clock moved by {} s",
            (new.0.0.cast_signed() - old.0.cast_signed()) / 1000
        );
        *anchor = new;
        Ok(())
    }
}
