//! `hailstone backup`. Whether it succeeds, fails or is interrupted, it leaves either a whole copy or none.

use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::drafts::with_drafts;
use crate::store::{self, BACKUP_DRAFTS_PREFIX};

/// Copies `database` to the new file `file`, or to standard output if `file` is `-`.
pub fn run(database: PathBuf, file: PathBuf) -> Result<()> {
    if file == Path::new("-") {
        ensure!(
            !std::io::stdout().is_terminal(),
            "A backup is binary. Send it to a file: hailstone backup - > copy.db"
        );
        with_drafts(&std::env::temp_dir(), BACKUP_DRAFTS_PREFIX, move |drafts| {
            print(&database, drafts)
        })?;
        return Ok(());
    }
    let absolute = std::path::absolute(&file)?;
    let folder = absolute.parent().context("A backup needs a file's name")?;
    let confirmation = format!("Backed up {} to {}", database.display(), file.display());
    with_drafts(folder, BACKUP_DRAFTS_PREFIX, move |drafts| {
        store::back_up(&database, &file, drafts)
    })?;
    store::sync_folder(folder)?;
    // Only a terminal is told, because cron mails whatever a command prints.
    if std::io::stderr().is_terminal() {
        let _ = writeln!(std::io::stderr(), "{confirmation}");
    }
    Ok(())
}

fn print(database: &Path, drafts: &Path) -> Result<()> {
    let copy = drafts.join("copy.db");
    store::back_up(database, &copy, drafts)?;
    let mut out = std::io::stdout();
    let written = std::io::copy(&mut File::open(copy)?, &mut out).and_then(|_| out.flush());
    // Half a backup is a failure, even if it was the reader that closed the pipe. So the I/O error is turned
    // into text, which `cli::run` does not excuse as a closed pipe.
    written.map_err(|error| anyhow!("Cannot write the backup: {error}"))
}
