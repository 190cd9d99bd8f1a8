//! What is changed in a backup before it takes the database's place. The world has gone on since the backup
//! was taken, and the bot must not act as if it had not.

use anyhow::Result;
use fastrand::Rng;

use crate::daily::schedule;
use crate::matches::tx::MatchTx;
use crate::matches::{dormancy, erasure};
use crate::protocol::time::Time;
use crate::store::{Erasure, Store};

/// Makes the open matches of `backup` dormant, repeats the `erasures` that were made after it was taken, and
/// skips a daily post that may have been made already. Returns how many users it has erased.
pub fn prepare_backup(
    backup: &Store,
    erasures: &[Erasure],
    now: Time,
    random: &mut Rng,
) -> Result<usize> {
    backup.transaction(|tables| {
        let tx = &mut MatchTx::new(tables, now, random);
        // The matches are made dormant first, so that an erased user's games end void and not by resignation.
        dormancy::make_all_dormant(tx)?;
        let forgotten = tables.carry_over_erasures(erasures, now)?;
        for &user in &forgotten {
            erasure::erase(tx, user)?;
        }
        schedule::skip_posts_already_due(tables, now)?;
        Ok(forgotten.len())
    })
}
