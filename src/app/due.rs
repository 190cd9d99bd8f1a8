//! The work that time alone makes due: running out clocks, and the calls for boards and daily posts.

use std::time::Duration;

use anyhow::Result;

use super::backlog::Event;
use super::state::{App, panic_as_error};
use crate::commands::{Ticket, daily_post_buttons};
use crate::daily::schedule;
use crate::matches::calls;
use crate::matches::events;
use crate::protocol::call::ApiCall;
use crate::protocol::ids::MatchId;
use crate::protocol::message::Message;
use crate::protocol::outage::{Outage, Scope};
use crate::protocol::time::Time;
use crate::store::Unavailable;

/// The time that a player is assumed to need to press again after the database has failed their move. An
/// outage of the database is dated back by this, so that the player gets that time too.
const TIME_TO_RETRY: Duration = Duration::from_secs(3);

impl App {
    pub fn next_deadline(&self, scope: Scope, now: Time) -> Result<Option<Time>> {
        self.catch_up(now)?;
        let next = self
            .store
            .bookkeeping(|tables| tables.next_deadline(scope))?;
        Ok(next.map(|next| next.at))
    }

    /// Runs out one clock, or gives one reminder, that was due no later than `cutoff`, the time up to which
    /// every press has been handled. Returns whether there was one.
    pub fn expire(&self, scope: Scope, cutoff: Time, now: Time) -> Result<bool> {
        self.catch_up(now)?;
        let next = self
            .store
            .bookkeeping(|tables| tables.next_deadline(scope))?;
        let Some(due) = next.filter(|next| next.at <= cutoff) else {
            return Ok(false);
        };
        self.or_quarantine(due.id, now, || {
            self.with_matches(now, |tx| events::expire(tx, due.id, cutoff))
        })?;
        Ok(true)
    }

    /// Begins the next call that is due in `scope`, and returns it with the ticket for reporting its outcome.
    /// This returns no other call for the same match until that outcome is reported. Matches come first, so
    /// that no board waits for the daily posts.
    pub fn next_call(&self, scope: Scope, now: Time) -> Result<Option<(ApiCall, Ticket)>> {
        self.catch_up(now)?;
        while let Some(id) = self
            .store
            .bookkeeping(|tables| tables.latest_call_due(scope, now))?
        {
            let call = self.or_quarantine(id, now, || {
                let begun = self.bookkeeping(now, |tx| calls::begin_next(tx, id))?;
                begun.map(|begun| begun.into_call()).transpose()
            })?;
            if let Some((call, ticket)) = call {
                return Ok(Some((call, Ticket::Match(ticket))));
            }
        }
        self.next_daily_post(scope, now)
    }

    fn next_daily_post(&self, scope: Scope, now: Time) -> Result<Option<(ApiCall, Ticket)>> {
        while let Some(server) = self
            .store
            .bookkeeping(|tables| tables.earliest_daily_post_due(scope, now))?
        {
            // The try must be on the disk before the call is made, or a power cut could double the post.
            let begun = self
                .store
                .transaction(|tables| schedule::begin(tables, server, now))?;
            if let Some(begun) = begun {
                let buttons = daily_post_buttons(begun.day, begun.language);
                let post = Message::public(begun.text).with_buttons(buttons);
                let call = ApiCall::Send(begun.target, post);
                return Ok(Some((call, Ticket::DailyPost(begun.ticket))));
            }
        }
        Ok(None)
    }

    /// Adjusts the matches and the daily posts after the host's clock has been set from `old` to `now`.
    pub fn follow_clock(&self, old: Time, now: Time) -> Result<()> {
        self.catch_up(old)?;
        self.with_matches(now, |tx| {
            schedule::follow_clock(tx.tables, now)?;
            events::restart(tx, old)
        })
    }

    /// Stores the backlog, and counts the time for which the database has been failing as an outage.
    fn catch_up(&self, now: Time) -> Result<()> {
        // While the database is still failing, the `?` here returns early. So one spell of failure adds only
        // one outage to the backlog.
        self.save_backlog()?;
        if let Some(failed_ago) = self.store.take_failure() {
            let began = now - failed_ago - TIME_TO_RETRY;
            self.report(Event::OutageEnded(Outage { shard: None, began }), now);
        }
        self.save_backlog()
    }

    /// Runs `work` for the match `id`. If `work` fails or panics, the match is quarantined so that it holds
    /// up no other, and the default value is returned. An unavailable database is returned as an error
    /// instead.
    fn or_quarantine<T: Default>(
        &self,
        id: MatchId,
        now: Time,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        match panic_as_error(work) {
            Err(error) if !error.is::<Unavailable>() => {
                tracing::error!("Quarantining {id:?}: {error:#}");
                self.store
                    .transaction(|tables| tables.quarantine_match(id, now))?;
                Ok(T::default())
            }
            outcome => outcome,
        }
    }
}
