//! What the app holds, and what a front end can tell it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use parking_lot::Mutex;

use super::backlog::{Backlog, Event};
use crate::commands::CommandIds;
use crate::daily::schedule;
use crate::matches::events;
use crate::matches::tx::MatchTx;
use crate::protocol::time::Time;
use crate::store::{Status, Store};

/// All of the bot's rules, over its database. The app is synchronous, is handed the time, and never calls
/// Discord: it says what to send, and is told how that ended.
///
/// | a front end calls | in order to |
/// | --- | --- |
/// | [`start`](Self::start), [`set_command_ids`](Self::set_command_ids) | Begin |
/// | [`handle`](Self::handle) | Commit a command or a press, and learn how to answer it |
/// | [`callback_for`](Self::callback_for) | Ask again for an answer that had to wait for another call |
/// | [`next_deadline`](Self::next_deadline), [`expire`](Self::expire) | Learn when a clock runs out, and end that turn or give its reminder |
/// | [`next_call`](Self::next_call) | Learn the next post, edit or delete that is due |
/// | [`report`](Self::report) | Say how a call ended, that an outage is over, or that a server or a channel has come or gone |
/// | [`follow_clock`](Self::follow_clock), [`save_status`](Self::save_status), [`tidy_file`](Self::tidy_file), [`sweep_if_due`](Self::sweep_if_due) | Do the chores |
/// | [`stop_tidying`](Self::stop_tidying), [`finish`](Self::finish) | Stop |
pub struct App {
    pub(super) store: Arc<Store>,
    pub(super) random: Mutex<Rng>,
    pub(super) last_sweep: Mutex<Option<Time>>,
    pub(super) backlog: Backlog,
    pub(super) command_ids: OnceLock<CommandIds>,
}

impl App {
    pub fn start(store: Store, random: Rng, now: Time) -> Result<Self> {
        let app = Self {
            store: store.into(),
            random: random.into(),
            last_sweep: Mutex::default(),
            backlog: Backlog::default(),
            command_ids: OnceLock::new(),
        };
        app.with_matches(now, |tx| {
            let last = tx.tables.status()?;
            // An outage is reported only when it ends. So if the bot was stopped during one, the downtime
            // counts from before that outage.
            let last_healthy = tx.tables.last_healthy()?;
            tx.tables.set_status(Status {
                written: now,
                shards_connected: 0,
                is_api_up: false,
                ..last.unwrap_or_default()
            })?;
            tx.tables.forget_wait_for_room()?;
            schedule::follow_clock(tx.tables, now)?;
            events::restart(tx, last_healthy.unwrap_or(now))
        })?;
        Ok(app)
    }

    /// Saves the backlog and moves the write-ahead log into the database's main file. Call this before
    /// exiting.
    pub fn finish(&self) -> Result<()> {
        self.save_backlog()?;
        self.store.checkpoint()
    }

    /// Sets the ids that Discord has given to the commands, so that `/help` can name commands as mentions.
    pub fn set_command_ids(&self, ids: CommandIds) {
        self.command_ids.get_or_init(|| ids);
    }

    /// Adds `event` to the backlog. This never blocks, and events are stored in the order in which they are
    /// reported. Report an outage before calling `expire` with any cutoff later than its start, or a player
    /// could lose on time because of it.
    pub fn report(&self, event: Event, now: Time) {
        self.backlog.add(event, now);
    }

    pub(super) fn save_backlog(&self) -> Result<()> {
        self.backlog.save(|events| {
            panic_as_error(|| {
                self.bookkeeping(Time::default(), |tx| {
                    for (event, at) in events {
                        tx.now = *at;
                        event.apply(tx)?;
                    }
                    Ok(())
                })
            })
        })
    }

    /// Runs `work` in one transaction, which is on the disk when this returns.
    pub(super) fn with_matches<T>(
        &self,
        now: Time,
        work: impl FnOnce(&mut MatchTx) -> Result<T>,
    ) -> Result<T> {
        let random = &mut self.random.lock().fork();
        self.store
            .transaction(|tables| work(&mut MatchTx::new(tables, now, random)))
    }

    /// Runs `work` in one transaction, without waiting for the disk. Use this in place of [`Self::with_matches`] for
    /// changes that may safely be lost in a power cut.
    pub(super) fn bookkeeping<T>(
        &self,
        now: Time,
        work: impl FnOnce(&mut MatchTx) -> Result<T>,
    ) -> Result<T> {
        // Bookkeeping deals no game, so it gets a throwaway generator and does not advance the app's own.
        let random = &mut Rng::with_seed(now.0);
        self.store
            .bookkeeping(|tables| work(&mut MatchTx::new(tables, now, random)))
    }
}

pub(super) fn panic_as_error<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("a bug")))
}
