//! The state of a running bot.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::clock::SteadyClock;
use super::rest::Rest;
use super::throttle::Throttle;
use super::workers::Workers;
use crate::app::App;
use crate::matches::delivery::Receipt;
use crate::protocol::ids::UserId;
use crate::protocol::outage::{Outage, Shard};
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;

/// What the shards, the timer and every reply share.
pub struct Bot {
    pub app: Arc<App>,
    pub clock: Arc<SteadyClock>,
    pub started: Instant,
    pub token: String,
    /// The bot's own id, once the gateway has told it.
    pub me: OnceLock<UserId>,
    pub rest: Rest,
    pub throttle: Throttle,
    pub workers: Workers,
    /// Held by a request that reads much, so that such requests take one thread between them.
    pub reading: tokio::sync::Mutex<()>,
    /// Replies under way, which a shutdown waits for.
    pub replies: TaskTracker,
    pub stopping: CancellationToken,
}

impl Bot {
    /// Notes an outage that has just ended.
    pub fn note_outage(&self, shard: Option<Shard>, since: Instant) {
        self.clock.with_now(|now| self.app.note_outage(Outage { shard, began: now - since.elapsed(), ended: now }));
    }

    pub fn note_receipt(&self, board: BoardVersion, receipt: Receipt) {
        self.clock.with_now(|now| self.app.note_receipt(board, receipt, now));
    }

    /// Runs the app off the async threads. A panic comes back as an error.
    pub async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Time) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, clock) = (self.app.clone(), self.clock.clone());
        tokio::task::spawn_blocking(move || clock.with_now(|now| work(&app, now))).await?
    }

    /// As `with_app`, for work whose failure concerns only the operator.
    pub async fn with_app_or_log<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Time) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.with_app(work).await.inspect_err(|error| tracing::error!("{error:#}")).ok()
    }
}
