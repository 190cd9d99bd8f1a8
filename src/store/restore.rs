//! Putting a backup in the database's place.
//!
//! The backup is first copied beside the database, and checked and brought up to date there. The old database
//! is then copied to a new name. Only the last step, one rename, replaces the database.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::backup::{check, sync_folder};
use super::permissions::{self, Owner, beside};
use super::tables::Tables;
use super::{Erasure, Store, drafts, file, lock, replaced};
use crate::protocol::time::Time;

const DRAFT_NAME: &str = "restored.db";
const OLD_DRAFT_NAME: &str = "old.db";
const LOG: &str = "-wal";
/// The suffix of SQLite's rollback journal. A backup has no write-ahead log, so SQLite uses this journal to
/// write to a restored backup until it has switched the file to a write-ahead log.
const JOURNAL: &str = "-journal";
/// The suffixes of the files that may hold a part of a database's contents.
const PARTS: [&str; 3] = ["", LOG, JOURNAL];
/// The offset of the byte in SQLite's header whose value is 2 in a database that uses a write-ahead log.
const WRITE_VERSION_AT: usize = 18;

pub enum CopySource {
    File(PathBuf),
    StandardInput,
}

/// What a restore has done.
pub struct Restored {
    /// The path at which the old database is kept, if there was one.
    pub kept: Option<PathBuf>,
    /// How many users were erased again.
    pub erased: usize,
    /// Whether the old database had a record of every erasure since the backup was taken.
    pub knew_all_erasures: bool,
}

#[derive(Clone)]
pub struct Restore {
    /// The database's path, with any links resolved.
    database: PathBuf,
    folder: PathBuf,
    owner: Owner,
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
        let owner = Owner::for_files_beside(&database);
        Ok(Self {
            database,
            folder,
            owner,
        })
    }

    pub fn database(&self) -> &Path {
        &self.database
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Returns the prefix that the name of the folder for drafts must have. The bot recognises the folder by
    /// this prefix, and deletes it if a killed restore has left it behind.
    pub fn drafts_prefix(&self) -> String {
        drafts::restore_prefix(&self.database)
    }

    /// Copies the backup from `source` into the folder `drafts`, and checks the copy.
    pub fn stage(&self, source: &CopySource, drafts: &Path) -> Result<()> {
        drafts::give(drafts, self.owner)?;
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
        check_draft(&draft).map_err(|error| unusable_copy(&name, error))?;
        self.owner.take(&draft)
    }

    /// Puts the copy that `stage` has left in `drafts` in the database's place. Before that, `prepare`
    /// is given the copy and the old database's erasures, and returns how many users it has erased.
    pub fn finish(
        &self,
        drafts: &Path,
        now: Time,
        prepare: impl FnOnce(&Store, &[Erasure]) -> Result<usize>,
    ) -> Result<Restored> {
        ensure!(!is_sound_and_foreign(&self.database), file::FOREIGN);
        let lock_path = lock::path(&self.database);
        permissions::create_private(&lock_path)?;
        self.owner.take(&lock_path)?;
        let _lock = lock::acquire(&self.database)?;

        let draft = drafts.join(DRAFT_NAME);
        let (erasures, known_since) =
            read_erasures(&self.database, now).unwrap_or((Vec::new(), now));
        let (taken, erased) = change_draft(&draft, |backup| {
            let last_status = backup.read(|tables| tables.status())?;
            let taken = last_status.map(|status| status.written);
            Ok((taken, prepare(backup, &erasures)?))
        })
        .context("cannot prepare the copy")?;

        let kept = self
            .keep_old_files(drafts, now)
            .context("cannot keep a copy of it")?;
        // The old log must be deleted before the rename. Merging it first leaves the old database whole if a
        // kill comes in between. A damaged database cannot be merged, which must not stop its restore.
        if is_sound(&self.database) {
            let _ = merge_log(&self.database);
        }
        for suffix in [LOG, JOURNAL, "-shm"] {
            remove_if_there(&beside(&self.database, suffix))?;
        }
        fs::rename(draft, &self.database)?;
        sync_folder(&self.folder)?;
        Ok(Restored {
            kept,
            erased,
            knew_all_erasures: taken.is_some_and(|taken| known_since <= taken),
        })
    }

    /// Copies the old database to a new name beside it. A sound database is kept as one file, so that it is
    /// still whole when it is moved or piped. A damaged one is kept as it is, with its log and its journal.
    /// Returns the path of the copy, or `None` if there was no database to keep.
    fn keep_old_files(&self, drafts: &Path, now: Time) -> Result<Option<PathBuf>> {
        let copy = drafts.join(OLD_DRAFT_NAME);
        for suffix in PARTS {
            let part = beside(&self.database, suffix);
            if has_contents(&part) {
                write_private(File::open(part)?, &beside(&copy, suffix))?;
            }
        }
        if is_sound(&copy) {
            merge_log(&copy).map_err(file::explained)?;
        }

        let kept = replaced::unused_path(&self.database, now);
        for suffix in PARTS {
            let part = beside(&copy, suffix);
            if has_contents(&part) {
                self.owner.take(&part)?;
                fs::rename(part, beside(&kept, suffix))?;
            }
        }
        sync_folder(&self.folder)?;
        Ok(kept.exists().then_some(kept))
    }
}

