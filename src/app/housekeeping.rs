//! Reporting health, and deleting what has been kept long enough.

use std::time::Duration;

use anyhow::Result;

use super::state::App;
use crate::protocol::time::Time;
use crate::store::Status;

const SWEEP_EVERY: Duration = Duration::from_hours(1);

impl App {
    /// Call it every few seconds. The time from the last call to the next start counts as downtime.
    pub fn note_status(&self, status: Status) -> Result<()> {
        self.store.transaction(|tables| tables.set_status(status))
    }

    /// Completes an erasure that a reader of the database held up.
    pub fn finish_erasing(&self) -> Result<()> {
        self.store.finish_checkpoint()
    }

    /// Call it only once every server that has the bot has been noted. It may take long, but holds up no game.
    pub fn sweep_if_due(&self, now: Time) -> Result<()> {
        let mut last_sweep = self.last_sweep.lock();
        let is_recent = |last: Time| last <= now && now < last + SWEEP_EVERY;
        if last_sweep.is_some_and(is_recent) {
            return Ok(());
        }
        *last_sweep = Some(now);
        self.save_backlog()?;
        self.store.sweep(now)
    }
}
