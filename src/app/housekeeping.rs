//! Reporting health, and deleting what has been kept long enough.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::backlog::Event;
use super::state::App;
use crate::protocol::outage::Outage;
use crate::protocol::time::Time;
use crate::store::Status;

const SWEEP_EVERY: Duration = Duration::from_hours(1);
/// A press that is held up for so long is still answered, and still counts.
const UNNOTICED_PAUSE: Duration = Duration::from_secs(1);

impl App {
    /// Call it every few seconds. The time from the last call to the next start counts as downtime.
    pub fn save_status(&self, status: Status) -> Result<()> {
        self.store.bookkeeping(|tables| tables.set_status(status))
    }

    /// Call it a few times a minute. It keeps the database's main file whole, and free of what was erased.
    pub fn tidy_file(&self, now: Time) -> Result<()> {
        let began = Instant::now();
        self.store.scrub_if_due(now, || {
            if began.elapsed() > UNNOTICED_PAUSE {
                let outage = Outage {
                    shard: None,
                    began: now,
                };
                self.report(Event::OutageEnded(outage), now + began.elapsed());
            }
        })?;
        self.store.checkpoint()
    }

    /// Cuts `tidy_file` short, which may otherwise hold the database for longer than a stop may take.
    pub fn stop_tidying(&self) {
        self.store.stop_scrubbing();
    }

    /// Call it only once every server that has the bot has been noted. It may take long, but holds up no game.
    pub fn sweep_if_due(&self, now: Time) -> Result<()> {
        let mut last_sweep = self.last_sweep.lock();
        let is_recent = |last: Time| last <= now && now < last + SWEEP_EVERY;
        if last_sweep.is_some_and(is_recent) {
            return Ok(());
        }
        *last_sweep = Some(now);
        self.save_backlog()?;
        self.store.sweep(now)
    }
}
