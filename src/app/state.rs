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
            tx.tables.set_status(Status {
                written: now,
                shards_connected: 0,
                ..last.unwrap_or_default()
            })?;
            tx.tables.forget_wait_for_room()?;
            schedule::follow_clock(tx.tables, now)?;
            events::restart(tx, last.map_or(now, |last| last.written))
        })?;
        Ok(app)
    }

    /// Leaves the database whole in its one file.
    pub fn finish(&self) -> Result<()> {
        self.save_backlog()?;
        self.store.checkpoint()
    }

    /// With these, `/help` names commands as mentions.
    pub fn set_command_ids(&self, ids: CommandIds) {
        self.command_ids.get_or_init(|| ids);
    }

    /// It never blocks, and events are stored in the order of these calls. Report an outage before
    /// giving `expire` any later cutoff.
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

    /// As `with_matches`, for what a power cut may lose.
    pub(super) fn bookkeeping<T>(
        &self,
        now: Time,
        work: impl FnOnce(&mut MatchTx) -> Result<T>,
    ) -> Result<T> {
        // It deals no game, and so leaves the app's own random numbers alone.
        let random = &mut Rng::with_seed(now.0);
        self.store
            .bookkeeping(|tables| work(&mut MatchTx::new(tables, now, random)))
    }
}

pub(super) fn panic_as_error<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("a bug")))
}
