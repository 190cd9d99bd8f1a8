//! Finds out whether Discord's API is down. Players cannot press while it is, though the gateway still acks.

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep};

use super::error::RestError;
use super::retry_policy::RetryPolicy;
use crate::discord::bot::Bot;

const MIN_GAP: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Probes the API whenever a probe is asked for: when a call has failed or is hanging, or around a deadline.
/// If two probes fail in a row, marks the API as down, waits until it is back, and reports the outage.
pub async fn run(bot: Arc<Bot>) {
    let health = &bot.rest.health;
    loop {
        health.probe_wanted().await;
        let last_answered = health.last_answered().unwrap_or_else(Instant::now);
        let mut outcome = probe(&bot).await;
        if outcome.is_err() {
            // One failed probe does not count as an outage, so try a second.
            outcome = probe(&bot).await;
        }
        if let Err(error) = outcome {
            health.mark_down();
            tracing::warn!("Discord's API is down, so clocks wait: {error}");
            wait_for_api(&bot).await;
            tracing::info!(
                "Discord's API is back after {:.0?}",
                last_answered.elapsed()
            );
            bot.report_outage(None, last_answered);
            health.mark_up();
        }
        sleep(MIN_GAP).await;
    }
}

async fn wait_for_api(bot: &Bot) {
    loop {
        let outcome = probe(bot).await;
        if outcome.is_ok() {
            return;
        }
        sleep(RETRY_EVERY).await;
    }
}

async fn probe(bot: &Bot) -> Result<(), RestError> {
    let rest = &bot.rest;
    let sent = Instant::now();
    let answer = rest
        .call(LightMethod::Get, Route::UserMe, None, RetryPolicy::PROBE)
        .await;
    if let Err(error) = answer
        && rest.may_be_down(&error)
    {
        return Err(error);
    }
    rest.health.mark_answered(sent);
    Ok(())
}
