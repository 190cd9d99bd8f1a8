//! What is due while nobody presses anything.

use std::time::Duration;

use anyhow::Result;

use super::state::{App, panic_as_error};
use crate::matches::location::Address;
use crate::matches::state::Match;
use crate::matches::tx::MatchTx;
use crate::matches::unattended;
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
}

impl App {
    /// Everything that is due, for a front end with no network in between.
    pub fn tick(&self, now: Time) -> Result<Option<BoardEdit>> {
        self.finish_erasing()?;
        self.sweep_if_due(now)?;
        self.expire(Scope::All, now, now)?
            .map_or_else(|| self.resend(Scope::All, now), |edit| Ok(Some(edit)))
    }

    pub fn next_deadline(&self, scope: Scope, now: Time) -> Result<Option<Time>> {
        self.catch_up(now)?;
        Ok(self
            .store
            .transaction(|tables| tables.next_deadline(scope))?
            .map(|(_, deadline)| deadline))
    }

    /// Runs out the next clock that was due by `cutoff`, up to when presses are taken to have
    /// come in. `None` once there is no more.
    pub fn expire(&self, scope: Scope, cutoff: Time, now: Time) -> Result<Option<BoardEdit>> {
        self.catch_up(now)?;
        while let Some((id, _)) = self
            .store
            .transaction(|tables| tables.next_deadline(scope))?
            .filter(|&(_, due)| due <= cutoff)
        {
            if let Some(edit) = self.settle(id, now, |tx| unattended::expire(tx, id, cutoff))? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    /// The next board that is due to be sent again. `None` once there is no more.
    pub fn resend(&self, scope: Scope, now: Time) -> Result<Option<BoardEdit>> {
        self.catch_up(now)?;
        while let Some((id, _)) = self
            .store
            .transaction(|tables| tables.next_edit(scope))?
            .filter(|&(_, due)| due <= now)
        {
            if let Some(edit) = self.settle(id, now, |tx| unattended::resend(tx, id))? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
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
        let attempt = || {
            let Some(due) = self.with_matches(now, work)? else {
                return Ok(None);
            };
            let (mut address, board) = (due.location.address(due.place, now), due.board_version());
            // Each refused call counts towards a ban of the bot's address.
            if let Some(server) = due.place.server()
                && self.store.transaction(|tables| tables.lacks_bot(server))?
            {
                address.message_id = None;
            }
            Ok(Some(BoardEdit {
                address,
                board,
                message: Message {
                    pings: due.pings(),
                    ..due.render()?
                },
            }))
        };
        match panic_as_error(attempt) {
            Err(error) if !error.is::<Unavailable>() => {
                tracing::error!("Quarantining {id:?}: {error:#}");
                self.store
                    .transaction(|tables| tables.quarantine_match(id, now))
                    .map(|()| None)
            }
            settled => settled,
        }
    }
}
