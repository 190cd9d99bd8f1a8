//! The files that a restore leaves beside the database. `/forget` cannot reach them, so the bot deletes them.
//!
//! A replaced database is named `hailstone.db.replaced-SECONDS`, after the time of the restore. If it was
//! damaged, its log is kept too, with `-wal` after that.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::permissions::beside;
use crate::protocol::time::Time;

const REPLACED: &str = ".replaced-";

/// Returns an unused path at which to keep the old `database` when a restore replaces it at `now`.
pub fn unused_path(database: &Path, now: Time) -> PathBuf {
    let mut seconds = now.0 / 1000;
    loop {
        let path = beside(database, &format!("{REPLACED}{seconds}"));
        if !path.exists() && !beside(&path, "-wal").exists() {
            return path;
        }
        seconds += 1;
    }
}

/// Deletes the databases that were replaced up to `cutoff`.
pub fn delete_expired(database: &Path, cutoff: Time) -> Result<()> {
    let (Some(folder), Some(own_name)) = (database.parent(), database.file_name()) else {
        return Ok(());
    };
    let own_name = own_name.to_string_lossy();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let Some(suffix) = name.strip_prefix(own_name.as_ref()) else {
            continue;
        };
        if time_of_restore(suffix).is_some_and(|time| time <= cutoff) {
            let path = entry.path();
            fs::remove_file(&path).with_context(|| format!("Cannot delete {}", path.display()))?;
            tracing::info!("Deleted {}, which a restore had left", path.display());
        }
    }
    Ok(())
}

/// Reads the time of a restore from `suffix`, the end of a file's name, such as `.replaced-1800000000-wal`.
/// Returns `None` if the file is not a replaced database or one of its companion files.
fn time_of_restore(suffix: &str) -> Option<Time> {
    let rest = suffix.strip_prefix(REPLACED)?;
    let seconds = match rest.split_once('-') {
        Some((seconds, "wal" | "shm" | "journal")) => seconds,
        _ => rest,
    };
    let seconds: u64 = seconds.parse().ok()?;
    Some(Time(seconds.checked_mul(1000)?))
}
