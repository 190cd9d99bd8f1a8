//! What happens to matches while nobody presses anything.

use anyhow::Result;

use super::phase::CloseReason;
use super::tx::MatchTx;
use crate::protocol::ids::{ChannelId, MatchId, ServerId};
use crate::protocol::outage::Outage;
use crate::protocol::time::Time;

/// Runs out the clock of the match `id` if its deadline is no later than `cutoff`. Otherwise gives its
/// reminder, if that was due by `cutoff`.
pub fn expire(tx: &mut MatchTx, id: MatchId, cutoff: Time) -> Result<()> {
    let mut due = tx.load(id)?;
    if due.deadline().is_some_and(|deadline| deadline <= cutoff) {
        due.expire(tx.now, tx.random);
    } else if due.reminder_due().is_some_and(|at| at <= cutoff) {
        due.remind();
    }
    due.delivery.retry_at(tx.now);
    tx.save(due)
}

/// Stops the clock of each match that `outage` affected, until that match's board has been drawn again.
pub fn interrupt(tx: &mut MatchTx, outage: Outage) -> Result<()> {
    for id in tx.tables.open_matches()? {
        if let Some(mut open) = tx.find_or_quarantine(id)?
            && outage.touches(open.place.server())
        {
            open.interrupt(outage.began, tx.now);
            tx.save(open)?;
        }
    }
    Ok(())
}

/// Abandons the calls that were under way, and treats the time since `last_seen` as an outage for every open
/// match. `last_seen` is when players were last known to reach the bot. It is in the future if the host's clock has been
/// set back.
pub fn restart(tx: &mut MatchTx, last_seen: Time) -> Result<()> {
    for id in tx.tables.active_matches()? {
        let Some(mut live) = tx.find_or_quarantine(id)? else {
            continue;
        };
        live.delivery.abandon_calls(tx.now);
        if live.ended().is_none() {
            live.interrupt(last_seen, tx.now);
        }
        tx.save(live)?;
    }
    Ok(())
}

/// Voids the games and invitations in `channel` and its threads or, if `channel` is `None`, in all of
/// `server`.
pub fn void_matches(tx: &mut MatchTx, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
    for id in tx.tables.open_matches_in(server)? {
        let Some(mut open) = tx.find_or_quarantine(id)? else {
            continue;
        };
        if channel.is_none_or(|gone| gone == open.place.channel || Some(gone) == open.place.parent)
        {
            open.close(CloseReason::BoardLost, tx.now);
            tx.save(open)?;
        }
    }
    Ok(())
}
