//! The folders in which a backup or a restore writes its unfinished files. They hold users' data that
//! `/forget` cannot reach, so a folder whose process has died is deleted by the next one that comes by.
//!
//! A process holds a lock on a file in its folder, and the system frees that lock however the process ends.
//! The file is empty until the lock has been taken, so a folder that is only just being made is spared too.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::permissions::Owner;

pub const BACKUP_DRAFTS_PREFIX: &str = ".hailstone-backup-";
const LOCK_NAME: &str = "drafts.lock";

/// A folder for unfinished files, which is deleted when this is dropped.
pub struct Drafts {
    /// The lock file comes first so that it is closed first. Not every file system deletes an open file.
    _lock: File,
    folder: TempDir,
}

impl Drafts {
    /// Creates a folder in `parent` whose name begins with `prefix`, after deleting any abandoned ones.
    pub fn create(parent: &Path, prefix: &str) -> Result<Self> {
        delete_abandoned(parent, prefix);
        let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?;
        let mut lock = File::create_new(folder.path().join(LOCK_NAME))?;
        // On a file system without locks the file stays empty, and no other process deletes the folder.
        if lock.try_lock().is_ok() {
            writeln!(lock, "{}", std::process::id())?;
            lock.sync_all()?;
        }
        Ok(Self {
            _lock: lock,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Returns the start of the name of a restore's folder, which lies beside `database`.
pub fn restore_prefix(database: &Path) -> String {
    let name = database.file_name().unwrap_or_default();
    format!("{}.restoring-", name.display())
}

/// Gives the folder `drafts` to `owner`, so that the bot can delete it if it is abandoned.
pub fn give(drafts: &Path, owner: Owner) -> Result<()> {
    owner.take(&drafts.join(LOCK_NAME))?;
    owner.take(drafts)
}

/// Deletes the folders that dead backups and restores have left beside `database`.
pub fn delete_abandoned_beside(database: &Path) {
    if let Some(folder) = database.parent() {
        delete_abandoned(folder, BACKUP_DRAFTS_PREFIX);
        delete_abandoned(folder, &restore_prefix(database));
    }
}

/// Deletes the abandoned folders in `parent` whose names begin with `prefix`. A failure is only logged, since
/// another user's folder must not stop a backup or the bot.
fn delete_abandoned(parent: &Path, prefix: &str) {
    let Ok(entries) = fs::read_dir(parent) else {
        return;
    };
    for entry in entries.flatten() {
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if !is_folder || !entry.file_name().to_string_lossy().starts_with(prefix) {
            continue;
        }
        let folder = entry.path();
        if let Err(error) = delete_if_abandoned(&folder)
            && error.kind() != ErrorKind::NotFound
        {
            tracing::warn!(
                "Cannot delete {}, which may hold users' data: {error}",
                folder.display()
            );
        }
    }
}

fn delete_if_abandoned(folder: &Path) -> std::io::Result<()> {
    if is_abandoned(folder)? {
        fs::remove_dir_all(folder)?;
        tracing::info!(
            "Deleted {}, which a backup or a restore had left",
            folder.display()
        );
    }
    Ok(())
}

fn is_abandoned(folder: &Path) -> std::io::Result<bool> {
    let lock_path = folder.join(LOCK_NAME);
    if lock_path.is_file() {
        let lock = File::open(lock_path)?;
        let was_taken = lock.metadata()?.len() > 0;
        return Ok(was_taken && lock.try_lock_shared().is_ok());
    }
    // Version 0.5.0 took no lock. The names of its drafts tell its folders from an operator's own.
    let is_draft = |name: &str| name.starts_with(".tmp") || name == "restored.db";
    let mut entries = fs::read_dir(folder)?.flatten();
    Ok(entries.any(|entry| is_draft(&entry.file_name().to_string_lossy())))
}
