//! Watches one shard's client, and replaces it when it has gone deaf.
//!
//! serenity mends the usual faults itself. But its handshakes have no timeout, it starts sessions
//! without counting them, and on some closed sockets it spins or ends without a word.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use serenity::all::ConnectionStage;
use serenity::constants::Opcode;
use tokio::time::{Instant, sleep, timeout};

use super::client::{Connection, ShardClient};
use super::sessions::{MAX_SESSIONS_PER_CLIENT, Sessions};
use crate::discord::handler::Handler;

const POLL_EVERY: Duration = Duration::from_millis(100);
const MAX_STUCK: Duration = Duration::from_secs(3);
/// serenity tries for a session every 5 s, so this is three tries.
const MAX_DISCONNECTED: Duration = Duration::from_secs(12);
/// Discord acks a scheduled heartbeat about every 41 s.
const MAX_SILENCE: Duration = Duration::from_secs(50);
const MAX_BACKOFF: Duration = Duration::from_mins(1);

/// Returns when the bot stops, or with an error that a new client cannot mend.
pub async fn run(handler: Handler, sessions: Arc<Sessions>) -> Result<()> {
    let Handler { bot, health } = &handler;
    let mut backoff = Duration::ZERO;
    loop {
        let permit = sessions.permit(health.shard, &bot.rest);
        let Some(url) = bot.stopping.run_until_cancelled(permit).await else {
            return Ok(());
        };
        let began = Instant::now();
        let mut client = ShardClient::start(handler.clone(), url?).await?;
        let watching = watch(&mut client, &handler);
        let Some(fault) = bot.stopping.run_until_cancelled(watching).await else {
            client.close().await;
            return Ok(());
        };
        drop(client);
        health.note_disconnected();
        let fault = fault?;
        if began.elapsed() >= MAX_SILENCE {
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
async fn watch(client: &mut ShardClient, handler: &Handler) -> Result<&'static str> {
    let health = &handler.health;
    let earlier_sessions = health.sessions();
    let mut last_connected = Instant::now();
    let mut last_latency = None;
    loop {
        if let Ok(error) = timeout(POLL_EVERY, client.fatal_error()).await {
            return Err(error);
        }
        let Ok(connection) = timeout(MAX_STUCK, client.connection()).await else {
            return Ok("its client is stuck");
        };
        let stage = connection.as_ref().map(|connection| connection.stage);
        let is_connected = stage == Some(ConnectionStage::Connected);
        if is_connected {
            health.note_connected();
            last_connected = Instant::now();
        } else {
            health.note_disconnected();
        }
        if let Some(connection) = connection {
            if is_connected && connection.latency != last_latency {
                note_ack(&connection, handler);
            }
            last_latency = connection.latency;
            if is_connected || stage == Some(ConnectionStage::Resuming) {
                send_heartbeat_if_wanted(&connection, handler);
            }
        }

        if last_connected.elapsed() > MAX_DISCONNECTED {
            return Ok("it cannot connect");
        }
        if is_connected && health.last_heard().elapsed() > MAX_SILENCE {
            return Ok("it has gone silent");
        }
        if health.sessions() - earlier_sessions > MAX_SESSIONS_PER_CLIENT {
            return Ok("it keeps losing its session");
        }
    }
}

fn note_ack(connection: &Connection, handler: &Handler) {
    let Handler { bot, health } = handler;
    let Some(latency) = connection.latency else {
        return;
    };
    // No clock may run out on this ack before its outage has been noted.
    let _in_flight = health.track_request();
    if let Some(since) = health.note_ack(latency) {
        tracing::warn!(
            "Shard {} was held up for {:.0?}",
            health.shard.number(),
            since.elapsed()
        );
        bot.note_outage(Some(health.shard), since);
    }
}

fn send_heartbeat_if_wanted(connection: &Connection, handler: &Handler) {
    if let Some(sequence) = handler.health.take_heartbeat() {
        let heartbeat = json!({ "op": Opcode::Heartbeat, "d": sequence });
        connection
            .messenger
            .websocket_message(heartbeat.to_string().into());
    }
}
