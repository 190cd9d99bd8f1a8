//! What happens to matches while nobody presses anything: clocks run out, and boards are edited.

use anyhow::Result;

use super::location::BoardLocation;
use super::receipt::Receipt;
use super::state::{CloseReason, Match};
use super::tx::{MatchTx, SentBy};
use crate::protocol::address::Address;
use crate::protocol::ids::{ChannelId, MatchId, ServerId};
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;

/// Runs out the clock of a match whose deadline is no later than `cutoff`, unless an outage gives it
/// more time. Before that, it may give a reminder. Returns the match if its board is to be sent now.
pub fn expire(tx: &mut MatchTx, id: MatchId, cutoff: Time) -> Result<Option<Match>> {
    let mut due = tx.load(id)?;
    let outages = tx.tables.outages_ended_after(due.clock.started())?;
    due.give_back(outages, tx.now);
    let has_run_out = due.deadline().is_some_and(|deadline| deadline <= cutoff);
    let needs_reminder = due.reminder_due().is_some_and(|at| at <= cutoff);
    if has_run_out {
        due.expire(tx.now, tx.random);
    } else if needs_reminder {
        due.remind(tx.now);
    } else {
        tx.save(due, SentBy::Timer)?;
        return Ok(None);
    }
    Ok(Some(tx.save(due, SentBy::Caller)?))
}

/// Returns a match whose board is due to be sent, unless a press has sent it since.
pub fn resend(tx: &mut MatchTx, id: MatchId) -> Result<Option<Match>> {
    let due = tx.load(id)?;
    let is_due = due.delivery.edit_due().is_some_and(|edit| edit <= tx.now);
    if !is_due {
        tx.save(due, SentBy::Timer)?;
        return Ok(None);
    }
    Ok(Some(tx.save(due, SentBy::Caller)?))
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
    let holds_result = sent.location.message_id() == sent.result_message;
    if sent.location.is_older_than(receipt) && !holds_result {
        old_copy = Some(sent.location.address(sent.place, tx.now));
    }
    let has_no_other_copy = sent.location.message_id().is_none();
    if matches!(receipt, Receipt::Private) && sent.is_challenge() && has_no_other_copy {
        sent.close(CloseReason::Cancelled, tx.now);
    }
    if matches!(receipt, Receipt::ChannelGone) && sent.ended().is_none() && has_bot(tx, &sent)? {
        sent.close(CloseReason::BoardLost, tx.now);
    }
    sent.note_receipt(board.version, receipt, tx.now);
    tx.save(sent, SentBy::Timer)?;
    Ok(old_copy)
}

/// Notes where the message is that pinged a game's players. Returns it if it is spent already.
pub fn note_start_notice(
    tx: &mut MatchTx,
    id: MatchId,
    notice: BoardLocation,
) -> Result<Option<Address>> {
    let Some(mut begun) = tx.find(id)? else {
        return Ok(None);
    };
    begun.start_notice = Some(notice);
    let spent = begun.spent_notice(tx.now);
    if spent.is_none() {
        tx.save(begun, SentBy::Timer)?;
    }
    Ok(spent)
}

/// Elsewhere, Discord may deny a channel that is only hidden from the bot.
fn has_bot(tx: &MatchTx, played: &Match) -> Result<bool> {
    match played.place.server() {
        Some(server) => Ok(!tx.tables.lacks_bot(server)?),
        None => Ok(false),
    }
}

/// Voids the games and invitations in a channel that is gone or, with `None`, in a whole server.
pub fn void_matches(tx: &mut MatchTx, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
    for id in tx.tables.open_matches_in(server)? {
        let Some(mut open) = tx.find_or_quarantine(id)? else {
            continue;
        };
        if channel.is_none_or(|gone| gone == open.place.channel) {
            open.close(CloseReason::BoardLost, tx.now);
            tx.save(open, SentBy::Timer)?;
        }
    }
    Ok(())
}
