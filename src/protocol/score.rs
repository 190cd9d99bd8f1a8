//! The result of playing alone.

use std::time::Duration;

/// The score of a solo run. The higher `count` is better, and with equal counts the shorter `time` is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub count: u32,
    pub time: Duration,
}

impl Score {
    pub fn beats(self, other: Score) -> bool {
        if self.count == other.count {
            self.time < other.time
        } else {
            self.count > other.count
        }
    }
}
