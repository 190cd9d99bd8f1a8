//! A consistent copy of the database, even while the bot runs.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::permissions::Owner;
use super::{drafts, file};

/// Copies `database` to the new file `copy`, which only its owner can read. The copy is written in the folder
/// `drafts`, which must be on the same disk as `copy`, and is moved into place once it has passed its check.
pub fn back_up(database: &Path, copy: &Path, drafts: &Path) -> Result<()> {
    let source = file::open_existing(database)?;
    ensure!(
        !copy.exists(),
        "{} exists already, and a backup overwrites nothing",
        copy.display()
    );
    let real_path = database.canonicalize()?;
    let is_beside_database = drafts.canonicalize()?.parent() == real_path.parent();
    if is_beside_database {
        // This only lets the bot clear up after a kill, so the backup goes on without it.
        let _ = drafts::give(drafts, Owner::for_files_beside(&real_path));
    }
    // The source is checked first, because copying alone would not notice a damaged index, or rows that were
    // lost when the end of the file was cut off.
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
    // `VACUUM INTO` does not flush the copy to the disk.
    draft.as_file().sync_all()?;
    let written = file::connect(draft.path())?;
    check(&written, draft.path())?;
    drop(written);
    draft
        .persist_noclobber(copy)
        .map_err(|failure| failure.error)?;
    Ok(())
}

/// Flushes the entries of `folder` to the disk. Until that is done, a power cut can lose the name of a file
/// that was moved into the folder. Does nothing except on Unix.
pub fn sync_folder(folder: &Path) -> Result<()> {
    if cfg!(unix) {
        std::fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Fails unless the file at `path`, which `connection` has open, is a complete and undamaged Hailstone
/// database.
pub(super) fn check(connection: &Connection, path: &Path) -> Result<()> {
    ensure!(!file::is_new(connection)?, "it is empty");
    let page_size = u64::try_from(file::number(connection, "page_size")?)?;
    ensure!(
        path.metadata()?.len().is_multiple_of(page_size),
        file::Damaged
    );
    ensure!(file::is_ours(connection)?, file::FOREIGN);
    let health: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    ensure!(health == "ok", file::Damaged);
    Ok(())
}
