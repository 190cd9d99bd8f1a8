//! Finds out whether Discord's API is down. Players cannot press while it is, though the gateway still acks.

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep};

use super::bot::Bot;
use super::rest_error::RestError;
use super::retry_policy::RetryPolicy;

const MIN_GAP: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Probes only when a call has failed or a deadline is near.
pub async fn run(bot: Arc<Bot>) {
    let health = &bot.rest.health;
    loop {
        health.probe_wanted().await;
        let last_answered = health.last_answered().unwrap_or_else(Instant::now);
        // One failure is no outage.
        if probe(&bot).await.is_err()
            && let Err(error) = probe(&bot).await
        {
            health.set_down(true);
            tracing::warn!("Discord's API is down, so clocks wait: {error}");
            while probe(&bot).await.is_err() {
                sleep(RETRY_EVERY).await;
            }
            tracing::info!(
                "Discord's API is back after {:.0?}",
                last_answered.elapsed()
            );
            bot.note_outage(None, last_answered);
            health.set_down(false);
        }
        sleep(MIN_GAP).await;
    }
}

async fn probe(bot: &Bot) -> Result<(), RestError> {
    let sent = Instant::now();
    match bot
        .rest
        .call(LightMethod::Get, Route::UserMe, None, RetryPolicy::PROBE)
        .await
    {
        Err(error)
            if error.suggests_outage()
                || bot.rest.limits.are_interactions_closed(Instant::now()) =>
        {
            Err(error)
        }
        _ => {
            bot.rest.health.note_answered(sent);
            Ok(())
        }
    }
}
