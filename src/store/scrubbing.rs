//! Scrubbing, which is rewriting the whole database after a user has been erased. It is needed because
//! SQLite's `secure_delete` alone leaves stale copies of some cells in the file.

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
/// How many instructions SQLite runs during a rewrite between two checks of whether the bot is stopping.
const STEPS_BETWEEN_CHECKS: i32 = 1000;

/// Whether a rewrite at `now` would come too soon after the one at `last`. If `last` lies in the future, the
/// host's clock has been set back, and the rewrite does not wait.
fn is_too_soon(last: Time, now: Time) -> bool {
    last <= now && now < last + MIN_GAP
}

impl Tables<'_> {
    pub(super) fn ask_for_scrub(&self) -> Result<()> {
        self.run("UPDATE scrubbing SET is_wanted = 1", [])
    }

    /// Returns how many megabytes of free disk a waiting rewrite needs, or `None` if no rewrite is waiting
    /// for room.
    pub fn room_needed_for_scrub(&self) -> Result<Option<u64>> {
        let sql = "SELECT room_needed FROM scrubbing WHERE room_needed NOT NULL";
        let bytes: Option<i64> = self.value(sql, [])?;
        Ok(bytes.map(|bytes| bytes.cast_unsigned().div_ceil(MEGABYTE)))
    }

    /// Clears the note that a rewrite is waiting for free disk. The bot calls this when it starts, so that
    /// the warning is logged again if the rewrite still has to wait.
    pub fn forget_wait_for_room(&self) -> Result<()> {
        self.run("UPDATE scrubbing SET room_needed = NULL", [])
    }

    fn is_scrub_due(&self, now: Time) -> Result<bool> {
        let last = self.value("SELECT attempted FROM scrubbing WHERE is_wanted", [])?;
        Ok(last.is_some_and(|last| !is_too_soon(last, now)))
    }

    /// Estimates how many bytes of free disk a rewrite needs, which is a little over twice the size of the
    /// pages in use. SQLite writes those pages to a temporary file, and then again to the log, each with a
    /// header.
    fn bytes_needed_for_scrub(&self) -> Result<u64> {
        let sql = "SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let live: i64 = self.value(sql, [])?.unwrap_or(0);
        Ok(live.cast_unsigned() * 21 / 10 + MEGABYTE)
    }
}

impl Store {
    /// Rewrites the database if an erasure has asked for that, [`MIN_GAP`] has passed since the last attempt,
    /// and the disk has room. `done` runs after the rewrite, even a failed one, before anything else can
    /// write to the database.
    ///
    /// The database records only a rewrite that has finished. So one that a stop, a kill or a power cut ends
    /// is made after the next start, with no need to write anything on the way out.
    pub fn scrub_if_due(&self, now: Time, done: impl FnOnce()) -> Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        let last_attempt = *self.scrub_attempted.lock();
        if last_attempt.is_some_and(|last| is_too_soon(last, now)) {
            return Ok(());
        }
        if !self.bookkeeping(|tables| tables.is_scrub_due(now))? {
            return Ok(());
        }
        // The log is emptied first, so that the room it took counts as free disk.
        self.checkpoint()?;
        let folder = path.parent().context("the database has no folder")?;
        let needed = self.bookkeeping(|tables| tables.bytes_needed_for_scrub())?;
        let free = (self.free_space)(folder).context("Cannot measure the free disk")?;
        if free < needed {
            return self.wait_for_room(needed);
        }

        *self.scrub_attempted.lock() = Some(now);
        let mut connection = self.connection.lock();
        let scrubbed = self.rewrite(&mut connection, now);
        done();
        drop(connection);
        // Even a failed rewrite leaves a log as large as the database, which takes disk space that the games
        // need.
        self.checkpoint()?;

        let Err(error) = scrubbed else {
            return Ok(());
        };
        match error
            .downcast_ref()
            .and_then(rusqlite::Error::sqlite_error_code)
        {
            Some(ErrorCode::OperationInterrupted) => Ok(()),
            // A quota, or another program, has left less room than the disk reported.
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => self.wait_for_room(needed),
            _ => Err(self.explain(error)),
        }
    }

    /// Interrupts the rewrite that is under way, and any later one in this process. The rewrite is made after
    /// the bot's next start instead.
    pub fn stop_scrubbing(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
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

    /// Rewrites the database with `VACUUM`, and records that it was done at `now`.
    fn rewrite(&self, connection: &mut Connection, now: Time) -> Result<()> {
        let is_stopping = self.is_stopping.clone();
        let should_stop = move || is_stopping.load(Ordering::Relaxed);

        connection.progress_handler(STEPS_BETWEEN_CHECKS, Some(should_stop))?;
        let rewritten = connection.execute_batch("VACUUM");
        connection.progress_handler(0, None::<fn() -> bool>)?;
        rewritten?;
        let sql = "UPDATE scrubbing SET is_wanted = 0, attempted = ?1, room_needed = NULL";
        connection.execute(sql, [now])?;
        Ok(())
    }
}
