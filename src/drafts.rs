//! A folder for unfinished files, so that a backup or a restore leaves nothing half done.

use std::path::Path;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use tokio::runtime::Builder;
use tokio::task::spawn_blocking;

use crate::signals::stop_signal;

/// Creates a folder in `parent` whose name begins with `prefix`, runs `work` with it, and returns it. The
/// folder is deleted at once if `work` fails or a signal to stop, such as Ctrl-C, interrupts it. Otherwise it
/// is deleted when the returned `TempDir` is dropped.
pub fn with_drafts(
    parent: &Path,
    prefix: &std::ffi::OsStr,
    work: impl FnOnce(&Path) -> Result<()> + Send + 'static,
) -> Result<TempDir> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let interrupted = stop_signal()?;
        let drafts = tempfile::Builder::new()
            .prefix(prefix)
            .tempdir_in(parent)
            .with_context(|| format!("Cannot write to {}", parent.display()))?;
        let path = drafts.path().to_owned();
        tokio::select! {
            done = spawn_blocking(move || work(&path)) => done??,
            () = interrupted => bail!("It was interrupted, and has changed nothing"),
        }
        Ok(drafts)
    });
    runtime.shutdown_background();
    outcome
}