/// Copies the backup `source` to `draft`, together with its write-ahead log if it uses one. A database that
/// was moved away by hand, or that the restore of version 0.5.0 kept, may have a log, which holds its latest
/// games. A file made by `hailstone backup` never has one, so a log beside such a file is a stale log of some
/// other file, and is not copied.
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

fn has_contents(path: &Path) -> bool {
    path.symlink_metadata()
        .is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Opens the database at `path` for a check that leaves its write-ahead log alone. Returns `None` if it is
/// missing, empty or cannot be opened.
fn open_to_check(path: &Path) -> Option<Connection> {
    // An empty file is not opened, because SQLite would delete the write-ahead log beside it.
    if !has_contents(path) {
        return None;
    }
    connect_without_merging(path).ok()
}

/// Whether the file at `path`, read together with its log, is an undamaged Hailstone database.
fn is_sound(path: &Path) -> bool {
    open_to_check(path).is_some_and(|connection| check(&connection, path).is_ok())
}

/// Whether the file is another program's database, as it may be if `DATABASE_PATH` is mistyped.
fn is_sound_and_foreign(path: &Path) -> bool {
    let Some(connection) = open_to_check(path) else {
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

/// Checks that this version can use the backup at `draft`, and makes it one file.
fn check_draft(draft: &Path) -> Result<()> {
    let connection = connect_without_merging(draft)?;
    check(&connection, draft)?;
    file::check_format(&connection)?;
    merge_log(draft)
}

/// Returns the erasures that the database at `path` has recorded, and the time from which they are complete.
/// Returns `None` if they cannot be read. A database that is damaged elsewhere may still give them.
fn read_erasures(path: &Path, now: Time) -> Option<(Vec<Erasure>, Time)> {
    let mut connection = open_to_check(path)?;
    let tables = Tables(connection.transaction().ok()?);
    let known_since = tables.erasures_known_since(now).ok()?;
    Some((tables.erasures().ok()?, known_since))
}

/// Migrates the backup at `draft`, runs `change` on it, and leaves it as one file.
fn change_draft<T>(draft: &Path, change: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
    let mut connection = file::connect(draft)?;
    file::prepare(&mut connection).map_err(file::explained)?;
    let outcome = change(&Store::on(connection, draft.display().to_string()))?;
    merge_log(draft).map_err(file::explained)?;
    Ok(outcome)
}

/// Merges the write-ahead log of the database at `path` into it, so that the one file holds everything.
fn merge_log(path: &Path) -> Result<()> {
    Ok(file::connect(path)?.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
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
