//! Watches one shard's client, and replaces it when its session is over or it has stopped receiving anything.
//!
//! Left alone, serenity reconnects with no pause, starts sessions without counting them, waits for ever for a
//! handshake, and on some closed sockets spins or ends without reporting it. So each client is allowed one
//! session and a few resumes. The watchdog enforces that with a [`Gate`] on the lock around the gateway's
//! address, which serenity must read each time it connects. A second gate, on the record that serenity
//! updates after each ack, lets the watchdog see every ack.
//!
//! A socket that goes silent is given up after [`MAX_SILENCE`]. Until then it counts as connected, though no clock
//! runs out on it. serenity does not pass on most of the codes with which Discord closes a socket. So after 4010
//! (invalid shard) or 4012 (invalid API version), which no retry can mend, the shard goes on starting sessions.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use serenity::all::{ShardId, ShardRunnerInfo};
use serenity::constants::Opcode;
use tokio::time::{Instant, sleep, timeout};

use super::client::ShardClient;
use super::gate::Gate;
use super::health::Link;
use super::heartbeats::Ack;
use super::sessions::Sessions;
use crate::discord::handler::Handler;

/// How often the watchdog lets serenity through its gates. A resume or an ack therefore waits at its gate for
/// up to this time.
const POLL_EVERY: Duration = Duration::from_millis(25);
const MAX_STUCK: Duration = Duration::from_secs(3);
/// The longest that the watchdog waits for a socket to open, or for a resume to finish.
const MAX_HANDSHAKE: Duration = Duration::from_secs(10);
/// The longest that the watchdog waits for READY, the event that begins a session. It is generous because
/// READY can be slow in an outage, and connecting again uses up one of the day's sessions.
const MAX_WAIT_FOR_READY: Duration = Duration::from_mins(1);
/// How long a shard may be silent before the bot sends an extra heartbeat. Discord usually asks for a
/// heartbeat every 41 s, so a healthy shard hears an ack sooner than this.
const MAX_QUIET: Duration = Duration::from_secs(45);
const MAX_SILENCE: Duration = Duration::from_secs(55);
/// The most resumes that a client may make within [`SETTLING_TIME`]. The pause before a resume grows with each
/// one, and a client that makes more is replaced.
const MAX_RESUMES: usize = 3;
const SETTLING_TIME: Duration = Duration::from_mins(1);
const MAX_BACKOFF: Duration = Duration::from_mins(1);

type Runners = HashMap<ShardId, ShardRunnerInfo>;

/// Keeps the shard of `handler` connected, starting a new client whenever the last one fails. Returns when
/// the bot stops, or with an error that a new client cannot mend.
pub async fn run(handler: Handler, sessions: Arc<Sessions>) -> Result<()> {
    let Handler { bot, health } = &handler;
    let mut backoff = Duration::ZERO;
    loop {
        let permit = sessions.permit(health.shard, &bot.rest);
        let Some(url) = bot.stopping.run_until_cancelled(permit).await else {
            return Ok(());
        };
        let (mut client, address) = ShardClient::start(handler.clone(), url?).await?;
        let watching = watch(&mut client, address, &handler);
        let Some(fault) = bot.stopping.run_until_cancelled(watching).await else {
            client.close().await;
            return Ok(());
        };
        drop(client);
        let lasted = health.end_session();
        let fault = fault?;
        if lasted >= SETTLING_TIME {
            backoff = Duration::ZERO;
        }
        tracing::warn!(
            "Shard {} lost the gateway: {fault}. Connecting again in {backoff:?}",
            health.shard.number()
        );
        bot.stopping.run_until_cancelled(sleep(backoff)).await;
        backoff = (2 * backoff).clamp(Duration::from_secs(1), MAX_BACKOFF);
    }
}

/// Watches `client` until it has to be replaced, and returns the reason, for the log.
async fn watch(
    client: &mut ShardClient,
    mut address: Gate<String>,
    handler: &Handler,
) -> Result<&'static str> {
    let mut runners = Gate::close(client.manager.runners.clone()).await;
    let mut watch = Watch::new(handler);
    loop {
        if let Ok(error) = timeout(POLL_EVERY, client.fatal_error()).await {
            return Err(error);
        }
        let round = async {
            let runners = watch.read_acks(runners, client).await?;
            if let Some(runner) = runners.values().next() {
                client.messenger = Some(runner.runner_tx.clone());
            }
            let address = watch.let_connect(address, &runners, client).await?;
            anyhow::Ok((runners, address))
        };
        let Ok(gates) = timeout(MAX_STUCK, round).await else {
            return Ok("its client is stuck");
        };
        (runners, address) = gates?;
        if let Some(fault) = watch.fault(client, &runners) {
            client.keep_closed(address);
            return Ok(fault);
        }
        send_heartbeat_if_wanted(client, handler);
    }
}

