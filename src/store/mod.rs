//! The SQLite database. It holds rows and knows no rules.

mod backup;
mod columns;
mod daily_posts;
mod file;
mod format_4;
mod leaderboards;
mod lock;
mod matches;
mod pairings;
mod permissions;
mod puzzles;
mod replaced;
mod restore;
mod retention;
mod scrubbing;
mod servers;
mod standings;
mod status;
mod tables;
#[cfg(test)]
mod test_hooks;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;
pub use backup::{back_up, sync_folder};
pub use daily_posts::{DailyPostRow, PostProblem};
pub use file::{inspect, is_in_use};
pub use leaderboards::Ladder;
pub use matches::{MatchRow, Role};
pub use pairings::{FORGOTTEN, Pairing, RankedGame};
use parking_lot::Mutex;
pub use puzzles::PuzzleRow;
pub use restore::{CopySource, Restore};
use rusqlite::{Connection, TransactionBehavior};
pub use standings::Tally;
pub use status::Status;
pub use tables::Tables;

/// So many matches or players take a few milliseconds to change.
const BATCH_SIZE: usize = 25;

pub struct Store {
    connection: Mutex<Connection>,
    /// For slow reading beside the games. A database in memory has none.
    reader: Option<Mutex<Connection>>,
    /// The database's file, wherever a link leads. A database in memory has none.
    path: Option<PathBuf>,
    /// The path as the operator gave it.
    name: String,
    /// Measures the free bytes on a folder's disk. Tests put in their own.
    free_space: fn(&Path) -> std::io::Result<u64>,
    is_stopping: Arc<AtomicBool>,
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
        let reader = file::connect(path)?;
        Ok(Self {
            reader: Some(reader.into()),
            path: Some(path.canonicalize()?),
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
        Self {
            connection: connection.into(),
            reader: None,
            path: None,
            name,
            free_space: |folder| fs4::available_space(folder),
            is_stopping: Arc::default(),
            failed_at: None.into(),
            _lock: None,
        }
    }

    /// All of `work` is on the disk when this returns or, if it fails or panics, none of it.
    pub fn transaction<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.write("PRAGMA synchronous = FULL", work)
    }

    /// As `transaction`, for what a power cut may lose. It survives a kill, and does not wait for the disk.
    pub fn bookkeeping<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.write("PRAGMA synchronous = NORMAL", work)
    }

    fn write<T>(&self, durability: &str, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let mut connection = self.connection.lock();
        let attempt = || {
            connection.execute_batch(durability)?;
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

    /// Moves the write-ahead log into the database file and empties it, as far as any backup under way allows.
    pub fn checkpoint(&self) -> Result<()> {
        self.try_checkpoint().map_err(|error| self.explain(error))
    }

    fn try_checkpoint(&self) -> Result<()> {
        // The bulk is moved without holding up the games.
        if let Some(reader) = self.reader.as_ref().and_then(Mutex::try_lock) {
            reader.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
        }
        let connection = self.connection.lock();
        connection.busy_timeout(Duration::ZERO)?;
        let emptied = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        connection.busy_timeout(file::BUSY_TIMEOUT)?;
        Ok(emptied?)
    }

    /// How long ago the database first failed anyone, since this was last asked.
    pub fn take_failure(&self) -> Option<Duration> {
        self.failed_at.lock().take().map(|at| at.elapsed())
    }

    /// Turns an error that lies with the file into `Unavailable`.
    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(cause) = error.downcast_ref().and_then(file::cause) else {
            return error;
        };
        self.failed_at.lock().get_or_insert_with(Instant::now);
        let name = self.name.clone();
        Unavailable { name, cause }.into()
    }
}
