//! serenity's `Client` for one shard.
//!
//! Nothing outside can stop a client's tasks, so it gets a runtime of its own, which ends when this
//! is dropped. That runtime has one thread, and so starts the events' tasks in order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serenity::all::{
    ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, ShardManager, ShardMessenger,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::discord::handler::Handler;
use crate::settings::HOW_TO_GET_A_TOKEN;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct ShardClient {
    runtime: Handle,
    manager: Arc<ShardManager>,
    running: JoinHandle<serenity::Result<()>>,
    _keeps_runtime: oneshot::Sender<()>,
}

/// What serenity tells of a shard's connection.
pub struct Connection {
    pub stage: ConnectionStage,
    /// From serenity's last scheduled heartbeat to the last ack, so it changes with each ack.
    pub latency: Option<Duration>,
    pub messenger: ShardMessenger,
}

impl ShardClient {
    pub async fn start(handler: Handler, gateway_url: String) -> Result<Self> {
        let own_runtime = Builder::new_current_thread().enable_all().build()?;
        let runtime = own_runtime.handle().clone();
        let (_keeps_runtime, dropped) = oneshot::channel();
        std::thread::Builder::new()
            .name("gateway".into())
            .spawn(move || {
                let _ = own_runtime.block_on(dropped);
                own_runtime.shutdown_background();
            })?;

        let shard = handler.health.shard;
        // GUILDS is not privileged. It tells the bot when it is removed from a server.
        let builder =
            ClientBuilder::new_with_http(handler.bot.rest.serenity_http()?, GatewayIntents::GUILDS)
                .event_handler(handler.clone())
                .raw_event_handler(handler);
        let mut client = runtime.spawn(builder.into_future()).await??;
        // Where serenity's own look-up has failed, it falls back on Discord's real address.
        *client.ws_url.lock().await = gateway_url;
        let manager = client.shard_manager.clone();
        let running =
            runtime.spawn(async move { client.start_shard(shard.index, shard.count).await });
        Ok(Self {
            runtime,
            manager,
            running,
            _keeps_runtime,
        })
    }

    /// Returns once the handler has seen every event up to that state, so never while serenity spins.
    pub async fn connection(&self) -> Option<Connection> {
        let runners = self.manager.runners.clone();
        let reading = self.runtime.spawn(async move {
            let connection = runners
                .lock()
                .await
                .values()
                .next()
                .map(|runner| Connection {
                    stage: runner.stage,
                    latency: runner.latency,
                    messenger: runner.runner_tx.clone(),
                });
            tokio::task::yield_now().await;
            connection
        });
        reading.await.ok()?
    }

    /// Waits for a failure that connecting again cannot mend.
    pub async fn fatal_error(&mut self) -> anyhow::Error {
        match (&mut self.running).await {
            Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                anyhow!("Discord rejected DISCORD_TOKEN (close code 4004).\n\n{HOW_TO_GET_A_TOKEN}")
            }
            Ok(Err(cause)) => anyhow!("Discord closed the gateway: {cause}"),
            _ => anyhow!("serenity's client has ended"),
        }
    }

    /// Ends the session, so that the bot shows as offline at once. Only for an exit: on a dead socket
    /// serenity would spin for ever.
    pub async fn close(self) {
        let _ = timeout(CLOSE_TIMEOUT, self.manager.shutdown_all()).await;
    }
}

impl Drop for ShardClient {
    /// A runner that spins on a dead socket never yields to its runtime. It ends when a send fails.
    fn drop(&mut self) {
        if let Ok(runners) = self.manager.runners.try_lock() {
            for runner in runners.values() {
                runner.runner_tx.shutdown_clean();
            }
        }
    }
}
