//! The events that a front end has reported to the app, kept in order until they are in the database.
//!
//! Adding an event never blocks. Many events are saved in one transaction, since a transaction for the end of
//! each call would double the cost of a move. It is safe to lose the backlog when the process is killed:
//! calls whose outcomes were lost are made again, the downtime counts as an outage that covers any lost ones,
//! and the next gateway session lists the bot's servers afresh.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;
use parking_lot::Mutex;

use crate::commands::Ticket;
use crate::daily::schedule;
use crate::matches::calls;
use crate::matches::events;
use crate::matches::tx::MatchTx;
use crate::protocol::call::Outcome;
use crate::protocol::ids::{ChannelId, MatchId, ServerId};
use crate::protocol::outage::{Outage, Shard};
use crate::protocol::time::Time;
use crate::store::Unavailable;

#[derive(Clone)]
pub enum Event {
    CallEnded(Ticket, Outcome),
    OutageEnded(Outage),
    Membership(Membership),
}

/// News of which servers have the bot, and of their channels.
#[derive(Clone)]
pub enum Membership {
    Joined(ServerId),
    Left(ServerId),
    /// A channel or a thread has been deleted.
    ChannelDeleted(ServerId, ChannelId),
    ThreadLocked(ServerId, ChannelId),
    /// The full list of the servers on `shard` that have the bot. It has left any other server on that shard.
    Listed {
        shard: Shard,
        servers: HashSet<ServerId>,
    },
}

#[derive(Default)]
pub struct Backlog {
    events: Mutex<VecDeque<(Event, Time)>>,
    /// Held by whoever is saving, so that no event is saved twice or out of order.
    saving: Mutex<()>,
}

impl Backlog {
    pub fn add(&self, event: Event, now: Time) {
        self.events.lock().push_back((event, now));
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.events.lock().len()
    }

    pub fn has_ended_call_for(&self, id: MatchId) -> bool {
        let is_its = |(event, _): &(Event, Time)| matches!(event, Event::CallEnded(ticket, _) if ticket.match_id() == Some(id));
        self.events.lock().iter().any(is_its)
    }

    /// Stores the waiting events by passing them to `save`, which must store its argument in one transaction.
    /// If the database is unavailable, the events stay for the next call. An event that fails for any other
    /// reason is logged and dropped.
    pub fn save(&self, save: impl Fn(&[(Event, Time)]) -> Result<()>) -> Result<()> {
        if self.events.lock().is_empty() {
            return Ok(());
        }
        let _turn = self.saving.lock();
        let events = Vec::from(self.events.lock().clone());
        match save(&events) {
            Ok(()) => {
                self.events.lock().drain(..events.len());
                return Ok(());
            }
            Err(error) if error.is::<Unavailable>() => return Err(error),
            Err(_) => {}
        }
        // One of the events caused the error. Save them one at a time, so that only the faulty one is lost.
        for event in events.chunks(1) {
            match save(event) {
                Ok(()) => {}
                Err(error) if error.is::<Unavailable>() => return Err(error),
                Err(error) => tracing::error!("{error:#}"),
            }
            self.events.lock().pop_front();
        }
        Ok(())
    }
}

impl Event {
    pub(super) fn apply(&self, tx: &mut MatchTx) -> Result<()> {
        match self {
            Event::CallEnded(Ticket::Match(ticket), outcome) => {
                calls::end(tx, ticket.clone(), *outcome)
            }
            Event::CallEnded(Ticket::DailyPost(ticket), outcome) => {
                schedule::end(tx.tables, *ticket, *outcome, tx.now)
            }
            Event::OutageEnded(outage) => events::interrupt(tx, *outage),
            Event::Membership(change) => change.apply(tx),
        }
    }
}

impl Membership {
    fn apply(&self, tx: &mut MatchTx) -> Result<()> {
        let tables = tx.tables;
        match self {
            Membership::Joined(server) => tables.mark_server_present(*server),
            Membership::Left(server) => leave(tx, *server),
            Membership::ChannelDeleted(server, channel) => {
                schedule::lose_channel(tables, *server, *channel, tx.now)?;
                events::void_matches(tx, *server, Some(*channel))
            }
            Membership::ThreadLocked(server, thread) => {
                events::void_matches(tx, *server, Some(*thread))
            }
            Membership::Listed { shard, servers } => {
                for server in tables.present_servers()? {
                    if shard.serves(server) && !servers.contains(&server) {
                        leave(tx, server)?;
                    }
                }
                for &server in servers {
                    tables.mark_server_present(server)?;
                }
                Ok(())
            }
        }
    }
}

fn leave(tx: &mut MatchTx, server: ServerId) -> Result<()> {
    tx.tables.mark_server_removed(server, tx.now)?;
    schedule::turn_off(tx.tables, server, tx.now)?;
    events::void_matches(tx, server, None)
}
