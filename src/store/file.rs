//! Opens, checks, migrates and copies the database file.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::tables::Tables;

/// One file for each format version. A released one never changes.
const MIGRATIONS: &[M] =
    &[M::up(concat!("PRAGMA application_id = 0x4841494c;", include_str!("1.sql"))), M::up(include_str!("2.sql"))];
/// "HAIL", as the first migration sets it.
const APPLICATION_ID: i32 = 0x4841_494c;

/// A press has 3 seconds, so another program's lock is not worth a long wait.
pub const BUSY_TIMEOUT: Duration = Duration::from_millis(250);

const DAMAGED: &str = "it is corrupt, or no SQLite database. Restore a backup, or move it away to start afresh";
const READ_ONLY: &str = "it or its folder is read-only. Let the bot's user write to both";

/// Nothing is written to a file that fails a check.
pub fn open(path: &Path) -> Result<(Connection, File)> {
    let lock = lock(path)?;
    let attempt = || {
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let mut connection = Connection::open_with_flags(path, flags)?;
        check(&connection)?;
        prepare(&mut connection)?;
        Ok(connection)
    };
    let explain = |error: anyhow::Error| match error.chain().find_map(|link| link.downcast_ref()).and_then(cause) {
        Some(cause) => anyhow!(cause),
        None => error,
    };
    Ok((attempt().map_err(explain)?, lock))
}

/// Locks a file beside the database, since SQLite's own lock would keep a backup out as well.
fn lock(path: &Path) -> Result<File> {
    ensure!(!path.is_dir(), "it is a folder. Set DATABASE_PATH to a file");

    let file = File::options().create(true).append(true).open(lock_path(path)).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => anyhow!("its folder does not exist"),
        std::io::ErrorKind::PermissionDenied | std::io::ErrorKind::ReadOnlyFilesystem => {
            anyhow!(READ_ONLY)
        }
        _ => error.into(),
    })?;
    // `is_in_use` holds the lock for a moment.
    let again = |_| {
        std::thread::sleep(Duration::from_millis(100));
        file.try_lock()
    };
    match file.try_lock().or_else(again) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("it is in use by another Hailstone process. Stop that one first")
        }
        Err(TryLockError::Error(error)) => Err(error).context("its file system cannot lock files"),
    }
}

fn lock_path(database: &Path) -> PathBuf {
    database.canonicalize().unwrap_or(database.into()).with_added_extension("lock")
}

/// Whether a bot is running on this database.
pub fn is_in_use(database: &Path) -> bool {
    File::open(lock_path(database)).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Reads a database that may be in use. `None` if it has yet to be migrated to this format.
pub fn inspect<T>(database: &Path, read: impl FnOnce(&Tables) -> Result<T>) -> Result<Option<T>> {
    ensure!(database.is_file(), "There is no database at {}", database.display());
    let mut connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let format: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    (format == MIGRATIONS.len() as i64).then(|| read(&Tables(connection.transaction()?))).transpose()
}

fn check(connection: &Connection) -> Result<()> {
    let number = |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
    let is_new = number("schema_version")? == 0;
    ensure!(is_new || number("application_id")? == APPLICATION_ID, "it belongs to another program");
    let (version, known) = (number("user_version")?, MIGRATIONS.len() as i32);
    ensure!(
        version <= known,
        "it is from a newer version of Hailstone (format {version}; this one reads up to {known}). Upgrade Hailstone"
    );
    ensure!(!connection.is_readonly(rusqlite::MAIN_DB)?, READ_ONLY);
    let health: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(health == "ok", DAMAGED);
    Ok(())
}

pub fn prepare(connection: &mut Connection) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Without this, SQLite plans some statements anew for each set of values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(
        "PRAGMA page_size = 2048;          -- a move rewrites whole pages, and a match is under 1 kB
         PRAGMA journal_mode = WAL;
         PRAGMA synchronous = NORMAL;      -- a commit survives a kill without waiting for the disk
         PRAGMA wal_autocheckpoint = 8000; -- a checkpoint does wait, so have one only every 16 MB
         PRAGMA secure_delete = ON;        -- deleted rows are overwritten
         PRAGMA foreign_keys = ON;",
    )?;
    Ok(Migrations::from_slice(MIGRATIONS).to_latest(connection)?)
}

/// What an operator can do about an error, if it lies with the file.
pub fn cause(error: &rusqlite::Error) -> Option<&'static str> {
    Some(match error.sqlite_error_code()? {
        ErrorCode::DiskFull => "the disk is full",
        ErrorCode::SystemIoFailure => "reading or writing failed. The disk may be full, over its quota or failing",
        ErrorCode::ReadOnly | ErrorCode::PermissionDenied => READ_ONLY,
        ErrorCode::CannotOpen => "it cannot be opened. Check that it is there, and its permissions",
        ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => DAMAGED,
        ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => "another program has locked it",
        _ => return None,
    })
}

/// Writes a consistent copy, even while the bot runs.
pub fn back_up(database: &Path, copy: &Path) -> Result<()> {
    ensure!(database.is_file(), "There is no database at {}", database.display());
    ensure!(!copy.exists(), "{} exists already, and a backup overwrites nothing", copy.display());
    let target = copy.to_str().context("The backup's path is not valid Unicode")?;
    Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .and_then(|connection| connection.execute("VACUUM INTO ?1", [target]))
        .map_err(|error| anyhow!("Cannot copy {} to {target}: {error}", database.display()))?;
    // VACUUM INTO leaves the flushing to its caller.
    Ok(File::options().write(true).open(copy)?.sync_all()?)
}
