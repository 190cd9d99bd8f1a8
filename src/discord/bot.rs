//! The state of a running bot.

use std::sync::Arc;

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::rest::Rest;
use super::throttle::Throttle;
use super::workers::Workers;
use crate::app::App;
use crate::protocol::time::Time;

/// What the event handler, the timer and every reply share.
pub struct Bot {
    pub app: Arc<App>,
    pub rest: Rest,
    pub throttle: Throttle,
    pub workers: Workers,
    /// Replies under way, which a shutdown waits for.
    pub replies: TaskTracker,
    pub stopping: CancellationToken,
}

impl Bot {
    /// Runs the app off the async threads. A panic comes back as an error.
    pub async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Time) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.app.clone();
        tokio::task::spawn_blocking(move || work(&app, Time::now())).await?
    }

    /// As `with_app`, for work whose failure concerns only the operator.
    pub async fn with_app_or_log<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Time) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.with_app(work).await.inspect_err(|error| tracing::error!("{error:#}")).ok()
    }
}
