//! `hailstone backup`. However it ends, it leaves a whole copy or nothing.

use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::runtime::Builder;
use tokio::task::spawn_blocking;

use crate::signals::stop_signal;
use crate::store;

/// `file` is `-` for standard output.
pub fn run(database: PathBuf, file: PathBuf) -> Result<()> {
    if file == Path::new("-") {
        ensure!(
            !std::io::stdout().is_terminal(),
            "A backup is binary. Send it to a file: hailstone backup - > copy.db"
        );
        return with_drafts(&std::env::temp_dir(), move |drafts| {
            print(&database, drafts)
        });
    }
    let absolute = std::path::absolute(&file)?;
    let folder = absolute.parent().context("A backup needs a file's name")?;
    with_drafts(folder, move |drafts| {
        store::back_up(&database, &file, drafts)
    })?;
    // Until its folder is on the disk, a power cut can take the copy's name.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Gives `work` a new folder in `parent`, which is deleted afterwards, even on Ctrl-C.
fn with_drafts(
    parent: &Path,
    work: impl FnOnce(&Path) -> Result<()> + Send + 'static,
) -> Result<()> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let interrupted = stop_signal()?;
        let drafts = tempfile::Builder::new()
            .prefix(".hailstone-backup-")
            .tempdir_in(parent)
            .with_context(|| format!("Cannot write to {}", parent.display()))?;
        let path = drafts.path().to_owned();
        tokio::select! {
            done = spawn_blocking(move || work(&path)) => done?,
            () = interrupted => bail!("The backup was interrupted"),
        }
    });
    runtime.shutdown_background();
    outcome
}

fn print(database: &Path, drafts: &Path) -> Result<()> {
    let copy = drafts.join("copy.db");
    store::back_up(database, &copy, drafts)?;
    let mut out = std::io::stdout();
    let written = std::io::copy(&mut File::open(copy)?, &mut out).and_then(|_| out.flush());
    // Half a backup is a failure, even if it was the reader that closed the pipe.
    written.map_err(|error| anyhow!("Cannot write the backup: {error}"))
}
