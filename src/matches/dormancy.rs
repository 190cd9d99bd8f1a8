//! What a restore does to the matches that were open when the backup was taken.
//!
//! Such a match may have gone on since, or ended, and any of its messages may now be its true result. So it
//! lies dormant: it knows of no message, makes no call, and keeps nobody from another game. A player wakes it
//! by pressing its board or with `/board`, and it then goes on from the backup's position, as after a long
//! outage. If nobody does, it ends void.

use std::time::Duration;

use anyhow::{Result, bail};
use fastrand::Rng;

use super::clock::Clock;
use super::delivery::Delivery;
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

    /// Gives the players the whole time, counted from `now`, in which to wake this match.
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

/// Makes every open match dormant. Call this on a backup that is being restored.
pub fn make_all_dormant(tx: &mut MatchTx) -> Result<()> {
    for id in tx.tables.active_matches()? {
        if let Some(mut open) = tx.find_or_quarantine(id)?
            && open.ended().is_none()
        {
            open.fall_dormant(tx.now, tx.random);
            tx.save(open)?;
        }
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
    // Boards in the channel may carry any version that the match reached after the backup. A version goes up
    // by far less than one a millisecond, so the time is higher than all of them, also on a second restore.
    dormant.version = tx.now.0.max(dormant.version + 1);
    dormant.terms_version = dormant.version;
    if let Phase::Playing { turn, .. } = &mut dormant.phase {
        turn.version = dormant.version;
        turn.reminder = Reminder::Pending;
    }
    dormant.clock = Clock::AwaitingBoard { since: tx.now };
    Ok(())
}

/// Ends the match `id`, which is stored as open although a button under its result has been pressed. So it
/// ended after the backup that has been restored, and must not be played a second time.
pub fn end_as_outlived(tx: &mut MatchTx, id: MatchId) -> Result<()> {
    let mut outlived = tx.load(id)?;
    if outlived.ended().is_none() {
        outlived.close(CloseReason::Interrupted, tx.now);
    }
    tx.save(outlived)
}
