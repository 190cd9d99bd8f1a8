//! Which servers have the bot, and deleting what has been kept long enough.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::state::App;
use crate::protocol::ids::ServerId;
use crate::protocol::time::Time;
use crate::store::Status;

const SWEEP_EVERY: Duration = Duration::from_hours(1);

impl App {
    /// Call it every few seconds. The time from the last call to the next start counts as downtime.
    pub fn note_status(&self, status: Status) -> Result<()> {
        self.store.transaction(|tables| tables.set_status(status))
    }

    /// Completes an erasure that a reader of the database held up.
    pub fn finish_erasing(&self) -> Result<()> {
        self.store.finish_checkpoint()
    }

    /// Call it only once every server that has the bot has been noted.
    pub fn sweep_if_due(&self, now: Time) -> Result<()> {
        let mut last_sweep = self.last_sweep.lock();
        if last_sweep.is_some_and(|last| (last..last + SWEEP_EVERY).contains(&now)) {
            return Ok(());
        }
        *last_sweep = Some(now);
        self.store.transaction(|tables| tables.sweep(now))
    }

    /// Of the servers that `covers` picks out, the bot is in those `present` and no others.
    pub fn note_servers(
        &self,
        present: &HashSet<ServerId>,
        covers: impl Fn(ServerId) -> bool,
        now: Time,
    ) -> Result<()> {
        self.store.transaction(|tables| {
            let mut gone =
                tables.present_servers()?.into_iter().filter(|server| covers(*server) && !present.contains(server));
            gone.try_for_each(|server| tables.note_server_removed(server, now))?;
            present.iter().try_for_each(|&server| tables.note_server_present(server))
        })
    }

    pub fn note_server_joined(&self, server: ServerId) -> Result<()> {
        self.store.transaction(|tables| tables.note_server_present(server))
    }

    pub fn note_server_left(&self, server: ServerId, now: Time) -> Result<()> {
        self.store.transaction(|tables| tables.note_server_removed(server, now))
    }
}
