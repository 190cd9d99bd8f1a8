//! Forgetting a user.

use anyhow::Result;
use fastrand::Rng;

use super::phase::Phase;
use super::state::Match;
use super::tx::MatchTx;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::Player;
use crate::protocol::time::Time;
use crate::store::{Store, Tables};

/// Resigns the user's games, and takes their id out of everything stored.
pub fn forget(store: &Store, user: UserId, now: Time, random: &mut Rng) -> Result<()> {
    let mut erase =
        |tables: &Tables, id| erase_from_match(&mut MatchTx::new(tables, now, random), user, id);
    let matches = store.read(|tables| tables.matches_of(user))?;
    store.in_batches(&matches, &mut erase)?;
    store.transaction(|tables| {
        // The matches above were erased in several transactions, and the user may have joined another match
        // between two of them.
        for id in tables.matches_of(user)? {
            erase(tables, id)?;
        }
        tables.erase_standings(user)
    })
}

fn erase_from_match(tx: &mut MatchTx, user: UserId, id: MatchId) -> Result<()> {
    tx.actor = Some(user);
    let Some(mut theirs) = tx.find_or_quarantine(id)? else {
        // The stored match cannot be parsed, so the user's id can only be removed by deleting all of it.
        return tx.tables.delete_match(id);
    };
    match (&theirs.phase, theirs.seat_of(user)) {
        (Phase::Inviting { .. }, _) if theirs.parties().contains(&Player::Human(user)) => {
            theirs.withdraw(user, tx.now)
        }
        (Phase::Playing { game, .. }, Some(seat)) if game.is_in(seat) => {
            theirs.resign(seat, tx.now, tx.random)
        }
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
