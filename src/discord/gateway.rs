//! The gateway connection: where it is, whether it is alive, and when it has failed for good.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use serenity::all::{BotGateway, ConnectionStage, ShardId, ShardManager};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tracing::field::Field;

use super::rest::{Rest, RetryPolicy};
use crate::settings::HOW_TO_GET_A_TOKEN;

/// serenity looks for messages to send twice a second, and the round trip comes on top.
const ACK_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn plan(rest: &Rest) -> Result<BotGateway> {
    let answer = rest.call(LightMethod::Get, Route::GatewayBot, None, RetryPolicy::FOR_EVER).await;
    let plan: BotGateway = serde_json::from_slice(&answer.map_err(|failure| failure.into_fatal())?)?;
    ensure!(plan.shards > 0, "Discord asked for no shards");
    let limit = &plan.session_start_limit;
    ensure!(
        limit.remaining >= plan.shards.into(),
        "This bot has used up today's gateway sessions, and one more would reset its token. Start it again in {} minutes",
        limit.reset_after.div_ceil(60_000),
    );
    Ok(plan)
}

#[derive(Clone)]
pub struct Shards {
    manager: Arc<ShardManager>,
    count: usize,
}

impl Shards {
    pub fn new(manager: Arc<ShardManager>, count: u32) -> Self {
        Self { manager, count: count as usize }
    }

    /// Whether every shard answers a heartbeat sent now. Events come in order, so an answer
    /// proves that no earlier press is still on its way. serenity's own state cannot: it says
    /// "connected" for a minute or more after a connection has gone silent.
    pub async fn all_answer(&self) -> bool {
        let before = self.latencies().await;
        if before.len() < self.count {
            return false;
        }
        for runner in self.manager.runners.lock().await.values() {
            runner.runner_tx.websocket_message(r#"{"op":1,"d":null}"#.into());
        }
        // serenity measures from its own last heartbeat, so each answer changes the latency.
        let answered = async {
            loop {
                sleep(Duration::from_millis(20)).await;
                let after = self.latencies().await;
                if before.iter().all(|(shard, old)| after.get(shard).is_some_and(|new| new.is_some() && new != old)) {
                    break;
                }
            }
        };
        timeout(ACK_TIMEOUT, answered).await.is_ok()
    }

    async fn latencies(&self) -> HashMap<ShardId, Option<Duration>> {
        let runners = self.manager.runners.lock().await;
        let connected = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        connected.map(|(&shard, runner)| (shard, runner.latency)).collect()
    }

    pub async fn close(&self) {
        let _ = timeout(Duration::from_secs(1), self.manager.shutdown_all()).await;
    }
}

/// A close code after which connecting again cannot help.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum FatalClose {
    #[error("Discord rejected DISCORD_TOKEN (close code 4004).\n\n{HOW_TO_GET_A_TOKEN}")]
    Token,
    #[error("Discord closed the gateway with code 4010: invalid shard")]
    Shard,
    #[error("Discord closed the gateway with code 4011: more shards are needed. A restart picks up the new count")]
    ShardsNeeded,
    #[error("Discord closed the gateway with code 4012: it no longer serves this API version. Upgrade Hailstone")]
    Version,
    #[error("Discord closed the gateway with code 4013: invalid intents. Upgrade Hailstone")]
    Intents,
    #[error("Discord closed the gateway with code 4014: the GUILDS intent is not allowed")]
    IntentsRefused,
}

pub type FatalCloses = mpsc::UnboundedReceiver<FatalClose>;

/// serenity retries 4010 to 4012 for ever and tells only its log, so this layer reads the log.
pub struct CloseWatch(mpsc::UnboundedSender<FatalClose>);

pub fn watch_for_fatal_closes() -> (CloseWatch, FatalCloses) {
    let (sender, receiver) = mpsc::unbounded_channel();
    (CloseWatch(sender), receiver)
}

impl<S: tracing::Subscriber> tracing_subscriber::Layer<S> for CloseWatch {
    fn on_event(&self, event: &tracing::Event, _: tracing_subscriber::layer::Context<S>) {
        let signs = [
            ("Sent invalid authentication", FatalClose::Token),
            ("Sent invalid shard data", FatalClose::Shard),
            ("Shard has too many guilds", FatalClose::ShardsNeeded),
            ("unclean close 4012", FatalClose::Version),
            ("Invalid gateway intents", FatalClose::Intents),
            ("Disallowed gateway intents", FatalClose::IntentsRefused),
        ];
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let message = format!("{value:?}");
            if let Some(&(_, close)) = signs.iter().find(|(sign, _)| message.contains(sign)) {
                let _ = self.0.send(close);
            }
        });
    }
}
