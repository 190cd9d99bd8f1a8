//! Chores, once a second: following the host's clock, reporting health, and deleting.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use super::bot::Bot;
use super::health::ShardHealth;
use crate::store::Status;

const REPORT_EVERY_SECONDS: u64 = 2;

pub async fn run(bot: &Bot, shards: &[Arc<ShardHealth>]) {
    for second in 0u64.. {
        if let Err(error) = round(bot, shards, second.is_multiple_of(REPORT_EVERY_SECONDS)).await {
            tracing::error!("{error:#}");
        }
        sleep(Duration::from_secs(1)).await;
    }
}

async fn round(bot: &Bot, shards: &[Arc<ShardHealth>], should_report: bool) -> Result<()> {
    let (app, clock) = (bot.app.clone(), bot.clock.clone());
    tokio::task::spawn_blocking(move || clock.follow_host(|old, new| app.rebase(old, new))).await??;

    let shards_connected = shards.iter().filter(|shard| shard.is_connected()).count() as u32;
    let status = Status {
        shards: shards.len() as u32,
        shards_connected,
        is_api_up: bot.rest.health.heard_until().is_some(),
        ..Status::default()
    };
    let last_heard = shards.iter().map(|shard| shard.last_heard()).max();
    // Any sooner, a server that has invited the bot back could be swept as gone.
    let may_sweep = shards.iter().all(|shard| shard.is_connected());
    bot.with_app(move |app, now| {
        if should_report {
            app.note_status(Status {
                written: now,
                last_heard: last_heard.map(|heard| now - heard.elapsed()),
                ..status
            })?;
        }
        app.finish_erasing()?;
        if may_sweep { app.sweep_if_due(now) } else { Ok(()) }
    })
    .await
}
