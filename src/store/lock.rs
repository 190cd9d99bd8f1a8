//! Keeps a second bot from using the same database. The lock is on a separate file beside the database,
//! because SQLite's own lock would keep a backup out as well.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::permissions::beside;

pub const IN_USE: &str = "it is in use by another Hailstone process. Stop that one first";

/// Takes the lock on `database`, and fails if another process holds it. The lock lasts until the returned
/// file is closed.
pub fn acquire(database: &Path) -> Result<File> {
    let path = path(database);
    let file = File::options()
        .create(true)
        .append(true)
        .open(&path)
        .map_err(|error| explain(&path, error))?;
    let mut locked = file.try_lock();
    if locked.is_err() {
        // Another process may hold the lock only for a moment, in `is_held`, so it is worth a second try.
        std::thread::sleep(Duration::from_millis(100));
        locked = file.try_lock();
    }
    match locked {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(IN_USE),
        Err(TryLockError::Error(error)) => Err(error).context("its file system cannot lock files"),
    }
}

/// Whether some process holds the lock on `database`. Fails if the lock is free but this user lacks the
/// permission to take it, because that may be why no bot is running.
pub fn is_held(database: &Path) -> Result<bool> {
    let path = path(database);
    if !path.exists() {
        return Ok(false);
    }
    let file = File::open(&path).map_err(|error| explain(&path, error))?;
    if matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)) {
        return Ok(true);
    }
    File::options()
        .append(true)
        .open(&path)
        .map_err(|error| explain(&path, error))?;
    Ok(false)
}

pub fn path(database: &Path) -> PathBuf {
    beside(database, ".lock")
}

fn explain(path: &Path, error: std::io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::NotFound => anyhow!("its folder does not exist"),
        ErrorKind::PermissionDenied if path.exists() => anyhow!(
            "its lock file {} belongs to another user, such as root, or is closed to this one. Give it to the bot's user",
            path.display()
        ),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            anyhow!("its folder is read-only. Let the bot's user write to it")
        }
        _ => error.into(),
    }
}
