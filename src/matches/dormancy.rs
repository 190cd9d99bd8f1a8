//! What a restore does to the matches that were open when the backup was taken.
//!
//! Such a match may have gone on since, or ended, and any of its messages may now show its real result. So it
//! lies dormant: it knows of no message, never calls Discord, and keeps nobody from another game. A player wakes it
//! by pressing its board or with `/board`, and it then goes on from the backup's position, as after a long
//! outage. If nobody does, it ends void.

use std::time::Duration;

use anyhow::{Result, bail};
use fastrand::Rng;

use super::clock::Clock;
use super::delivery::{Carrier, Delivery};
use super::interruption::Attendance;
use super::limits::ensure_free;
use super::phase::{CloseReason, Phase, Reminder};
use super::state::Match;
use super::tx::MatchTx;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::protocol::time::{DAY, Time};
use crate::text::text;

const LIVE_DORMANCY: Duration = DAY;
const SLOW_DORMANCY: Duration = DAY.saturating_mul(7);

impl Match {
    pub fn is_dormant(&self) -> bool {
        matches!(self.clock, Clock::Dormant { .. })
    }

    pub fn fall_dormant(&mut self, now: Time, random: &mut Rng) {
        self.renew_dormancy(now);
        self.attendance = Attendance::UNKNOWN;
        self.delivery = Delivery::after_restore(random);
    }

    /// Starts the time in which the players may wake this match afresh, from `now`.
    pub fn renew_dormancy(&mut self, now: Time) {
        let length = if self.terms.is_slow() {
            SLOW_DORMANCY
        } else {
            LIVE_DORMANCY
        };
        self.clock = Clock::Dormant {
            deadline: now + length,
        };
    }
}

/// Makes every open match dormant, and cancels the pings of the others, which may have been sent since. Call
/// this on a backup that is being restored.
pub fn make_all_dormant(tx: &mut MatchTx) -> Result<()> {
    for id in tx.tables.active_matches()? {
        let Some(mut active) = tx.find_or_quarantine(id)? else {
            continue;
        };
        match active.ended() {
            None => active.fall_dormant(tx.now, tx.random),
            Some(_) => active.delivery.drop_ping(Carrier::Board),
        }
        tx.save(active)?;
    }
    Ok(())
}

/// Wakes the match `dormant` at the request of `user`, without saving it. Refuses if `user` has no part in
/// it, or if a player has meanwhile begun a game that bars them from it.
pub fn wake(tx: &mut MatchTx, dormant: &mut Match, user: UserId) -> Result<()> {
    let is_open_to_all = matches!(dormant.phase, Phase::Inviting { invited: None });
    if !is_open_to_all && !dormant.parties().contains(&Player::Human(user)) {
        bail!(Refusal::new(text!("not-playing")));
    }
    for player in dormant.remaining_users() {
        ensure_free(tx, player, dormant)?;
    }
    // The time in milliseconds becomes the version. Versions rise far more slowly than that, so this one is
    // higher than that of any board posted since the backup, even after a second restore.
    dormant.version = tx.now.0.max(dormant.version + 1);
    dormant.terms_version = dormant.version;
    if let Phase::Playing { turn, .. } = &mut dormant.phase {
        turn.version = dormant.version;
        turn.reminder = Reminder::Pending;
    }
    dormant.clock = Clock::AwaitingBoard { since: tx.now };
    Ok(())
}

/// Ends the match `id` so that it is not played twice. It is stored as open, yet a button under its result has
/// been pressed, so it must have finished after the backup was taken.
///
/// A button's id can be forged, so this ends only a match that a timeout would make void too.
pub fn end_as_outlived(tx: &mut MatchTx, id: MatchId) -> Result<()> {
    let mut outlived = tx.load(id)?;
    if outlived.is_dormant() || outlived.may_lack_a_player() {
        outlived.close(CloseReason::Interrupted, tx.now);
    }
    tx.save(outlived)
}
