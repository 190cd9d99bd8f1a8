//! Forgetting a user.

use anyhow::Result;
use fastrand::Rng;

use super::phase::{CloseReason, Phase};
use super::state::Match;
use super::tx::MatchTx;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::Player;
use crate::protocol::time::Time;
use crate::store::Store;

/// Resigns the user's games, takes their id out of everything stored, and records the erasure so that a
/// restore can repeat it.
pub fn forget(store: &Store, user: UserId, now: Time, random: &mut Rng) -> Result<()> {
    let matches = store.read(|tables| tables.matches_of(user))?;
    store.in_batches(&matches, |tables, id| {
        erase_from_match(&mut MatchTx::new(tables, now, random), user, id)
    })?;
    store.transaction(|tables| {
        // The matches above were erased in several transactions, and the user may have joined another match
        // between two of them.
        erase(&mut MatchTx::new(tables, now, random), user)?;
        tables.record_erasure(user, now)
    })
}

/// Takes the id of `user` out of everything stored, all in the transaction `tx`.
pub fn erase(tx: &mut MatchTx, user: UserId) -> Result<()> {
    for id in tx.tables.matches_of(user)? {
        erase_from_match(tx, user, id)?;
    }
    tx.tables.erase_standings(user)
}

fn erase_from_match(tx: &mut MatchTx, user: UserId, id: MatchId) -> Result<()> {
    tx.actor = Some(user);
    let Some(mut theirs) = tx.find_or_quarantine(id)? else {
        // The stored match cannot be parsed, so the user's id can only be removed by deleting all of it.
        return tx.tables.delete_match(id);
    };
    let has_a_part =
        theirs.remaining_users().contains(&user) || theirs.invited() == Some(Player::Human(user));
    match (&theirs.phase, theirs.seat_of(user)) {
        _ if !has_a_part => {}
        // A dormant game may have ended long ago, so it cannot be resigned.
        _ if theirs.is_dormant() => theirs.close(CloseReason::Interrupted, tx.now),
        (Phase::Inviting { .. }, _) => theirs.withdraw(user, tx.now),
        (Phase::Playing { .. }, Some(seat)) => theirs.resign(seat, tx.now, tx.random),
        _ => {}
    }
    // Count any result first, while the match still has the user's id to count it under.
    tx.settle(&mut theirs)?;
    erase_id(&mut theirs, user);
    tx.save(theirs)
}

fn erase_id(theirs: &mut Match, user: UserId) {
    let mut players = Vec::from_iter(&mut theirs.players);
    players.extend(theirs.series.wins.iter_mut().map(|(player, _)| player));
    match &mut theirs.phase {
        Phase::Inviting { invited } | Phase::Closed { invited, .. } => players.extend(invited),
        Phase::Finished { news, .. } => news.retain(|news| !news.names(user)),
        Phase::Playing { .. } => {}
    }
    for player in players {
        if *player == Player::Human(user) {
            *player = Player::Forgotten;
        }
    }
    theirs.delivery.erase(user);
}
