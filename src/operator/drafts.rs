//! A folder for unfinished files, so that a backup or a restore leaves nothing half done.

use std::path::Path;

use anyhow::{Context, Result, bail};
use tokio::runtime::Builder;
use tokio::task::spawn_blocking;

use super::signals::stop_signal;
use crate::store::Drafts;

/// Creates a folder in `parent` whose name begins with `prefix`, runs `work` with it, and returns it. The
/// folder is deleted at once if `work` fails or a signal to stop, such as Ctrl-C, interrupts it. Otherwise it
/// is deleted when the returned [`Drafts`] is dropped.
///
/// SIGHUP is not caught, because a handler would override `nohup`. Like SIGKILL, it leaves the folder for a
/// later process to delete.
pub fn with_drafts(
    parent: &Path,
    prefix: &str,
    work: impl FnOnce(&Path) -> Result<()> + Send + 'static,
) -> Result<Drafts> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let interrupted = stop_signal()?;
        let drafts = Drafts::create(parent, prefix)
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
