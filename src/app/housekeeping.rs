//! Reporting health, and deleting what has been kept long enough.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::backlog::Event;
use super::state::App;
use crate::protocol::outage::Outage;
use crate::protocol::time::Time;
use crate::store::Status;

const SWEEP_EVERY: Duration = Duration::from_hours(1);
/// The longest that a rewrite of the database may block presses without counting as an outage. A press that
/// is delayed by no more than this is still answered in time, and still counts.
const UNNOTICED_PAUSE: Duration = Duration::from_secs(1);

impl App {
    /// Stores the bot's `status`. Call this every few seconds, because the time from the last healthy
    /// status to the next start counts as downtime. Until this process has heard Discord, the stored `last_heard` stands.
    pub fn save_status(&self, status: Status) -> Result<()> {
        self.store.bookkeeping(|tables| {
            let earlier = tables.status()?.unwrap_or_default();
            let last_heard = status.last_heard.or(earlier.last_heard);
            tables.set_status(Status {
                last_heard,
                ..status
            })
        })
    }

    /// Rewrites the database if that is due, so that no erased data lingers in the file, and moves the
    /// write-ahead log into the main file. Call this a few times a minute.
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

    /// Cuts [`Self::tidy_file`] short, which may otherwise hold the database for longer than a stop may take.
    pub fn stop_tidying(&self) {
        self.store.stop_scrubbing();
    }

    /// Deletes the data that has been kept long enough, at most once in [`SWEEP_EVERY`]. This may take a long
    /// time, but holds up no game. Call it only after every server that has the bot has been reported, or
    /// such a server's data could be deleted.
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
