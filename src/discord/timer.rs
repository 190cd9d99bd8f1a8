//! Runs clocks out, and makes the calls that are due.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::bot::Bot;
use super::gateway::health::{STALL, ShardHealth};
use super::reply::sending;
use crate::app::Event;
use crate::matches::clock::MIN_TIME_TO_MOVE;
use crate::protocol::outage::Scope;

const POLL_EVERY: Duration = Duration::from_millis(100);
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(2);
const CALLS_AT_ONCE: usize = 128;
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
        let slots = Arc::new(Semaphore::new(CALLS_AT_ONCE));
        tokio::join!(
            repeat(|| self.run_out_clocks()),
            repeat(|| self.make_calls(&slots)),
            repeat(async || {
                self.check_awake();
                Ok(())
            }),
        );
    }

    /// Notices that the process was frozen.
    fn check_awake(&self) {
        let last_awake = std::mem::replace(&mut *self.last_awake.lock(), Instant::now());
        if last_awake.elapsed() > STALL {
            self.bot.report_outage(None, last_awake);
        }
    }

    async fn run_out_clocks(&self) -> Result<()> {
        for group in &self.groups {
            let scope = group.scope;
            let next = self
                .bot
                .with_app(move |app, now| Ok((app.next_deadline(scope, now)?, now)));
            let (Some(deadline), now) = next.await? else {
                continue;
            };
            if deadline <= now {
                self.ask_for_news(group, now.since(deadline));
                self.expire(group).await?;
            } else if deadline.since(now) < MIN_TIME_TO_MOVE {
                self.ask_for_signs_of_life(group);
            }
        }
        Ok(())
    }

    /// Ends each turn whose player could have pressed up to its deadline.
    async fn expire(&self, group: &ShardGroup) -> Result<()> {
        let scope = group.scope;
        while let Some(handled_up_to) = self.handled_up_to(group) {
            self.check_awake();
            let expiring = self
                .bot
                .with_app(move |app, now| app.expire(scope, now - handled_up_to.elapsed(), now));
            if !expiring.await? {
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
    fn ask_for_news(&self, group: &ShardGroup, late: Duration) {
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

    /// The groups take turns. After a call has failed, no other is made until the API has answered again.
    /// So an outage does not use up a message's last try, even before the probe has confirmed the outage.
    async fn make_calls(&self, slots: &Arc<Semaphore>) -> Result<()> {
        let mut waiting = VecDeque::from_iter(&self.groups);
        while let Some(group) = waiting.pop_front() {
            // A board is drawn only once it can go, so that its countdown is fresh.
            let slot = slots.clone().acquire_owned().await?;
            self.bot.rest.limits.wait_for_short_queue().await;
            if self.handled_up_to(group).is_none() || !self.bot.rest.health.is_answering() {
                continue;
            }
            let scope = group.scope;
            let next = self.bot.with_app(move |app, now| app.next_call(scope, now));
            if let Some((call, ticket)) = next.await? {
                let bot = self.bot.clone();
                self.bot.spawn(async move {
                    let outcome = sending::make(&bot.rest, &call).await;
                    bot.report(Event::CallEnded(ticket, outcome));
                    drop(slot);
                });
                waiting.push_back(group);
            }
        }
        Ok(())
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
