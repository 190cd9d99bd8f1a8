//! The SQLite database. It holds rows and knows no rules.

mod columns;
mod file;
mod matches;
mod outages;
mod puzzles;
mod retention;
mod standings;
mod tables;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
pub use file::back_up;
pub use matches::{Due, MatchRow, Role};
use parking_lot::Mutex;
use rusqlite::{Connection, TransactionBehavior};
pub use standings::{Entry, Pairing, RankedGame, Tally};
pub use tables::Tables;

pub struct Store {
    connection: Mutex<Connection>,
    name: String,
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
        let (connection, lock) = file::open(path).with_context(|| format!("Cannot use the database {name}"))?;
        Ok(Self { connection: connection.into(), name, failed_at: None.into(), _lock: Some(lock) })
    }

    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        file::prepare(&mut connection)?;
        Ok(Self { connection: connection.into(), name: "in memory".into(), failed_at: None.into(), _lock: None })
    }

    /// All of `work` is stored or, if it fails or panics, none of it.
    pub fn transaction<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let mut connection = self.connection.lock();
        let attempt = || {
            let tables = Tables(connection.transaction_with_behavior(TransactionBehavior::Immediate)?);
            let value = work(&tables)?;
            tables.0.commit()?;
            Ok(value)
        };
        attempt().map_err(|error| self.explain(error))
    }

    /// Moves the write-ahead log into the database file and empties it.
    pub fn checkpoint(&self) -> Result<()> {
        let done = self.connection.lock().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        done.map_err(|error| self.explain(error.into()))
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
                Unavailable { name: self.name.clone(), cause }.into()
            }
        }
    }
}

#[cfg(test)]
impl Store {
    pub fn number(&self, sql: &str) -> i64 {
        self.connection.lock().query_row(sql, [], |row| row.get(0)).unwrap()
    }
}
