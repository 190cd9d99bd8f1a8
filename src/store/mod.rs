//! The SQLite database. It holds rows and knows no rules.

mod backup;
mod columns;
mod file;
mod leaderboards;
mod lock;
mod matches;
mod outages;
mod pairings;
mod puzzles;
mod retention;
mod servers;
mod standings;
mod status;
mod tables;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
pub use backup::back_up;
pub use file::{inspect, is_in_use};
pub use leaderboards::Ladder;
pub use matches::{MatchRow, Role};
pub use pairings::{FORGOTTEN, Pairing, RankedGame};
use parking_lot::Mutex;
pub use puzzles::PuzzleRow;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
pub use standings::Tally;
pub use status::Status;
pub use tables::Tables;

/// So many matches or players take a few milliseconds to change.
const BATCH_SIZE: usize = 25;

pub struct Store {
    connection: Mutex<Connection>,
    /// For slow reading beside the games. A database in memory has none.
    reader: Option<Mutex<Connection>>,
    name: String,
    /// Set while the write-ahead log may hold rows that have been erased.
    holds_erased_rows: AtomicBool,
    failed_at: Mutex<Option<Instant>>,
    /// Held until the process ends, to keep a second bot out.
    _lock: Option<std::fs::File>,
}

/// The database itself has failed, whatever was asked of it.
#[derive(Debug, thiserror::Error)]
#[error("Cannot use the database {name}: {cause}")]
pub struct Unavailable {
    name: String,
    cause: &'static str,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let (connection, lock) = file::open(path).map_err(|error| file::cannot_use(path, error))?;
        let reader = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // The last process may have been killed before it could empty the log.
        Ok(Self {
            reader: Some(reader.into()),
            holds_erased_rows: true.into(),
            _lock: Some(lock),
            ..Self::on(connection, name)
        })
    }

    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        file::prepare(&mut connection)?;
        Ok(Self::on(connection, "in memory".into()))
    }

    fn on(connection: Connection, name: String) -> Self {
        let (reader, holds_erased_rows, failed_at, _lock) = Default::default();
        Self {
            connection: connection.into(),
            reader,
            name,
            holds_erased_rows,
            failed_at,
            _lock,
        }
    }

    /// All of `work` is stored or, if it fails or panics, none of it.
    pub fn transaction<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let mut connection = self.connection.lock();
        let attempt = || {
            let tables =
                Tables(connection.transaction_with_behavior(TransactionBehavior::Immediate)?);
            let value = work(&tables)?;
            tables.0.commit()?;
            Ok(value)
        };
        attempt().map_err(|error| self.explain(error))
    }

    /// As `transaction`, for reading that may be slow. It holds up no writer.
    pub fn read<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let mut connection = self.reader.as_ref().unwrap_or(&self.connection).lock();
        let begun = connection.transaction().map_err(anyhow::Error::from);
        begun
            .and_then(|transaction| work(&Tables(transaction)))
            .map_err(|error| self.explain(error))
    }

    /// Does `work` for each item, a few to a transaction, so that games go on in between.
    pub fn in_batches<T: Copy>(
        &self,
        items: &[T],
        mut work: impl FnMut(&Tables, T) -> Result<()>,
    ) -> Result<()> {
        for batch in items.chunks(BATCH_SIZE) {
            self.transaction(|tables| batch.iter().try_for_each(|&item| work(tables, item)))?;
        }
        Ok(())
    }

    /// Moves the write-ahead log into the database file and empties it. False if a reader, such as
    /// a backup, is in the way. Then `finish_checkpoint` completes it.
    pub fn checkpoint(&self) -> Result<bool> {
        self.holds_erased_rows.store(true, Ordering::Relaxed);
        let attempt = || {
            // The bulk is moved without holding up the games.
            if let Some(reader) = self.reader.as_ref().and_then(Mutex::try_lock) {
                reader.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
            }
            let connection = self.connection.lock();
            connection.busy_timeout(Duration::ZERO)?;
            let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
                row.get::<_, bool>(0)
            });
            connection.busy_timeout(file::BUSY_TIMEOUT)?;
            self.holds_erased_rows
                .store(is_busy != Ok(false), Ordering::Relaxed);
            Ok(!is_busy?)
        };
        attempt().map_err(|error| self.explain(error))
    }

    pub fn finish_checkpoint(&self) -> Result<()> {
        if self.holds_erased_rows.load(Ordering::Relaxed) {
            self.checkpoint()?;
        }
        Ok(())
    }

    /// How long ago the database first failed anyone, since this was last asked.
    pub fn take_failure(&self) -> Option<Duration> {
        self.failed_at.lock().take().map(|at| at.elapsed())
    }

    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        match error.downcast_ref().and_then(file::cause) {
            None => error,
            Some(cause) => {
                self.failed_at.lock().get_or_insert_with(Instant::now);
                Unavailable {
                    name: self.name.clone(),
                    cause,
                }
                .into()
            }
        }
    }
}

#[cfg(test)]
impl Store {
    /// Counts the steps of SQLite's virtual machine from now on.
    pub fn count_steps(&self) -> std::sync::Arc<std::sync::atomic::AtomicU32> {
        let steps = std::sync::Arc::<std::sync::atomic::AtomicU32>::default();
        let counted = steps.clone();
        self.connection
            .lock()
            .progress_handler(
                1,
                Some(move || counted.fetch_add(1, Ordering::Relaxed) == u32::MAX),
            )
            .unwrap();
        steps
    }

    /// Counts the transactions that write from now on.
    pub fn count_commits(&self) -> std::sync::Arc<std::sync::atomic::AtomicU32> {
        let commits = std::sync::Arc::<std::sync::atomic::AtomicU32>::default();
        let counted = commits.clone();
        self.connection
            .lock()
            .commit_hook(Some(move || {
                counted.fetch_add(1, Ordering::Relaxed) == u32::MAX
            }))
            .unwrap();
        commits
    }

    pub fn number(&self, sql: &str) -> i64 {
        self.connection
            .lock()
            .query_row(sql, [], |row| row.get(0))
            .unwrap()
    }
}
