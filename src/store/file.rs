//! Opens, checks and migrates the database file.

use std::fs::{File, Metadata};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::permissions::{self, beside};
use super::tables::Tables;
use super::{format_4, lock};

const LATEST_FORMAT: i32 = 5;
/// "HAIL", as the first migration sets it.
const APPLICATION_ID: i32 = 0x4841_494c;

/// A press has 3 seconds, so another program's lock is not worth a long wait.
pub const BUSY_TIMEOUT: Duration = Duration::from_millis(250);

pub const FOLDER: &str = "it is a folder. Set DATABASE_PATH to a file";
pub const FOREIGN: &str = "it belongs to another program";
pub const DAMAGED: &str =
    "it is corrupt, or no SQLite database. Restore a backup, or move it away to start afresh";
const READ_ONLY: &str = "it or its folder is read-only. Let the bot's user write to both";

/// Nothing is written to a file that fails a check.
pub fn open(path: &Path) -> Result<(Connection, File)> {
    let found = metadata(path)?;
    let lock = lock::acquire(path)?;
    if found.is_some_and(|file| file.len() == 0) {
        tracing::warn!(
            "The database {} is empty, so it starts afresh. If it held games, restore a backup",
            path.display()
        );
    }
    permissions::create_private(path)?;
    let mut connection = connect(path)?;
    check_format(&connection)?;
    ensure!(!connection.is_readonly(rusqlite::MAIN_DB)?, READ_ONLY);
    ensure!(passes_quick_check(&connection)?, DAMAGED);
    permissions::tighten(path);
    prepare(&mut connection)?;
    Ok((connection, lock))
}

/// Opens a database that may be in use, and changes nothing in it.
pub fn open_existing(path: &Path) -> Result<Connection> {
    let found = metadata(path).map_err(|error| cannot_use(path, error))?;
    ensure!(
        found.is_some(),
        "There is no database at {}",
        path.display()
    );
    connect(path).map_err(|error| cannot_use(path, error))
}

/// The one way to open a file with SQLite. The file must be there.
pub fn connect(path: &Path) -> Result<Connection> {
    // SQLite takes `file:x.db` for a URI whatever the flags say, and `:memory:` for no file at all.
    let path = std::path::absolute(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(path, flags)?)
}

/// Reads a database that may be in use. `None` if it has yet to be migrated to this format.
pub fn inspect<T>(path: &Path, read: impl FnOnce(&Tables) -> Result<T>) -> Result<Option<T>> {
    let mut connection = open_existing(path)?;
    let attempt = || {
        if check_format(&connection)? < LATEST_FORMAT {
            return Ok(None);
        }
        let tables = Tables(connection.transaction()?);
        read(&tables).map(Some)
    };
    attempt().map_err(|error| cannot_use(path, error))
}

/// Whether a bot is running on this database.
pub fn is_in_use(path: &Path) -> Result<bool> {
    lock::is_held(path).map_err(|error| cannot_use(path, error))
}

/// `None` if there is no such file.
fn metadata(path: &Path) -> Result<Option<Metadata>> {
    let found = match path.metadata() {
        Ok(found) if found.is_dir() => bail!(FOLDER),
        Ok(found) => Some(found),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            bail!("its folder cannot be read. Let this user enter it and each folder above it")
        }
        Err(error) => return Err(error.into()),
    };
    // SQLite would take the log for a stale one, and delete it.
    let log = beside(path, "-wal");
    let is_empty = found.as_ref().is_none_or(|file| file.len() == 0);
    ensure!(
        !is_empty || !log.metadata().is_ok_and(|log| log.len() > 0),
        "it is empty or missing, but its write-ahead log {} is not. Put the database back, or move the log away to start afresh",
        log.display()
    );
    Ok(found)
}

/// Returns the format's version, which is 0 for a new database.
pub fn check_format(connection: &Connection) -> Result<i32> {
    ensure!(is_new(connection)? || is_ours(connection)?, FOREIGN);
    let format = number(connection, "user_version")?;
    ensure!(
        format <= LATEST_FORMAT,
        "it is from a newer version of Hailstone (format {format}; this one reads up to {LATEST_FORMAT}). Upgrade Hailstone"
    );
    Ok(format)
}

pub fn passes_quick_check(connection: &Connection) -> Result<bool> {
    let health: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    Ok(health == "ok")
}

pub fn is_new(connection: &Connection) -> Result<bool> {
    Ok(number(connection, "schema_version")? == 0)
}

pub fn is_ours(connection: &Connection) -> Result<bool> {
    Ok(number(connection, "application_id")? == APPLICATION_ID)
}

pub fn number(connection: &Connection, pragma: &str) -> Result<i32> {
    Ok(connection.pragma_query_value(None, pragma, |row| row.get(0))?)
}

pub fn cannot_use(path: &Path, error: anyhow::Error) -> anyhow::Error {
    explained(error).context(format!("Cannot use the database {}", path.display()))
}

/// SQLite's error in the operator's terms, if it lies with the file.
pub fn explained(error: anyhow::Error) -> anyhow::Error {
    let from_sqlite = error.chain().find_map(|link| link.downcast_ref());
    match from_sqlite.and_then(cause) {
        Some(cause) => anyhow!(cause),
        None => error,
    }
}

pub fn prepare(connection: &mut Connection) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Without this, SQLite plans some statements anew for each set of values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(
        "PRAGMA page_size = 2048;          -- a move rewrites whole pages, and a match is under 1 kB
         PRAGMA journal_mode = WAL;
         PRAGMA wal_autocheckpoint = 8000; -- a checkpoint holds up the commit that brings it on
         PRAGMA secure_delete = ON;        -- deleted rows are overwritten
         PRAGMA foreign_keys = ON;",
    )?;
    Ok(migrations().to_latest(connection)?)
}

/// One for each format. A released one never changes.
fn migrations() -> Migrations<'static> {
    Migrations::new(vec![
        M::up(concat!(
            "PRAGMA application_id = 0x4841494c;",
            include_str!("1.sql")
        )),
        M::up(include_str!("2.sql")),
        M::up(include_str!("3.sql")),
        M::up_with_hook(include_str!("4.sql"), |tables| {
            Ok(format_4::migrate(tables)?)
        }),
        M::up(include_str!("5.sql")),
    ])
}

/// What an operator can do about an error, if it lies with the file.
pub fn cause(error: &rusqlite::Error) -> Option<&'static str> {
    Some(match error.sqlite_error_code()? {
        ErrorCode::DiskFull => "the disk is full",
        ErrorCode::SystemIoFailure => {
            "reading or writing failed. The disk may be full, over its quota or failing"
        }
        ErrorCode::ReadOnly | ErrorCode::PermissionDenied => READ_ONLY,
        ErrorCode::CannotOpen => "it cannot be opened. Check that it is there, and its permissions",
        ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => DAMAGED,
        ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => "another program has locked it",
        _ => return None,
    })
}
