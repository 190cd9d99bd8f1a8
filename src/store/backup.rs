//! A consistent copy of the database, even while the bot runs.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::file;

/// The copy is made in the folder `drafts`, on the same disk, and moved once it has passed its check.
/// Only its owner can read it.
pub fn back_up(database: &Path, copy: &Path, drafts: &Path) -> Result<()> {
    let source = file::open_existing(database)?;
    ensure!(
        !copy.exists(),
        "{} exists already, and a backup overwrites nothing",
        copy.display()
    );
    // Copying alone would pass over a damaged index, or rows lost with the end of the file.
    check(&source, database).map_err(|error| file::cannot_use(database, error))?;
    write(&source, copy, drafts)
        .map_err(file::explained)
        .with_context(|| format!("Cannot copy {} to {}", database.display(), copy.display()))
}

fn write(source: &Connection, copy: &Path, drafts: &Path) -> Result<()> {
    let draft = tempfile::NamedTempFile::new_in(drafts)?;
    let draft_name = draft
        .path()
        .to_str()
        .context("its path is not valid Unicode")?;
    source.execute("VACUUM INTO ?1", [draft_name])?;
    // VACUUM INTO leaves the flushing to its caller.
    draft.as_file().sync_all()?;
    let written = file::connect(draft.path())?;
    check(&written, draft.path())?;
    drop(written);
    draft
        .persist_noclobber(copy)
        .map_err(|failure| failure.error)?;
    Ok(())
}

/// Until a folder is on the disk, a power cut can take the name of a file that was moved into it.
pub fn sync_folder(folder: &Path) -> Result<()> {
    if cfg!(unix) {
        std::fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Fails unless the file at `path`, which `connection` has open, is a whole and sound database of Hailstone's.
pub(super) fn check(connection: &Connection, path: &Path) -> Result<()> {
    ensure!(!file::is_new(connection)?, "it is empty");
    let page_size = u64::try_from(file::number(connection, "page_size")?)?;
    ensure!(
        path.metadata()?.len().is_multiple_of(page_size),
        file::DAMAGED
    );
    ensure!(file::is_ours(connection)?, file::FOREIGN);
    let health: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    ensure!(health == "ok", file::DAMAGED);
    Ok(())
}
