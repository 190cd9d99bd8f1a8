//! Decides when a new gateway session may begin. Discord resets the token of a bot that starts too many
//! sessions in a day.

use std::time::Duration;

use anyhow::{Result, ensure};
use reqwest::StatusCode;
use serenity::all::BotGateway;
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::http::rest::Rest;
use crate::discord::http::retry_policy::RetryPolicy;
use crate::protocol::outage::Shard;

/// How many of the day's sessions the bot leaves unused for each shard, so that a restart, or another process
/// with the same token, still has some.
const RESERVE_PER_SHARD: u64 = 20;
/// The least time between two new sessions. Discord accepts no more than one in this time.
const SESSION_EVERY: Duration = Duration::from_secs(5);
const MAX_WAIT: Duration = Duration::from_mins(10);

#[derive(Debug, thiserror::Error)]
#[error("Discord now asks for {0} shards")]
pub struct MoreShards(pub u32);

pub struct Sessions {
    /// The earliest time at which the next session may start. Shards get the lock, and so their sessions, in
    /// the order in which they ask.
    next_start: Mutex<Instant>,
}

impl Sessions {
    pub fn new() -> Self {
        Self {
            next_start: Instant::now().into(),
        }
    }

    /// Waits until a client may be started, and returns the gateway's address.
    pub async fn permit(&self, shard: Shard, rest: &Rest) -> Result<String> {
        let mut next_start = self.next_start.lock().await;
        sleep_until(*next_start).await;
        loop {
            let gateway = find_gateway(rest).await?;
            ensure!(gateway.shards <= shard.count, MoreShards(gateway.shards));
            let limit = gateway.session_start_limit;
            let reserve = (RESERVE_PER_SHARD * u64::from(shard.count)).min(limit.total / 2);
            if limit.remaining > reserve {
                *next_start = Instant::now() + SESSION_EVERY;
                return Ok(gateway.url);
            }
            let wait = Duration::from_millis(limit.reset_after);
            tracing::error!(
                "Only {} of the day's gateway sessions are left, and running out would reset the token. Waiting {} minutes for more",
                limit.remaining,
                wait.as_secs().div_ceil(60),
            );
            sleep(wait.clamp(SESSION_EVERY, MAX_WAIT)).await;
        }
    }
}

/// Asks Discord for the gateway's address, the number of shards and the sessions left for the day, and keeps
/// trying until it has them. Fails only if the token is rejected, since any other refusal may come from a
/// proxy and be temporary.
pub async fn find_gateway(rest: &Rest) -> Result<BotGateway> {
    loop {
        let policy = RetryPolicy::FOR_EVER;
        let answer = rest
            .call(LightMethod::Get, Route::GatewayBot, None, policy)
            .await;
        let why = match answer {
            Ok(body) if let Ok(gateway) = serde_json::from_slice(&body) => return Ok(gateway),
            Ok(_) => "the response cannot be read".into(),
            Err(error) if error.has_status(StatusCode::UNAUTHORIZED) => {
                return Err(error.into_fatal());
            }
            Err(error) => error.to_string(),
        };
        tracing::warn!("Cannot find the gateway: {why}. Trying again in {SESSION_EVERY:?}");
        sleep(SESSION_EVERY).await;
    }
}
