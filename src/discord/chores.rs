//! The bot's periodic chores: following the host's clock, saving the bot's health, deleting old data and
//! tidying the database file. No chore waits for another.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::bot::Bot;
use super::gateway::health::ShardHealth;
use crate::store::Status;

const CHECK_EVERY: Duration = Duration::from_secs(1);
const REPORT_EVERY: Duration = Duration::from_secs(2);
const TIDY_EVERY: Duration = Duration::from_secs(20);

pub async fn run(bot: &Bot, shards: &[Arc<ShardHealth>]) {
    tokio::join!(
        every(CHECK_EVERY, || follow_host_clock(bot)),
        every(REPORT_EVERY, || report(bot, shards)),
        every(CHECK_EVERY, || delete(bot, shards)),
        every(TIDY_EVERY, || tidy_file(bot)),
    );
}

async fn every<Chore: Future<Output = Result<()>>>(pause: Duration, chore: impl Fn() -> Chore) {
    loop {
        let outcome = chore().await;
        if let Err(error) = outcome {
            tracing::error!("{error:#}");
        }
        sleep(pause).await;
    }
}

async fn follow_host_clock(bot: &Bot) -> Result<()> {
    let app = bot.app.clone();
    let clock = bot.clock.clone();
    spawn_blocking(move || clock.follow_host(|old, new| app.follow_clock(old, new))).await?
}

async fn report(bot: &Bot, shards: &[Arc<ShardHealth>]) -> Result<()> {
    let status = Status {
        shards: shards.len() as u32,
        shards_connected: shards.iter().filter(|shard| shard.is_connected()).count() as u32,
        is_api_up: bot.rest.health.last_answered().is_some(),
        ..Status::default()
    };
    let last_heard = shards.iter().filter_map(|shard| shard.last_message()).max();
    bot.with_app(move |app, now| {
        let last_heard = last_heard.map(|heard| now - heard.elapsed());
        app.save_status(Status {
            written: now,
            last_heard,
            ..status
        })
    })
    .await
}

async fn delete(bot: &Bot, shards: &[Arc<ShardHealth>]) -> Result<()> {
    // Sweep only while every shard is connected. Until a shard has connected and listed its servers, a server
    // that has invited the bot back may still be marked as gone, and its data could be deleted.
    if !shards.iter().all(|shard| shard.is_connected()) {
        return Ok(());
    }
    let app = bot.app.clone();
    let now = bot.clock.now();
    spawn_blocking(move || app.sweep_if_due(now)).await?
}

async fn tidy_file(bot: &Bot) -> Result<()> {
    let app = bot.app.clone();
    let now = bot.clock.now();
    spawn_blocking(move || app.tidy_file(now)).await?
}
