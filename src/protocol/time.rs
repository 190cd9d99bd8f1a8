//! Wall-clock time. The core is handed a [`Time`], and never asks the host for one.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

pub const DAY: Duration = Duration::from_hours(24);

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u64);

/// A day in UTC, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u64);

impl Day {
    pub fn previous(self) -> Day {
        Day(self.0.saturating_sub(1))
    }

    pub fn next(self) -> Day {
        Day(self.0.saturating_add(1))
    }

    pub fn start(self) -> Time {
        Time(self.0.saturating_mul(millis(DAY)))
    }
}

impl Time {
    pub fn now() -> Self {
        Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub fn day(self) -> Day {
        Day(self.0 / millis(DAY))
    }

    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    /// Discord markup for this date and time, which each reader sees in their own time zone.
    pub fn date_and_time(self) -> String {
        format!("<t:{}:f>", self.0 / 1000)
    }

    /// Discord markup for the time left until this moment, which the client counts down by itself: "in 42
    /// seconds".
    pub fn countdown(self) -> String {
        format!("<t:{}:R>", self.0 / 1000)
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, duration: Duration) -> Time {
        Time(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, duration: Duration) -> Time {
        Time(self.0.saturating_sub(millis(duration)))
    }
}
