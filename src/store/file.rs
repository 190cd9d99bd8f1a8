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

const LATEST_FORMAT: i32 = 6;
/// The `application_id` that marks a database as Hailstone's. It spells "HAIL", and the first migration sets
/// it.
const APPLICATION_ID: i32 = 0x4841_494c;

/// How long SQLite waits for another program's lock. The wait is short, because a press must be answered
/// within 3 seconds.
pub const BUSY_TIMEOUT: Duration = Duration::from_millis(250);

pub const FOLDER: &str = "it is a folder. Set DATABASE_PATH to a file";
pub const FOREIGN: &str = "it belongs to another program";
const DAMAGED: &str = "it is corrupt, or no SQLite database. Put a backup in its place with `hailstone restore FILE`, or move it away to start afresh";
const READ_ONLY: &str = "it or its folder is read-only. Let the bot's user write to both";

/// The error for a file that has failed a check of its contents.
#[derive(Debug, thiserror::Error)]
#[error("{DAMAGED}")]
pub struct Damaged;

/// Opens the database at `path` for the bot, creating or migrating it as needed. Returns the connection and
/// the lock file that keeps a second bot out. Nothing is written to a database that fails a check.
pub fn open(path: &Path) -> Result<(Connection, File)> {
    let found = metadata(path)?;
    let lock = lock::acquire(path)?;
    if found.is_some_and(|file| file.len() == 0) {
        tracing::warn!(
            "The database {} is empty, so it starts afresh. If it held games, stop the bot and use `hailstone restore FILE`",
            path.display()
        );
    }
    permissions::create_private(path)?;
    let mut connection = connect(path)?;
    check_format(&connection)?;
    ensure!(!connection.is_readonly(rusqlite::MAIN_DB)?, READ_ONLY);
    ensure!(passes_quick_check(&connection)?, Damaged);
    permissions::tighten(path);
    set_temporary_folder(&connection, path)?;
    prepare(&mut connection)?;
    Ok((connection, lock))
}

/// Makes SQLite keep its temporary files beside the database at `path`. They hold users' data, and that disk
/// may be the only encrypted one. The setting applies to the whole process, and SQLite forbids changing it
/// while another thread uses any connection, so it is made only here.
fn set_temporary_folder(connection: &Connection, path: &Path) -> Result<()> {
    let path = path.canonicalize()?;
    if let Some(folder) = path.parent().and_then(Path::to_str) {
        let set = connection.pragma_update(None, "temp_store_directory", folder);
        if set.is_ok() {
            return Ok(());
        }
    }
    // SQLite takes no folder that is read-only or whose path is not Unicode. Memory is as private.
    Ok(connection.pragma_update(None, "temp_store", "MEMORY")?)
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

/// Opens the file at `path` with SQLite, and fails if it does not exist. Every database file must be opened
/// through this function, so that its path is never mistaken for one of SQLite's special names.
pub fn connect(path: &Path) -> Result<Connection> {
    // The path is made absolute because SQLite takes `file:x.db` for a URI whatever the flags say, and
    // `:memory:` for no file at all.
    let path = std::path::absolute(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(path, flags)?)
}

/// Runs `read` on the database at `path`, which a running bot may be using. Returns `None` if the database
/// has yet to be migrated to the latest format.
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

/// Returns the metadata of the database at `path`, or `None` if there is no such file. Fails if `path` is a
/// folder, or if the database is empty or missing while its write-ahead log is not.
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
    // If the database is empty or missing, SQLite would take its write-ahead log for a stale one and delete
    // it.
    let log = beside(path, "-wal");
    let is_empty = found.as_ref().is_none_or(|file| file.len() == 0);
    ensure!(
        !is_empty || !log.metadata().is_ok_and(|log| log.len() > 0),
        "it is empty or missing, but its write-ahead log {} is not. Put the database back, use `hailstone restore FILE`, or move the log away to start afresh",
        log.display()
    );
    Ok(found)
}

/// Returns the number of the database's format, which is 0 for a new database. Fails if the database belongs
/// to another program or to a newer version of Hailstone.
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

/// Replaces `error` with an explanation for the operator if it is an SQLite error caused by the file or its
/// disk. Any other error is returned unchanged.
pub fn explained(error: anyhow::Error) -> anyhow::Error {
    let from_sqlite = error.chain().find_map(|link| link.downcast_ref());
    match from_sqlite.and_then(cause) {
        Some(cause) => anyhow!(cause),
        None => error,
    }
}

/// Whether `error` says that a file is damaged, be it SQLite or one of Hailstone's checks that found it so.
pub fn is_damage(error: &anyhow::Error) -> bool {
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    error.is::<Damaged>()
        || matches!(
            code,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        )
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

/// Returns the migrations, one for each format. A migration that has been released must never change.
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
        M::up(include_str!("6.sql")),
    ])
}

/// Describes `error` for an operator, with advice where there is any. Returns `None` unless the fault lies
/// with the file or its disk.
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
