//! serenity's `Client` for one shard.
//!
//! Nothing outside can stop a client's tasks, so it gets a runtime of its own, which ends when this
//! is dropped. That runtime has one thread, and so starts the events' tasks in order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, ShardManager, ShardMessenger};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::gate::Gate;
use crate::discord::handler::Handler;
use crate::settings::HOW_TO_GET_A_TOKEN;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct ShardClient {
    runtime: Handle,
    pub manager: Arc<ShardManager>,
    /// Set once serenity has a socket.
    pub messenger: Option<ShardMessenger>,
    running: JoinHandle<serenity::Result<()>>,
    _keeps_runtime: oneshot::Sender<()>,
}

impl ShardClient {
    /// It connects once it is let through the gate, which holds the address.
    pub async fn start(handler: Handler, gateway_url: String) -> Result<(Self, Gate<String>)> {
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
        let mut gate = Gate::close(client.ws_url.clone()).await;
        *gate = gateway_url;
        let manager = client.shard_manager.clone();
        let running =
            runtime.spawn(async move { client.start_shard(shard.index, shard.count).await });
        let client = Self {
            runtime,
            manager,
            messenger: None,
            running,
            _keeps_runtime,
        };
        Ok((client, gate))
    }

    /// Runs on the client's one thread, so that serenity cannot slip through twice. It returns once the
    /// handler has seen every event that serenity has read, so never while serenity spins.
    pub async fn let_through<T: Send + 'static>(&self, gate: Gate<T>) -> Result<(Gate<T>, bool)> {
        let passing = self.runtime.spawn(async move {
            let passed = gate.let_through().await;
            tokio::task::yield_now().await;
            passed
        });
        Ok(passing.await?)
    }

    /// Until the client's runtime has ended. Otherwise serenity would connect freely while it is being stopped.
    pub fn keep_closed(&self, address: Gate<String>) {
        self.runtime.spawn(async move {
            let _closed = address;
            std::future::pending::<()>().await;
        });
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
        if let Some(messenger) = &self.messenger {
            messenger.shutdown_clean();
        }
    }
}
