//! What happens to matches while nobody presses anything: clocks run out, and boards are edited.

use anyhow::Result;

use super::location::Address;
use super::receipt::Receipt;
use super::state::{CloseReason, Match};
use super::tx::{MatchTx, SentBy};
use crate::protocol::ids::MatchId;
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;

/// Settles a match whose deadline came by `cutoff`. Returns it if its board is to be sent now.
pub fn expire(tx: &mut MatchTx, id: MatchId, cutoff: Time) -> Result<Option<Match>> {
    let mut due = tx.load(id)?;
    due.give_back(tx.tables.outages_ended_after(due.clock.started())?, tx.now);
    if due.deadline().is_none_or(|deadline| deadline > cutoff) {
        return tx.save(due, SentBy::Timer).map(|_| None);
    }
    due.expire(tx.now, tx.random);
    tx.save(due, SentBy::Caller).map(Some)
}

/// Returns a match whose board is due to be sent, unless a press has sent it since.
pub fn resend(tx: &mut MatchTx, id: MatchId) -> Result<Option<Match>> {
    let due = tx.load(id)?;
    let is_due = due.delivery.edit_due().is_some_and(|edit| edit <= tx.now);
    Ok(Some(tx.save(
        due,
        if is_due {
            SentBy::Caller
        } else {
            SentBy::Timer
        },
    )?)
    .filter(|_| is_due))
}

/// Applies a change to every match with a clock running or a board to send.
pub fn change_clocks(tx: &mut MatchTx, change: impl Fn(&mut Match)) -> Result<()> {
    for id in tx.tables.live_matches()? {
        let Some(mut live) = tx.find_or_quarantine(id)? else {
            continue;
        };
        change(&mut live);
        tx.save(live, SentBy::Timer)?;
    }
    Ok(())
}

/// Notes what became of a board that was sent. If it is a fresh copy of the board, returns the old one.
pub fn note_receipt(
    tx: &mut MatchTx,
    board: BoardVersion,
    receipt: &Receipt,
) -> Result<Option<Address>> {
    let Some(mut sent) = tx.find_or_quarantine(board.match_id)? else {
        return Ok(None);
    };
    let mut old_copy = None;
    if sent.location.is_older_than(receipt) {
        old_copy = Some(sent.location.address(sent.place, tx.now));
    }
    let has_no_other_copy = sent.location.message_id().is_none();
    if matches!(receipt, Receipt::Private) && sent.is_challenge() && has_no_other_copy {
        sent.close(CloseReason::Cancelled, tx.now);
    }
    sent.note_receipt(board.version, receipt, tx.now);
    tx.save(sent, SentBy::Timer)?;
    Ok(old_copy)
}
