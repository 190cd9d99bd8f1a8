//! Forgetting a user.

use anyhow::Result;
use fastrand::Rng;

use super::tx::{MatchTx, SentBy};
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::time::Time;
use crate::store::{Store, Tables};

/// Resigns the user's games, and takes their id out of everything stored.
pub fn forget(store: &Store, user: UserId, now: Time, random: &mut Rng) -> Result<()> {
    let mut erase =
        |tables: &Tables, id| erase_from_match(&mut MatchTx::new(tables, now, random), user, id);
    let matches = store.read(|tables| tables.matches_of(user))?;
    store.in_batches(&matches, &mut erase)?;
    store.transaction(|tables| {
        // They may have joined a game meanwhile.
        for id in tables.matches_of(user)? {
            erase(tables, id)?;
        }
        tables.erase_standings(user)
    })
}

fn erase_from_match(tx: &mut MatchTx, user: UserId, id: MatchId) -> Result<()> {
    tx.actor = Some(user);
    let Some(mut theirs) = tx.find_or_quarantine(id)? else {
        // It is too damaged to take one id out of.
        return tx.tables.delete_match(id);
    };
    theirs.quit(user, tx.now, tx.random);
    tx.save(theirs, SentBy::Timer)?;
    // The result is counted under their id, so that can only go now.
    let mut theirs = tx.load(id)?;
    theirs.erase(user);
    tx.save(theirs, SentBy::Timer)?;
    Ok(())
}
