//! Ends the turns whose time has run out, and makes the calls to Discord that are due.
//!
//! # Why a timeout waits for a heartbeat's ack
//!
//! When a deadline passes, a press that was made in time may still be on its way to the bot, or the
//! connection may have died without the bot knowing yet. Silence therefore does not show that the player
//! failed to move. The timer gets its evidence from a heartbeat: a message that the bot sends on a shard's
//! gateway connection, and that Discord answers with an acknowledgement, or ack. The connection delivers in
//! order, so the ack arrives after every press that the gateway had sent before the heartbeat reached it. The
//! timer ends a turn only when a heartbeat sent at or after the deadline has been acked, and the app has
//! handled the requests that arrived before that ack. Discord's API must also have answered a call sent since
//! the deadline, because players cannot press while the API is down, even though the gateway still acks.
//!
//! For example, a turn's deadline, with any grace that its game allows, is 12:00:30.0. The player presses at
//! 12:00:29.9, but the connection is slow. At 12:00:30.1 the timer sees that the deadline has passed, and has
//! a heartbeat sent and the API probed. The press arrives at 12:00:30.4 and is played as a move. The ack
//! arrives behind it at 12:00:30.5, and by then there is no overdue turn to end. If the player had not
//! pressed, the same ack would show that every press up to 12:00:30.1 had been handled, and with the probe
//! answered the player would forfeit at about 12:00:30.6. If the ack had not come until 12:00:34.0, more than
//! [`STALL`] (3 s) after its heartbeat, the delay would count as an outage: nobody would forfeit, and the clock
//! would stop until the board had been drawn again.
//!
//! A press that is held up inside Discord before it reaches the gateway can still come too late.
//! [`super::gateway::heartbeats`] works out which heartbeat an ack answers, and [`super::gateway::health`] keeps
//! the time up to which a shard's presses have been handled. A game outside servers waits for every shard, since
//! its presses may come on any.
//!
//! # Limits
//!
//! - In the last 10 seconds before a deadline, the timer also tests a shard or the API that has been quiet for 2
//!   seconds. A stall of under 5 seconds, or one that ends earlier, may not count as an outage.
//! - Waiting for an ack can make a timeout up to 4 seconds late, and slow acks add to that. If the gateway acks
//!   only scheduled heartbeats, a timeout waits for those, which can take two minutes.
//! - A lost ack holds timeouts up until 30 seconds after the next scheduled heartbeat, so for up to 72 seconds.
//!   An ack that takes over 30 seconds can pass for lost, and then be counted for a later heartbeat.
//!
//! # The order of calls
//!
//! Calls outside interactions are paced to 40 a second, so after an outage thousands of boards take minutes to
//! draw, and their clocks wait meanwhile. The call that fell due last goes first, so that a new timeout does not
//! wait behind them. No call is made for a shard that is disconnected, or while the API seems to be down, so that
//! the outage does not use up a message's last try.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::bot::Bot;
use super::gateway::health::{STALL, ShardHealth};
use super::logging::match_span;
use super::reply::sending;
use crate::matches::clock::MIN_TIME_TO_MOVE;
use crate::protocol::outage::Scope;

const POLL_EVERY: Duration = Duration::from_millis(100);
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(2);
const CALLS_AT_ONCE: usize = 128;
/// How long a shard or the API may be quiet near a deadline before the timer asks for a heartbeat or a probe.
/// An answer that then takes over 3 seconds counts as an outage. So the timer notices any stall that is
/// longer than the two together, 5 seconds.
const MAX_QUIET: Duration = Duration::from_secs(2);

/// Matches that the timer treats together, and the shards on which their presses may arrive. `scope` selects
/// the matches, such as those in one shard's servers or those outside the bot's servers.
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

    /// Reports an outage if more than [`STALL`] has passed since the last check, which means that the process
    /// was frozen.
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

    /// Ends each overdue turn in `group`, provided that its player could press right up to the deadline and
    /// every press made by then has been handled.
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

    /// Asks for a probe if the API has been quiet for longer than [`MAX_QUIET`], and for a heartbeat on each
    /// shard of `group` that has been quiet for that long. The timer does this shortly before a deadline, so
    /// that an outage during a player's last seconds is noticed even if it is over by the deadline.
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

    /// Asks for the evidence that is still needed to end a turn whose deadline passed `late` ago. That is a
    /// probe, unless the API has answered a call sent since the deadline, and a heartbeat on each shard of
    /// `group` whose presses have not been handled up to the deadline.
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

    /// Returns the time up to which the players in `group` are known to have been able to press, and their
    /// presses have been handled. Returns `None` while the API is down or one of the group's shards is not
    /// connected.
    fn handled_up_to(&self, group: &ShardGroup) -> Option<Instant> {
        let mut earliest = self.bot.rest.health.last_answered()?;
        for shard in &group.shards {
            earliest = earliest.min(shard.handled_up_to()?);
        }
        Some(earliest)
    }

    /// Starts the calls that are due, taking one from each group in turn. Each call holds one of `slots`
    /// until it ends.
    ///
    /// After a call has failed, no other is started until the API has answered again. This keeps an outage
    /// from using up a message's last try, even before the probe has confirmed the outage.
    async fn make_calls(&self, slots: &Arc<Semaphore>) -> Result<()> {
        let mut waiting = VecDeque::from_iter(&self.groups);
        while let Some(group) = waiting.pop_front() {
            // Wait for room before asking the app for a call. The app draws the board when asked, and the
            // board's countdown would go stale in a queue.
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
                    let span = match_span(ticket.match_id());
                    sending::make(&bot, &call, ticket).instrument(span).await;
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
