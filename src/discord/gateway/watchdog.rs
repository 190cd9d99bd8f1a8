//! Watches one shard's client, and replaces it when its session is over or it has gone deaf.
//!
//! Left alone, serenity reconnects with no pause, starts sessions without counting them, waits for
//! ever for a handshake, and on some closed sockets spins or ends without a word. So a client gets
//! one session and a few resumes, each through a gate on the address that it connects to. A second
//! gate, on the record that it updates after each ack, shows us every ack.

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

/// A resume or an ack waits up to so long at its gate.
const POLL_EVERY: Duration = Duration::from_millis(25);
const MAX_STUCK: Duration = Duration::from_secs(3);
/// For a socket to open, and for a resume to finish.
const MAX_HANDSHAKE: Duration = Duration::from_secs(10);
/// In an outage READY can be long in coming, and asking again spends a session.
const MAX_WAIT_FOR_READY: Duration = Duration::from_mins(1);
/// Discord usually asks for a heartbeat every 41 s. After this much silence, we send one of our own.
const MAX_QUIET: Duration = Duration::from_secs(45);
const MAX_SILENCE: Duration = Duration::from_secs(55);
/// So many within `SETTLING_TIME`, each after a longer pause.
const MAX_RESUMES: usize = 3;
const SETTLING_TIME: Duration = Duration::from_mins(1);
const MAX_BACKOFF: Duration = Duration::from_mins(1);

type Runners = HashMap<ShardId, ShardRunnerInfo>;

/// Returns when the bot stops, or with an error that a new client cannot mend.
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

/// Returns why the client has to be replaced.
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
    /// Those within `SETTLING_TIME`.
    resumes: VecDeque<Instant>,
    /// It changes with each ack.
    latency: Option<Duration>,
    /// Any ack that we have yet to see was read after this.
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
        // No clock may run out on this ack before its outage has been noted.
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

    /// Lets through the first connection, and then only resumes.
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
