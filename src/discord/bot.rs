//! The state of a running bot.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use tokio::runtime::Handle;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::http::rest::Rest;
use super::reply::workers::Workers;
use super::steady_clock::SteadyClock;
use super::throttle::{Admission, Throttle};
use crate::app::{App, Event};
use crate::commands::Reply;
use crate::protocol::ids::UserId;
use crate::protocol::outage::{Outage, Shard};
use crate::protocol::refusal;
use crate::protocol::request::Request;
use crate::protocol::time::Time;

/// What the shards, the timer and every reply share.
pub struct Bot {
    pub app: Arc<App>,
    pub clock: Arc<SteadyClock>,
    /// The main tokio runtime. It outlives the runtimes of the shards' clients, which end when a client is
    /// replaced.
    pub runtime: Handle,
    /// The bot's own id, once the gateway has told it.
    pub me: OnceLock<UserId>,
    pub rest: Rest,
    pub throttle: Throttle,
    pub workers: Workers,
    /// Replies under way, which a shutdown waits for.
    pub replies: TaskTracker,
    pub stopping: CancellationToken,
}

impl Bot {
    /// Starts work that a shutdown waits for, and that goes on if a client is replaced.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.replies.spawn_on(work, &self.runtime);
    }

    /// Passes `request` through the throttle to the app, and returns the reply. A refusal or an error becomes
    /// a reply that explains it. Returns `None` if Discord has delivered this interaction before, since the
    /// first delivery gets the answer.
    pub async fn ask_app(&self, request: Request) -> Option<Reply> {
        let language = request.language;
        let reply = match self.throttle.admit(&request, std::time::Instant::now()) {
            Admission::Repeat => return None,
            Admission::Refused(refusal) => Err(refusal.into()),
            Admission::Admitted => {
                self.with_app(move |app, now| Ok(app.handle(&request, now)))
                    .await
            }
        };
        Some(reply.unwrap_or_else(|error| refusal::explain(error, language).into()))
    }

    pub fn report(&self, event: Event) {
        self.clock.with_now(|now| self.app.report(event, now));
    }

    /// Tells the app of an outage that began at `since` and has just ended. `shard` is `None` if the outage
    /// touched every shard.
    pub fn report_outage(&self, shard: Option<Shard>, since: Instant) {
        self.clock.with_now(|now| {
            let began = now - since.elapsed();
            self.app
                .report(Event::OutageEnded(Outage { shard, began }), now);
        });
    }

    /// Runs `work` with the app and the current time, on a blocking thread so that it holds up no async task.
    /// A panic in `work` comes back as an error.
    pub async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Time) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.app.clone();
        let clock = self.clock.clone();
        tokio::task::spawn_blocking(move || clock.with_now(|now| work(&app, now))).await?
    }

    /// Runs `work` on a blocking thread through [`Self::with_app`]. If it fails, logs the error and returns `None`.
    /// This suits work whose failure concerns only the operator.
    pub async fn with_app_or_log<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Time) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.with_app(work)
            .await
            .inspect_err(|error| tracing::error!("{error:#}"))
            .ok()
    }
}
