//! Rewriting the database after an erasure. `secure_delete` alone leaves stale copies of some cells.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::{Connection, ErrorCode};

use super::Store;
use super::tables::Tables;
use crate::protocol::time::Time;

/// The least time between two rewrites, since each holds up every game for as long as it takes.
const MIN_GAP: Duration = Duration::from_hours(1);
const MEGABYTE: u64 = 1_000_000;
/// How many of its instructions SQLite runs between two looks at whether the bot is stopping.
const STEPS_BETWEEN_CHECKS: i32 = 1000;

impl Tables<'_> {
    pub(super) fn ask_for_scrub(&self) -> Result<()> {
        self.run("UPDATE scrubbing SET is_wanted = 1", [])
    }

    /// The free disk, in megabytes, for which a rewrite is waiting. `None` if none is.
    pub fn room_needed_for_scrub(&self) -> Result<Option<u64>> {
        let sql = "SELECT room_needed FROM scrubbing WHERE room_needed NOT NULL";
        let bytes: Option<i64> = self.value(sql, [])?;
        Ok(bytes.map(|bytes| bytes.cast_unsigned().div_ceil(MEGABYTE)))
    }

    /// Called when the bot starts, so that the warning is logged again if the rewrite still has to wait.
    pub fn forget_wait_for_room(&self) -> Result<()> {
        self.run("UPDATE scrubbing SET room_needed = NULL", [])
    }

    fn is_scrub_due(&self, now: Time) -> Result<bool> {
        // An attempt in the future means that the host's clock has been set back.
        let sql = "SELECT is_wanted AND attempted NOT BETWEEN ?2 + 1 AND ?1 FROM scrubbing";
        Ok(self.value(sql, (now, now - MIN_GAP))?.unwrap_or(false))
    }

    /// SQLite writes the live pages to a temporary file, and then again to the log, each with a header.
    fn bytes_needed_for_scrub(&self) -> Result<u64> {
        let sql = "SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let live: i64 = self.value(sql, [])?.unwrap_or(0);
        Ok(live.cast_unsigned() * 21 / 10 + MEGABYTE)
    }
}

impl Store {
    /// `done` runs after a rewrite, before anything else can use the database.
    pub fn scrub_if_due(&self, now: Time, done: impl FnOnce()) -> Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        if !self.bookkeeping(|tables| tables.is_scrub_due(now))? {
            return Ok(());
        }
        // Emptying the log frees its room.
        self.checkpoint()?;
        let folder = path.parent().context("the database has no folder")?;
        let needed = self.bookkeeping(|tables| tables.bytes_needed_for_scrub())?;
        let free = (self.free_space)(folder).context("Cannot measure the free disk")?;
        if free < needed {
            return self.wait_for_room(needed);
        }

        // The attempt is what counts, so that a rewrite that fails is not tried again and again.
        self.set_scrub_attempted(now)?;
        let mut connection = self.connection.lock();
        let scrubbed = self.rewrite(&mut connection, folder);
        done();
        drop(connection);
        // A rewrite that has failed also leaves a log as large as the database, which takes the games' room.
        self.checkpoint()?;

        let Err(error) = scrubbed else {
            return Ok(());
        };
        match error
            .downcast_ref()
            .and_then(rusqlite::Error::sqlite_error_code)
        {
            Some(ErrorCode::OperationInterrupted) => self.set_scrub_attempted(Time::default()),
            // A quota, or another program, has left less room than the disk reported.
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => self.wait_for_room(needed),
            _ => Err(self.explain(error)),
        }
    }

    /// Interrupts the rewrite that is under way, and any later one. The next start makes it instead.
    pub fn stop_scrubbing(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    fn set_scrub_attempted(&self, time: Time) -> Result<()> {
        self.bookkeeping(|tables| tables.run("UPDATE scrubbing SET attempted = ?1", [time]))
    }

    fn wait_for_room(&self, bytes: u64) -> Result<()> {
        self.bookkeeping(|tables| {
            if tables.room_needed_for_scrub()?.is_none() {
                tracing::warn!(
                    "The rewrite of the database after /forget is waiting for {} MB of free disk. Games go on meanwhile",
                    bytes.div_ceil(MEGABYTE)
                );
            }
            tables.run("UPDATE scrubbing SET room_needed = ?1", [bytes.cast_signed()])
        })
    }

    /// Keeps its temporary file in `folder`, beside the database, as that disk may be the only encrypted one.
    fn rewrite(&self, connection: &mut Connection, folder: &Path) -> Result<()> {
        let folder = folder
            .to_str()
            .context("the database's path is not valid Unicode")?;
        let is_stopping = self.is_stopping.clone();
        let should_stop = move || is_stopping.load(Ordering::Relaxed);

        connection.pragma_update(None, "temp_store_directory", folder)?;
        connection.progress_handler(STEPS_BETWEEN_CHECKS, Some(should_stop))?;
        let rewritten = connection.execute_batch("VACUUM");
        connection.progress_handler(0, None::<fn() -> bool>)?;
        // The setting is the whole process's, and not only this connection's.
        connection.pragma_update(None, "temp_store_directory", "")?;
        rewritten?;
        Ok(connection.execute_batch("UPDATE scrubbing SET is_wanted = 0, room_needed = NULL")?)
    }
}