struct Watch<'a> {
    handler: &'a Handler,
    began: Instant,
    has_dialled: bool,
    /// When each resume within the last [`SETTLING_TIME`] began, oldest first.
    resumes: VecDeque<Instant>,
    /// The latency that serenity last recorded. It changes with each ack, which is how the watchdog notices
    /// one.
    latency: Option<Duration>,
    /// When the watchdog last looked for an ack. If the next look finds a new ack, serenity must have read it
    /// after this time.
    last_look: Instant,
}

impl<'a> Watch<'a> {
    fn new(handler: &'a Handler) -> Self {
        Self {
            handler,
            began: Instant::now(),
            has_dialled: false,
            resumes: VecDeque::new(),
            latency: None,
            last_look: Instant::now(),
        }
    }

    async fn read_acks(
        &mut self,
        runners: Gate<Runners>,
        client: &ShardClient,
    ) -> Result<Gate<Runners>> {
        let earliest = std::mem::replace(&mut self.last_look, Instant::now());
        let (runners, _) = client.let_through(runners).await?;
        let latency = runners.values().next().and_then(|runner| runner.latency);
        let previous = std::mem::replace(&mut self.latency, latency);
        if let Some(latency) = latency
            && previous != Some(latency)
        {
            let read = earliest..Instant::now();
            self.take_ack(&Ack { read, latency });
        }
        Ok(runners)
    }

    fn take_ack(&self, ack: &Ack) {
        let Handler { bot, health } = self.handler;
        // Count as a request in flight, so that the timer cannot end a turn on the strength of this ack
        // before any outage that the ack reveals has been reported.
        let _in_flight = health.track_request();
        if let Some(since) = health.take_ack(ack) {
            let shard = health.shard;
            tracing::warn!(
                "Shard {} was held up for {:.0?}",
                shard.number(),
                since.elapsed()
            );
            bot.report_outage(Some(shard), since);
        }
    }

    /// Lets serenity through the gate on the gateway's `address`, and returns the gate. The first connection
    /// is always allowed. After that only resumes are, with a pause between them.
    async fn let_connect(
        &mut self,
        mut address: Gate<String>,
        runners: &Runners,
        client: &ShardClient,
    ) -> Result<Gate<String>> {
        let health = &self.handler.health;
        if !self.has_dialled {
            (address, self.has_dialled) = client.let_through(address).await?;
            return Ok(address);
        }
        self.resumes
            .retain(|resume| resume.elapsed() < SETTLING_TIME);
        let pause = Duration::from_secs(self.resumes.len() as u64);
        let is_pausing = self
            .resumes
            .back()
            .is_some_and(|last| last.elapsed() < pause);
        if runners.is_empty() || is_pausing {
            return Ok(address);
        }
        if let Some(url) = health.resume_url() {
            *address = url;
        }
        let since = Instant::now();
        let (address, is_resuming) = client.let_through(address).await?;
        if is_resuming {
            health.begin_resume(since);
            self.resumes.push_back(since);
            tracing::info!(
                "Shard {} is not receiving events, and is resuming",
                health.shard.number()
            );
        }
        Ok(address)
    }

    fn fault(&self, client: &ShardClient, runners: &Runners) -> Option<&'static str> {
        let health = &self.handler.health;
        if runners.is_empty() && client.messenger.is_some() {
            return Some("its session has ended");
        }
        if self.resumes.len() > MAX_RESUMES {
            return Some("its resumes do not hold");
        }
        match health.link() {
            Link::Down if runners.is_empty() && self.began.elapsed() > MAX_HANDSHAKE => {
                Some("it cannot connect")
            }
            Link::Down if self.began.elapsed() > MAX_WAIT_FOR_READY => Some("no READY came"),
            Link::Resuming { since } if since.elapsed() > MAX_HANDSHAKE => {
                Some("its resume was not answered")
            }
            Link::Up if health.last_heard().elapsed() > MAX_SILENCE => Some("it has gone silent"),
            Link::Down | Link::Resuming { .. } | Link::Up => None,
        }
    }
}

fn send_heartbeat_if_wanted(client: &ShardClient, handler: &Handler) {
    let health = &handler.health;
    if health.last_heard().elapsed() > MAX_QUIET {
        health.ask_for_heartbeat();
    }
    if let Some(messenger) = &client.messenger
        && let Some(sequence) = health.take_heartbeat()
    {
        let heartbeat = json!({ "op": Opcode::Heartbeat, "d": sequence });
        messenger.websocket_message(heartbeat.to_string().into());
    }
}
