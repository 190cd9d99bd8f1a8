//! Putting a backup in the database's place.
//!
//! The backup is first copied beside the database and checked there. The old database and its log are then
//! copied to a new name. Only the last step, one rename, replaces the database.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::backup::{check, sync_folder};
use super::permissions::{self, Owner, beside};
use super::{file, lock, replaced};
use crate::protocol::time::Time;

const DRAFT_NAME: &str = "restored.db";
const LOG: &str = "-wal";
/// The suffix of SQLite's rollback journal. A backup has no write-ahead log, so SQLite uses this journal to
/// write to a restored backup until it has switched the file to a write-ahead log.
const JOURNAL: &str = "-journal";
/// The offset of the byte in SQLite's header whose value is 2 in a database that uses a write-ahead log.
const WRITE_VERSION_AT: usize = 18;

pub enum CopySource {
    File(PathBuf),
    StandardInput,
}

#[derive(Clone)]
pub struct Restore {
    /// The database's path, with any links resolved.
    database: PathBuf,
    folder: PathBuf,
}

impl Restore {
    /// Works out where the restored `database` will go, and changes nothing. The database itself may be
    /// damaged or missing. Fails if a bot is using it.
    pub fn plan(database: &Path) -> Result<Self> {
        ensure!(!database.is_dir(), file::FOLDER);
        let database = if database.exists() {
            database.canonicalize()?
        } else if database.is_symlink() {
            bail!("it is a link to a missing file. Set DATABASE_PATH to that file");
        } else {
            std::path::absolute(database)?
        };
        let folder = database.parent().context(file::FOLDER)?.to_owned();
        ensure!(folder.try_exists()?, "its folder does not exist");
        ensure!(!lock::is_held(&database)?, lock::IN_USE);
        Ok(Self { database, folder })
    }

