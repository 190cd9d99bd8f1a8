//! What is due while nobody presses anything.

use std::time::Duration;

use anyhow::Result;

use super::state::{App, panic_as_error};
use crate::matches::state::Match;
use crate::matches::tx::MatchTx;
use crate::matches::unattended;
use crate::protocol::address::Address;
use crate::protocol::ids::MatchId;
use crate::protocol::message::Message;
use crate::protocol::outage::{Outage, Scope};
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;
use crate::store::Unavailable;

/// How long a player takes to try a move again that the database has failed.
const TIME_TO_RETRY: Duration = Duration::from_secs(3);

/// A board that the timer wants edited. The app wants a receipt for it.
/// If its message pings anyone, it is to be posted anew where the bot may.
pub struct BoardEdit {
    pub address: Address,
    pub board: BoardVersion,
    pub message: Message,
    /// A notice that has served its purpose, to be deleted.
    pub spent_notice: Option<Address>,
}

impl App {
    /// Everything that is due, for a front end with no network in between.
    pub fn tick(&self, now: Time) -> Result<Option<BoardEdit>> {
        self.sweep_if_due(now)?;
        if let Some(edit) = self.expire(Scope::All, now, now)? {
            return Ok(Some(edit));
        }
        self.resend(Scope::All, now)
    }

    pub fn next_deadline(&self, scope: Scope, now: Time) -> Result<Option<Time>> {
        self.catch_up(now)?;
        let next = self
            .store
            .transaction(|tables| tables.next_deadline(scope))?;
        Ok(next.map(|next| next.at))
    }

    /// Runs out the next clock whose deadline is no later than `cutoff`, the time up to which every
    /// press has been handled. `None` once there is no more.
    pub fn expire(&self, scope: Scope, cutoff: Time, now: Time) -> Result<Option<BoardEdit>> {
        self.catch_up(now)?;
        loop {
            let next = self
                .store
                .transaction(|tables| tables.next_deadline(scope))?;
            let Some(due) = next.filter(|next| next.at <= cutoff) else {
                return Ok(None);
            };
            let edit = self.settle(due.id, now, |tx| unattended::expire(tx, due.id, cutoff))?;
            if edit.is_some() {
                return Ok(edit);
            }
        }
    }

    /// The next board that is due to be sent again. `None` once there is no more.
    pub fn resend(&self, scope: Scope, now: Time) -> Result<Option<BoardEdit>> {
        self.catch_up(now)?;
        loop {
            let next = self.store.transaction(|tables| tables.next_edit(scope))?;
            let Some(due) = next.filter(|next| next.at <= now) else {
                return Ok(None);
            };
            let edit = self.settle(due.id, now, |tx| unattended::resend(tx, due.id))?;
            if edit.is_some() {
                return Ok(edit);
            }
        }
    }

    /// The host's clock has been set from `old` to `now`.
    pub fn rebase(&self, old: Time, now: Time) -> Result<()> {
        self.catch_up(old)?;
        self.with_matches(now, |tx| {
            tx.tables.rebase_outages(old, now)?;
            unattended::change_clocks(tx, |live| live.rebase(old, now))
        })
    }

    /// Writes what has been noted in memory.
    fn catch_up(&self, now: Time) -> Result<()> {
        if let Some(failed_ago) = self.store.take_failure() {
            self.note_outage(Outage {
                shard: None,
                began: now - failed_ago - TIME_TO_RETRY,
                ended: now,
            });
        }
        self.save_backlog()
    }

    /// One transaction for each match. One that fails is quarantined, so that it holds up no other.
    fn settle(
        &self,
        id: MatchId,
        now: Time,
        work: impl FnOnce(&mut MatchTx) -> Result<Option<Match>>,
    ) -> Result<Option<BoardEdit>> {
        let settled = panic_as_error(|| match self.with_matches(now, work)? {
            Some(changed) => Ok(Some(self.board_edit(&changed, now)?)),
            None => Ok(None),
        });
        if let Err(error) = &settled
            && !error.is::<Unavailable>()
        {
            tracing::error!("Quarantining {id:?}: {error:#}");
            self.store
                .transaction(|tables| tables.quarantine_match(id, now))?;
            return Ok(None);
        }
        settled
    }

    fn board_edit(&self, shown: &Match, now: Time) -> Result<BoardEdit> {
        let mut address = shown.location.address(shown.place, now);
        if let Some(server) = shown.place.server() {
            let lacks_bot = self.store.transaction(|tables| tables.lacks_bot(server))?;
            // Each refused call counts towards a ban of the bot's address.
            if lacks_bot {
                address.message_id = None;
            }
        }
        let mut message = shown.render()?;
        message.pings = shown.pings();
        Ok(BoardEdit {
            address,
            board: shown.board_version(),
            message,
            spent_notice: shown.spent_notice(now),
        })
    }
}
