//! The clock that gives the app its time. Unlike the host's clock, it never jumps while the app is at work.

use std::time::Duration;

use anyhow::Result;
use parking_lot::RwLock;
use tokio::time::Instant;

use crate::protocol::time::Time;

/// How far the steady clock may differ from the host's before it is set to match. Setting it means editing
/// every board, which a smaller difference is not worth.
const MAX_DRIFT: Duration = Duration::from_secs(2);

pub struct SteadyClock(RwLock<Anchor>);

/// The host's time at one moment. The steady clock's time is that time plus the monotonic time that has
/// passed since.
struct Anchor {
    host_time: Time,
    taken: Instant,
}

impl Anchor {
    fn new() -> Self {
        Self {
            host_time: Time::now(),
            taken: Instant::now(),
        }
    }

    fn now(&self) -> Time {
        self.host_time + self.taken.elapsed()
    }
}

impl SteadyClock {
    pub fn new() -> Self {
        Self(Anchor::new().into())
    }

    /// Returns the current time, without keeping the clock locked as [`Self::with_now`] does. Use it for long work,
    /// which must not keep the clock from following the host's.
    pub fn now(&self) -> Time {
        self.with_now(|now| now)
    }

    pub fn with_now<T>(&self, work: impl FnOnce(Time) -> T) -> T {
        let anchor = self.0.read();
        work(anchor.now())
    }

    /// Sets this clock to the host's if they differ by more than [`MAX_DRIFT`], as happens when the host's
    /// clock has been set or the host has slept. `rebase` is first called with the old time and the new,
    /// while nothing else can read the clock.
    pub fn follow_host(&self, rebase: impl FnOnce(Time, Time) -> Result<()>) -> Result<()> {
        let steady = self.now();
        let host = Time::now();
        let drift = steady.since(host).max(host.since(steady));
        if drift <= MAX_DRIFT {
            return Ok(());
        }
        let mut anchor = self.0.write();
        let old_time = anchor.now();
        let new = Anchor::new();
        rebase(old_time, new.host_time)?;
        let millis = new.host_time.0.cast_signed() - old_time.0.cast_signed();
        tracing::warn!("The host's clock moved by {} s", millis / 1000);
        *anchor = new;
        Ok(())
    }
}
