//! Runs serenity's `Client` for one shard.
//!
//! serenity offers no way to stop a client's tasks from outside, so each client gets a runtime of its own,
//! which ends when the [`ShardClient`] is dropped. That runtime has one thread, so it starts the events' tasks
//! in the order of the events.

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
    /// Sends messages on the shard's socket. It is `None` until serenity has opened the socket.
    pub messenger: Option<ShardMessenger>,
    running: JoinHandle<serenity::Result<()>>,
    _keeps_runtime: oneshot::Sender<()>,
}

impl ShardClient {
    /// Starts a client, and returns it with a closed [`Gate`] on the lock in which serenity keeps the gateway's
    /// address, `gateway_url`. serenity has to read the address to connect, so the client does not connect
    /// until that gate is passed to [`Self::let_through`].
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
        // The GUILDS intent is not privileged. Its events tell the bot when it is removed from a server.
        let builder =
            ClientBuilder::new_with_http(handler.bot.rest.serenity_http()?, GatewayIntents::GUILDS)
                .event_handler(handler.clone())
                .raw_event_handler(handler);
        let mut client = runtime.spawn(builder.into_future()).await??;
        // While building the client, serenity asked the API for the gateway's address, and fell back on
        // Discord's real address if that failed. Overwrite the result, so that the client connects only where
        // the configured API said, even if that API is a stand-in for Discord.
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

    /// Lets serenity take the lock behind `gate` once. Returns the gate, closed again, and whether serenity
    /// was waiting at it.
    ///
    /// The work runs on the client's only thread, so serenity cannot take the lock a second time before the
    /// gate closes. This function returns only when the handler has seen every event that serenity has read.
    /// If serenity is spinning in a loop that never yields the thread, it does not return at all.
    pub async fn let_through<T: Send + 'static>(&self, gate: Gate<T>) -> Result<(Gate<T>, bool)> {
        let passing = self.runtime.spawn(async move {
            let passed = gate.let_through().await;
            tokio::task::yield_now().await;
            passed
        });
        Ok(passing.await?)
    }

    /// Keeps the gate on the gateway's `address` closed until the client's runtime has ended. Otherwise
    /// serenity could connect unchecked while the client is being stopped.
    pub fn keep_closed(&self, address: Gate<String>) {
        self.runtime.spawn(async move {
            let _closed = address;
            std::future::pending::<()>().await;
        });
    }

    /// Waits until the client ends with a failure that connecting again cannot mend, and returns that
    /// failure.
    pub async fn fatal_error(&mut self) -> anyhow::Error {
        match (&mut self.running).await {
            Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                anyhow!("Discord rejected DISCORD_TOKEN (close code 4004).\n\n{HOW_TO_GET_A_TOKEN}")
            }
            Ok(Err(cause)) => anyhow!("Discord closed the gateway: {cause}"),
            _ => anyhow!("serenity's client has ended"),
        }
    }

    /// Ends the session, so that the bot shows as offline at once. Call this only when the process is about
    /// to exit, because on a dead socket it makes serenity spin for ever.
    pub async fn close(self) {
        let _ = timeout(CLOSE_TIMEOUT, self.manager.shutdown_all()).await;
    }
}

impl Drop for ShardClient {
    /// Asks serenity's shard runner to close its socket. A runner that is spinning on a dead socket never
    /// yields, so ending its runtime cannot stop it, but it does end when it tries to send and fails.
    fn drop(&mut self) {
        if let Some(messenger) = &self.messenger {
            messenger.shutdown_clean();
        }
    }
}
