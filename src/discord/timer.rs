//! Runs clocks out and sends boards again. Each has its own loop, so that no timeout waits for a backlog.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::bot::Bot;
use super::health::ShardHealth;
use crate::app::{App, BoardEdit};
use crate::matches::{BRIEF_OUTAGE, MIN_TIME_TO_MOVE};
use crate::protocol::outage::Scope;
use crate::protocol::time::Time;

const POLL_EVERY: Duration = Duration::from_millis(100);
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(2);
/// For each of the two loops.
const EDITS_AT_ONCE: usize = 32;
/// How long a shard may be quiet close to a deadline. With the wait for the ack, a stall of 5 s is noticed.
const MAX_QUIET: Duration = Duration::from_secs(2);
/// How long the API may go unheard while a clock runs. Close to a deadline it is `BRIEF_OUTAGE`.
const API_CHECK_EVERY: Duration = Duration::from_secs(30);

/// Matches, and the shards on which their presses may come.
struct Lane {
    scope: Scope,
    shards: Vec<Arc<ShardHealth>>,
}

pub struct Timer {
    bot: Arc<Bot>,
    lanes: Vec<Lane>,
    last_awake: Mutex<Instant>,
}

impl Timer {
    pub fn new(bot: Arc<Bot>, shards: &[Arc<ShardHealth>]) -> Self {
        let own = shards.iter().map(|health| Lane { scope: Scope::Shard(health.shard), shards: vec![health.clone()] });
        let lanes = match shards {
            [_] => vec![Lane { scope: Scope::All, shards: shards.into() }],
            _ => own.chain([Lane { scope: Scope::OutsideServers, shards: shards.into() }]).collect(),
        };
        Self { bot, lanes, last_awake: Instant::now().into() }
    }

    pub async fn run(self) {
        let [timeouts, backlog] = [(); 2].map(|()| Arc::new(Semaphore::new(EDITS_AT_ONCE)));
        tokio::join!(
            repeat(|| self.run_out_clocks(&timeouts)),
            repeat(|| self.resend_boards(&backlog)),
            repeat(async || {
                self.note_awake();
                Ok(())
            }),
        );
    }

    /// Notices that the process was frozen.
    fn note_awake(&self) {
        let last_awake = std::mem::replace(&mut *self.last_awake.lock(), Instant::now());
        if last_awake.elapsed() > BRIEF_OUTAGE {
            self.bot.note_outage(None, last_awake);
        }
    }

    async fn run_out_clocks(&self, slots: &Arc<Semaphore>) -> Result<()> {
        for lane in &self.lanes {
            let scope = lane.scope;
            let next = self.bot.with_app(move |app, now| {
                Ok(app.next_deadline(scope, now)?.map(|due| (due.since(now), now.since(due))))
            });
            let Some((early, late)) = next.await? else { continue };
            self.ask_for_evidence(lane, early, late);
            while early.is_zero()
                && let Some(heard_until) = self.heard_until(lane)
            {
                self.note_awake();
                if !self.send(slots, move |app, now| app.expire(scope, now - heard_until.elapsed(), now)).await? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Asks whichever source has been quiet for too long, given how far off or past the next deadline is.
    fn ask_for_evidence(&self, lane: &Lane, early: Duration, late: Duration) {
        let is_older = |heard: Option<Instant>, age| heard.is_none_or(|heard| heard.elapsed() > age);
        let is_close = early < MIN_TIME_TO_MOVE;
        let max_age = if early.is_zero() {
            late
        } else if is_close {
            BRIEF_OUTAGE
        } else {
            API_CHECK_EVERY
        };
        if is_older(self.bot.rest.health.heard_until(), max_age) {
            self.bot.rest.health.wants_probe.notify_waiters();
        }
        for shard in lane.shards.iter().filter(|_| is_close) {
            // Before the deadline any frame will do, as it shows that the connection lives.
            let is_wanted = if early.is_zero() {
                is_older(shard.heard_until(), late)
            } else {
                shard.last_heard().elapsed() > MAX_QUIET
            };
            if is_wanted {
                shard.ask_for_heartbeat();
            }
        }
    }

    /// Up to when this lane's players could press and were heard. `None` in an outage.
    fn heard_until(&self, lane: &Lane) -> Option<Instant> {
        lane.shards.iter().map(|shard| shard.heard_until()).chain([self.bot.rest.health.heard_until()]).min()?
    }

    /// The lanes take turns. In an outage nothing is sent, so no board uses up its attempts.
    async fn resend_boards(&self, slots: &Arc<Semaphore>) -> Result<()> {
        let mut has_more = true;
        while std::mem::take(&mut has_more) {
            for lane in &self.lanes {
                let scope = lane.scope;
                has_more |= self.heard_until(lane).is_some()
                    && self.send(slots, move |app, now| app.resend(scope, now)).await?;
            }
        }
        Ok(())
    }

    /// Sends the edit that `next` gives, if any. It is rendered only once there is a slot for it,
    /// so that its countdown is fresh.
    async fn send(
        &self,
        slots: &Arc<Semaphore>,
        next: impl FnOnce(&App, Time) -> Result<Option<BoardEdit>> + Send + 'static,
    ) -> Result<bool> {
        let slot = slots.clone().acquire_owned().await?;
        let Some(edit) = self.bot.with_app(next).await? else { return Ok(false) };
        let bot = self.bot.clone();
        self.bot.spawn(async move {
            bot.deliver(edit).await;
            drop(slot);
        });
        Ok(true)
    }
}

async fn repeat<Round: Future<Output = Result<()>>>(round: impl Fn() -> Round) {
    loop {
        sleep(POLL_EVERY).await;
        if let Err(error) = round().await {
            tracing::error!("{error:#}");
            sleep(WAIT_AFTER_FAILURE).await;
        }
    }
}