    pub fn database(&self) -> &Path {
        &self.database
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Returns the prefix that the name of the folder for drafts must have. The bot recognises the folder by
    /// this prefix, and deletes it if a killed restore has left it behind.
    pub fn drafts_prefix(&self) -> OsString {
        replaced::drafts_prefix(&self.database)
    }

    /// Copies the backup from `source` into the folder `drafts`, and checks the copy.
    pub fn stage(&self, source: &CopySource, drafts: &Path) -> Result<()> {
        let owner = Owner::for_files_in(&self.folder)?;
        owner.take(drafts)?;
        let draft = drafts.join(DRAFT_NAME);
        let name = match source {
            CopySource::StandardInput => {
                write_private(std::io::stdin(), &draft).context("cannot copy standard input")?;
                "the copy on standard input".into()
            }
            CopySource::File(path) => {
                copy_with_log(path, &draft)
                    .with_context(|| format!("cannot copy {}", path.display()))?;
                path.display().to_string()
            }
        };
        check_and_merge_log(&draft)
            .and_then(|()| file::check_format(&file::connect(&draft)?))
            .map_err(|error| unusable_copy(&name, error))?;
        owner.take(&draft)
    }

    /// Puts the copy that `stage` has left in `drafts` in the database's place. Returns the path at which the
    /// old database is kept, if there was one.
    pub fn finish(&self, drafts: &Path, now: Time) -> Result<Option<PathBuf>> {
        ensure!(!is_sound_and_foreign(&self.database), file::FOREIGN);
        let owner = Owner::for_files_in(&self.folder)?;
        let lock_path = lock::path(&self.database);
        permissions::create_private(&lock_path)?;
        owner.take(&lock_path)?;
        let _lock = lock::acquire(&self.database)?;

        let kept = self
            .keep_old_files(drafts, owner, now)
            .context("cannot keep a copy of it")?;
        // The old log must be deleted before the rename. Merging it first leaves the old database whole if a
        // kill comes in between. A damaged database cannot be merged, which must not stop its restore.
        let _ = check_and_merge_log(&self.database);
        for suffix in [LOG, JOURNAL, "-shm"] {
            remove_if_there(&beside(&self.database, suffix))?;
        }
        fs::rename(drafts.join(DRAFT_NAME), &self.database)?;
        sync_folder(&self.folder)?;
        Ok(kept)
    }

    /// Copies the old database, its log and its journal, whichever exist, to a new name beside the database.
    /// Returns the path of the database's copy, or `None` if there was no database to keep.
    fn keep_old_files(&self, drafts: &Path, owner: Owner, now: Time) -> Result<Option<PathBuf>> {
        let kept = replaced::unused_path(&self.database, now);
        let mut moves = Vec::new();
        for suffix in ["", LOG, JOURNAL] {
            let old = beside(&self.database, suffix);
            if !old
                .symlink_metadata()
                .is_ok_and(|found| found.is_file() && found.len() > 0)
            {
                continue;
            }
            let draft = drafts.join(format!("old{suffix}"));
            write_private(File::open(&old)?, &draft)?;
            owner.take(&draft)?;
            moves.push((draft, beside(&kept, suffix)));
        }
        for (draft, target) in &moves {
            fs::rename(draft, target)?;
        }
        sync_folder(&self.folder)?;
        Ok(kept.exists().then_some(kept))
    }
}

/// Copies the backup `source` to `draft`, together with its write-ahead log if it uses one. A database that
/// an earlier restore has kept may have a log, which holds its latest games. A file made by
/// `hailstone backup` never has one, so a log beside such a file is a stale log of some other file, and is
/// not copied.
fn copy_with_log(source: &Path, draft: &Path) -> Result<()> {
    write_private(File::open(source)?, draft)?;
    let log = beside(source, LOG);
    if log.is_file() && keeps_a_log(draft)? {
        write_private(File::open(log)?, &beside(draft, LOG))?;
    }
    Ok(())
}

fn keeps_a_log(database: &Path) -> Result<bool> {
    let mut header = Vec::new();
    File::open(database)?.take(100).read_to_end(&mut header)?;
    Ok(header.get(WRITE_VERSION_AT) == Some(&2))
}

/// Whether the file is another program's database, as it may be if `DATABASE_PATH` is mistyped.
fn is_sound_and_foreign(path: &Path) -> bool {
    // An empty file is not opened, because SQLite would delete the write-ahead log beside it.
    if !path.metadata().is_ok_and(|found| found.len() > 0) {
        return false;
    }
    let Ok(connection) = connect_without_merging(path) else {
        return false;
    };
    let is_foreign = matches!(file::is_ours(&connection), Ok(false))
        && matches!(file::is_new(&connection), Ok(false));
    is_foreign && matches!(file::passes_quick_check(&connection), Ok(true))
}

/// Opens the database at `path` so that closing it leaves its write-ahead log alone. By default SQLite merges
/// the log into the database on closing, even if the log is stale.
fn connect_without_merging(path: &Path) -> Result<Connection> {
    let connection = file::connect(path)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(connection)
}

fn write_private(mut contents: impl Read, path: &Path) -> Result<()> {
    permissions::create_private(path)?;
    let mut file = File::options().write(true).open(path)?;
    std::io::copy(&mut contents, &mut file)?;
    Ok(file.sync_all()?)
}

/// Checks the database at `path` and merges its write-ahead log into it, so that the one file holds
/// everything. A database that fails the check is left as it is.
fn check_and_merge_log(path: &Path) -> Result<()> {
    let connection = connect_without_merging(path)?;
    check(&connection, path)?;
    Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
}

fn unusable_copy(name: &str, error: anyhow::Error) -> anyhow::Error {
    // The usual advice for a damaged database, to restore a backup, does not fit the backup itself.
    let cause = if file::is_damage(&error) {
        anyhow!("it is corrupt, or no SQLite database. Use another backup")
    } else {
        file::explained(error)
    };
    anyhow!("{name} cannot be used, so nothing was changed: {cause}")
}

fn remove_if_there(path: &Path) -> std::io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
