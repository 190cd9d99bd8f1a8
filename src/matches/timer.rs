//! What happens to matches while nobody presses anything: clocks run out, and boards are edited.

use std::time::Duration;

use anyhow::Result;

use super::delivery::{Address, Receipt};
use super::state::Match;
use super::tx::{MatchTx, Sender};
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;

/// Few enough that one transaction does not hold up a press.
const MAX_MATCHES_PER_TICK: u32 = 16;
/// A board that takes longer to arrive has eaten into its player's time.
const SLOW_DELIVERY: Duration = Duration::from_secs(2);

/// Settles some of the matches that were due by `due_by`, and returns them to be shown.
pub fn settle(tx: &mut MatchTx, due_by: Time) -> Result<Vec<Match>> {
    let mut settled = Vec::new();
    for id in tx.tables.matches_due(due_by, MAX_MATCHES_PER_TICK)? {
        let Some(mut due) = tx.find_or_shelve(id)? else { continue };
        if due.deadline().is_some_and(|deadline| deadline <= due_by) {
            due.expire(tx.now, tx.random);
        }
        settled.push(tx.commit(due, Sender::Caller)?);
    }
    Ok(settled)
}

/// Starts every clock afresh, and has the boards show their new countdowns.
pub fn restart_clocks(tx: &mut MatchTx) -> Result<()> {
    for id in tx.tables.live_matches()? {
        let Some(mut live) = tx.find_or_shelve(id)? else { continue };
        live.clock_started = tx.now;
        live.delivery.schedule_edit(tx.now);
        tx.commit(live, Sender::Timer)?;
    }
    Ok(())
}

/// Notes what became of a board that was sent. If it is a fresh copy of the board, returns the old one.
pub fn note_receipt(tx: &mut MatchTx, board: BoardVersion, receipt: Receipt) -> Result<Option<Address>> {
    let Some(mut sent) = tx.find_or_shelve(board.match_id)? else { return Ok(None) };
    let (is_latest, now) = (board.version == sent.version, tx.now);
    let mut old_board = None;
    match receipt {
        Receipt::Shown { message_id, token } => {
            old_board = sent.delivery.is_superseded_by(message_id).then(|| sent.delivery.address(sent.place, now));
            let first_sight = is_latest && !sent.delivery.seen && sent.is_playing();
            sent.delivery.note_shown(is_latest, message_id, token, now);
            if first_sight && now.since(sent.clock_started) > SLOW_DELIVERY {
                sent.clock_started = now;
                sent.delivery.schedule_edit(now);
            }
        }
        _ if !is_latest => return Ok(None),
        Receipt::Postponed(wait) => sent.delivery.note_postponed(now + wait),
        Receipt::Failed => sent.delivery.note_failed(false, now),
        Receipt::Unreachable => sent.delivery.note_failed(true, now),
    }
    tx.commit(sent, Sender::Timer)?;
    Ok(old_board)
}
