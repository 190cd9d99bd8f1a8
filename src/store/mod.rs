//! The SQLite database. This module stores and fetches rows, and knows nothing of the games' rules.
//!
//! The `.sql` files beside it are the migrations. Ids are Discord's, and times are milliseconds since 1970.
//! Server 0 stands for DMs and for servers without the bot, and user 0 for anyone who has used `/forget`.
//!
//! | table | holds a row for each |
//! | --- | --- |
//! | `matches` | Match, whole, as JSON in `state`. The other columns derive from it: `due` is its reminder or its deadline, and `call_due` when it next needs a call |
//! | `seats` | User in a match, with their role. It finds a user's games, and allows one live game a channel |
//! | `tallies`, `rivalries` | User's wins, losses and draws in a server: by game, and by opponent |
//! | `ratings`, `bests` | User's rating or best count, by server and game. The views `rating_scores` and `best_scores` order them |
//! | `scores` | User on a month's leaderboard, or on a day's leaderboard of streaks |
//! | `ranked_games`, `counted_wins` | Recent game between two users, for the daily limits |
//! | `puzzle_days` | User and day, with their tries at that day's puzzle |
//! | `best_streaks` | User who has solved a daily puzzle, with their best streak |
//! | `puzzle_players` | User and server in which they have opened the daily puzzle |
//! | `puzzle_levels` | User who has a result at `/puzzle`, with their level |
//! | `daily_posts` | Server that has had the daily post: its setting, its streak, when it is next due, and why it last failed |
//! | `servers` | Server, with when it removed the bot or last used its commands |
//! | `erasures` | User who has used `/forget` in the last 30 days, as a salted hash |
//! | `status` | Only one: the running bot's health. The time since it was last healthy is downtime |
//! | `scrubbing` | Only one: whether the file is to be rewritten after an erasure, when that was last done, and how much free disk it is waiting for |

mod backup;
mod columns;
mod daily_posts;
mod drafts;
mod erasures;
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
pub use drafts::{BACKUP_DRAFTS_PREFIX, Drafts};
pub use erasures::Erasure;
pub use file::{inspect, is_in_use};
pub use leaderboards::Ladder;
pub use matches::{MatchRow, Role};
pub use pairings::{FORGOTTEN, Pairing, RankedGame};
use parking_lot::Mutex;
pub use puzzles::PuzzleRow;
pub use restore::{CopySource, Restore};
pub use retention::RETENTION;
use rusqlite::{Connection, TransactionBehavior};
pub use standings::Tally;
pub use status::Status;
pub use tables::Tables;

use crate::protocol::time::Time;

/// How many matches or players `in_batches` changes in one transaction. A batch of this size takes a few
/// milliseconds.
const BATCH_SIZE: usize = 25;

pub struct Store {
    connection: Mutex<Connection>,
    /// A second connection, on which slow reads do not hold up the games. A database in memory has none.
    reader: Option<Mutex<Connection>>,
    /// The path of the database's file, with any links resolved. A database in memory has none.
    path: Option<PathBuf>,
    /// The path as the operator gave it.
    name: String,
    /// Measures the free bytes on a folder's disk. Tests put in their own.
    free_space: fn(&Path) -> std::io::Result<u64>,
    is_stopping: Arc<AtomicBool>,
    /// When this process last began to rewrite the database, so that a rewrite that fails is not retried at
    /// once.
    scrub_attempted: Mutex<Option<Time>>,
    failed_at: Mutex<Option<Instant>>,
    /// The lock file, which is held until the process ends to keep a second bot out.
    _lock: Option<std::fs::File>,
}

/// The error for a fault in the database's file or disk, such as a full disk, as opposed to a fault in one
/// query.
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
        let path = path.canonicalize()?;
        drafts::delete_abandoned_beside(&path);
        Ok(Self {
            reader: Some(reader.into()),
            path: Some(path),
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
            scrub_attempted: None.into(),
            failed_at: None.into(),
            _lock: None,
        }
    }

    /// Runs `work` in one transaction. When this returns, all of its changes are on the disk. If `work` fails
    /// or panics, none of them is.
    pub fn transaction<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.write("PRAGMA synchronous = FULL", work)
    }

    /// Runs `work` in one transaction without waiting for the disk. The changes survive a kill of the
    /// process, but a power cut may lose them, so use this only where that loss does no harm.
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

    /// Runs `work` in one transaction on the connection for reading, so that a slow read holds up no writer.
    pub fn read<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let mut connection = self.reader.as_ref().unwrap_or(&self.connection).lock();
        let begun = connection.transaction().map_err(anyhow::Error::from);
        begun
            .and_then(|transaction| work(&Tables(transaction)))
            .map_err(|error| self.explain(error))
    }

    /// Runs `work` for each of `items`, with [`BATCH_SIZE`] items to a transaction, so that games can go on
    /// between the transactions.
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

    /// Moves the write-ahead log into the database file and empties the log, as far as any backup under way
    /// allows.
    pub fn checkpoint(&self) -> Result<()> {
        self.try_checkpoint().map_err(|error| self.explain(error))
    }

    fn try_checkpoint(&self) -> Result<()> {
        // Most of the log is moved on the reader's connection first, which does not hold up the games.
        if let Some(reader) = self.reader.as_ref().and_then(Mutex::try_lock) {
            reader.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
        }
        let connection = self.connection.lock();
        connection.busy_timeout(Duration::ZERO)?;
        let emptied = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        connection.busy_timeout(file::BUSY_TIMEOUT)?;
        Ok(emptied?)
    }

    /// Returns how long ago the database first failed since the last call of this function, and forgets that
    /// failure. Returns `None` if it has not failed since then.
    pub fn take_failure(&self) -> Option<Duration> {
        self.failed_at.lock().take().map(|at| at.elapsed())
    }

    /// Turns `error` into [`Unavailable`] if the fault lies with the file or its disk, and notes the time for
    /// [`Self::take_failure`]. Any other error is returned unchanged.
    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(cause) = error.downcast_ref().and_then(file::cause) else {
            return error;
        };
        self.failed_at.lock().get_or_insert_with(Instant::now);
        let name = self.name.clone();
        Unavailable { name, cause }.into()
    }
}
