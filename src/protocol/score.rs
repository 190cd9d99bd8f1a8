//! The result of playing alone.

use std::time::Duration;

/// A solo run: the higher count is better, and then the shorter time.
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
