//! Rewriting the database after an erasure. `secure_delete` alone leaves stale copies of some cells.

use std::time::Duration;

use anyhow::Result;

use super::Store;
use super::tables::Tables;
use crate::protocol::time::Time;

/// It holds up every game for as long as it takes.
const MIN_GAP: Duration = Duration::from_hours(1);

impl Tables<'_> {
    pub(super) fn ask_for_scrub(&self) -> Result<()> {
        self.run("UPDATE scrubbing SET is_wanted = 1", [])
    }
}

impl Store {
    /// `done` runs after a scrub, before anything else can use the database.
    pub fn scrub_if_due(&self, now: Time, done: impl FnOnce()) -> Result<()> {
        // The attempt is what counts, so that a full disk is not tried again and again.
        // One in the future means that the host's clock has been set back.
        let sql = "UPDATE scrubbing SET attempted = ?1
                   WHERE is_wanted AND attempted NOT BETWEEN ?2 + 1 AND ?1 RETURNING 1";
        let due: Option<bool> =
            self.bookkeeping(|tables| tables.value(sql, (now, now - MIN_GAP)))?;
        if due.is_none() {
            return Ok(());
        }
        let connection = self.connection.lock();
        let scrubbed = connection.execute_batch("VACUUM; UPDATE scrubbing SET is_wanted = 0");
        done();
        drop(connection);
        scrubbed.map_err(|error| self.explain(error.into()))?;
        self.checkpoint()
    }
}
