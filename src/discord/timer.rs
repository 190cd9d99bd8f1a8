//! Runs clocks out and sends boards again. Each has its own loop, so that no timeout waits for a backlog.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::bot::Bot;
use super::gateway::health::{STALL, ShardHealth};
use crate::app::{App, BoardEdit};
use crate::matches::clock::MIN_TIME_TO_MOVE;
use crate::protocol::outage::Scope;
use crate::protocol::time::Time;

const POLL_EVERY: Duration = Duration::from_millis(100);
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(2);
/// For each of the two loops.
const EDITS_AT_ONCE: usize = 32;
/// How long a shard or the API may be quiet near a deadline. With the wait for the answer, a stall of 5 s is noticed.
const MAX_QUIET: Duration = Duration::from_secs(2);

/// Matches, and the shards on which their presses may come.
struct ShardGroup {
    scope: Scope,
    shards: Vec<Arc<ShardHealth>>,
}

impl ShardGroup {
    fn all(shards: &[Arc<ShardHealth>]) -> Vec<Self> {
        let on_every_shard = |scope| Self {
            scope,
            shards: shards.into(),
        };
        if shards.len() == 1 {
            return vec![on_every_shard(Scope::All)];
        }
        let mut groups = Vec::new();
        for health in shards {
            groups.push(Self {
                scope: Scope::Shard(health.shard),
                shards: vec![health.clone()],
            });
        }
        groups.push(on_every_shard(Scope::OutsideServers));
        groups
    }
}

/// Whether the app had a board to send.
#[derive(PartialEq)]
enum Sent {
    Board,
    Nothing,
}

pub struct Timer {
    bot: Arc<Bot>,
    groups: Vec<ShardGroup>,
    last_awake: Mutex<Instant>,
}

impl Timer {
    pub fn new(bot: Arc<Bot>, shards: &[Arc<ShardHealth>]) -> Self {
        Self {
            bot,
            groups: ShardGroup::all(shards),
            last_awake: Instant::now().into(),
        }
    }

    pub async fn run(self) {
        let timeouts = Arc::new(Semaphore::new(EDITS_AT_ONCE));
        let backlog = Arc::new(Semaphore::new(EDITS_AT_ONCE));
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
        if last_awake.elapsed() > STALL {
            self.bot.note_outage(None, last_awake);
        }
    }

    async fn run_out_clocks(&self, slots: &Arc<Semaphore>) -> Result<()> {
        for group in &self.groups {
            let scope = group.scope;
            let next = self
                .bot
                .with_app(move |app, now| Ok((app.next_deadline(scope, now)?, now)));
            let (Some(deadline), now) = next.await? else {
                continue;
            };
            if deadline <= now {
                self.ask_for_evidence(group, now.since(deadline));
                self.send_timeouts(group, slots).await?;
            } else if deadline.since(now) < MIN_TIME_TO_MOVE {
                self.ask_for_signs_of_life(group);
            }
        }
        Ok(())
    }

    /// Ends each turn whose deadline the evidence has passed.
    async fn send_timeouts(&self, group: &ShardGroup, slots: &Arc<Semaphore>) -> Result<()> {
        let scope = group.scope;
        while let Some(handled_up_to) = self.handled_up_to(group) {
            self.note_awake();
            let expire = move |app: &App, now| {
                let cutoff = now - handled_up_to.elapsed();
                app.expire(scope, cutoff, now)
            };
            let sent = self.send(slots, expire).await?;
            if sent == Sent::Nothing {
                break;
            }
        }
        Ok(())
    }

    /// Near a deadline, finds any outage that takes a player's last seconds.
    fn ask_for_signs_of_life(&self, group: &ShardGroup) {
        let api = &self.bot.rest.health;
        if is_older(api.last_answered(), MAX_QUIET) {
            api.ask_for_probe();
        }
        for shard in &group.shards {
            if shard.last_heard().elapsed() > MAX_QUIET {
                shard.ask_for_heartbeat();
            }
        }
    }

    /// Asks each source that has not been heard since a deadline that passed so long ago.
    fn ask_for_evidence(&self, group: &ShardGroup, late: Duration) {
        let api = &self.bot.rest.health;
        if is_older(api.last_answered(), late) {
            api.ask_for_probe();
        }
        for shard in &group.shards {
            if is_older(shard.handled_up_to(), late) {
                shard.ask_for_heartbeat();
            }
        }
    }

    /// Up to when this group's players could press, and their presses have been handled. `None` in an outage.
    fn handled_up_to(&self, group: &ShardGroup) -> Option<Instant> {
        let mut earliest = self.bot.rest.health.last_answered()?;
        for shard in &group.shards {
            earliest = earliest.min(shard.handled_up_to()?);
        }
        Some(earliest)
    }

    /// The groups take turns. In an outage nothing is sent, so no board uses up its attempts.
    async fn resend_boards(&self, slots: &Arc<Semaphore>) -> Result<()> {
        loop {
            let mut this_round = Sent::Nothing;
            for group in &self.groups {
                if self.handled_up_to(group).is_none() {
                    continue;
                }
                let scope = group.scope;
                let resend = move |app: &App, now| app.resend(scope, now);
                let sent = self.send(slots, resend).await?;
                if sent == Sent::Board {
                    this_round = Sent::Board;
                }
            }
            if this_round == Sent::Nothing {
                return Ok(());
            }
        }
    }

    /// Sends the edit that `next` gives, if any. It is rendered only once there is a slot for it,
    /// so that its countdown is fresh.
    async fn send(
        &self,
        slots: &Arc<Semaphore>,
        next: impl FnOnce(&App, Time) -> Result<Option<BoardEdit>> + Send + 'static,
    ) -> Result<Sent> {
        let slot = slots.clone().acquire_owned().await?;
        let Some(edit) = self.bot.with_app(next).await? else {
            return Ok(Sent::Nothing);
        };
        let bot = self.bot.clone();
        self.bot.spawn(async move { bot.deliver(edit, slot).await });
        Ok(Sent::Board)
    }
}

fn is_older(heard: Option<Instant>, age: Duration) -> bool {
    heard.is_none_or(|heard| heard.elapsed() > age)
}

async fn repeat<Round: Future<Output = Result<()>>>(round: impl Fn() -> Round) {
    loop {
        sleep(POLL_EVERY).await;
        let outcome = round().await;
        if let Err(error) = outcome {
            tracing::error!("{error:#}");
            sleep(WAIT_AFTER_FAILURE).await;
        }
    }
}
