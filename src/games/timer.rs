//! What happens to matches while nobody presses anything: clocks run out, and boards are redrawn.

use std::time::Duration;

use anyhow::Result;

use super::ledger::Ledger;
use super::results;
use super::screen::{Address, Drawing, Receipt};
use super::state::{Closure, Match, Phase};
use crate::time::Time;

/// Few enough that one transaction does not hold up a press.
const MATCHES_A_TICK: u32 = 16;
/// A board that takes longer to arrive has eaten into its player's time.
const SLOW_DELIVERY: Duration = Duration::from_secs(2);

/// Settles some of the matches that were due by `due_by`, and returns them to be drawn.
pub fn settle(ledger: &mut Ledger, due_by: Time) -> Result<Vec<Match>> {
    let mut settled = Vec::new();
    for id in ledger.tables.matches_due(due_by, MATCHES_A_TICK)? {
        let Some(mut due) = ledger.find_or_shelve(id)? else { continue };
        if due.deadline().is_some_and(|deadline| deadline <= due_by) {
            due.run_out(ledger.now, ledger.random);
            if matches!(due.phase, Phase::Closed { why: Closure::BoardLost, .. }) {
                results::note_void(ledger.tables, &due)?;
            }
            ledger.seal(&mut due)?;
        }
        settled.push(ledger.save_for_sending(due)?);
    }
    Ok(settled)
}

/// Starts every clock afresh, and has the boards redrawn with their new countdowns.
pub fn restart_clocks(ledger: &mut Ledger) -> Result<()> {
    for id in ledger.tables.live_matches()? {
        let Some(mut live) = ledger.find_or_shelve(id)? else { continue };
        live.clock_started = ledger.now;
        live.screen.request_redraw(ledger.now);
        ledger.save_timing(&live)?;
    }
    Ok(())
}

/// Notes what became of a drawing. If it is a fresh copy of the board, returns the old one.
pub fn note_receipt(ledger: &mut Ledger, drawing: Drawing, receipt: Receipt) -> Result<Option<Address>> {
    let Some(mut drawn) = ledger.find_or_shelve(drawing.match_id)? else { return Ok(None) };
    let (is_latest, now) = (drawing.version == drawn.version, ledger.now);
    let mut old_board = None;
    match receipt {
        Receipt::Shown { message, token } => {
            old_board = drawn.screen.is_superseded_by(message).then(|| drawn.screen.address(drawn.place, now));
            let first_sight = is_latest && !drawn.screen.seen && drawn.is_playing();
            drawn.screen.note_shown(is_latest, message, token, now);
            if first_sight && now.since(drawn.clock_started) > SLOW_DELIVERY {
                drawn.clock_started = now;
                drawn.screen.request_redraw(now);
            }
        }
        _ if !is_latest => return Ok(None),
        Receipt::Failed => drawn.screen.note_failed(false, now),
        Receipt::Unreachable => drawn.screen.note_failed(true, now),
    }
    ledger.save_timing(&drawn)?;
    Ok(old_board)
}
