//! `hailstone restore`. Whether it succeeds, fails or is interrupted, the database is afterwards either the
//! old one or the new one.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::drafts::with_drafts;
use crate::app::prepare_backup;
use crate::protocol::time::Time;
use crate::store::{CopySource, Restore};

/// Replaces `database` with the backup in `file`, or with the backup on standard input if `file` is `-`.
pub fn run(database: PathBuf, file: PathBuf) -> Result<()> {
    let source = if file == Path::new("-") {
        ensure!(
            !std::io::stdin().is_terminal(),
            "A backup is binary. Read it from a file: hailstone restore - < copy.db"
        );
        CopySource::StandardInput
    } else {
        CopySource::File(file)
    };
    let failure = || format!("Cannot restore the database {}", database.display());
    let restore = Restore::plan(&database).with_context(failure)?;
    let staging = restore.clone();
    let drafts = with_drafts(restore.folder(), &restore.drafts_prefix(), move |drafts| {
        staging.stage(&source, drafts)
    })
    .with_context(failure)?;
    let now = Time::now();
    let restored = restore
        .finish(drafts.path(), now, |backup, erasures| {
            prepare_backup(backup, erasures, now, &mut fastrand::Rng::new())
        })
        .with_context(failure)?;

    let mut out = std::io::stdout();
    writeln!(out, "Restored {}", restore.database().display())?;
    if restored.erased > 0 {
        let users = restored.erased;
        writeln!(
            out,
            "Users erased again, because they used /forget after this backup: {users}"
        )?;
    }
    if !restored.knew_all_erasures {
        writeln!(
            out,
            "Warning: there was no database with a record of /forget that goes back to this backup. Anyone who used /forget since may have their data stored again"
        )?;
    }
    if let Some(kept) = restored.kept {
        writeln!(
            out,
            "The database that it replaced is kept as {}, which the bot deletes after 30 days",
            kept.display()
        )?;
    }
    Ok(())
}
