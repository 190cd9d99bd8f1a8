//! The one loop that settles clocks and redraws boards.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};
use tokio::time::{Instant, sleep, sleep_until};

use super::bot::Bot;
use super::gateway::Shards;
use crate::app::BoardEdit;
use crate::protocol::time::Time;

const POLL_EVERY: Duration = Duration::from_millis(100);
/// Each round sends a heartbeat, and the gateway takes 120 messages a minute.
const MIN_ROUND_TIME: Duration = Duration::from_millis(750);
/// If the clock moves further than this between looks, the host slept or its clock was reset.
const MAX_CLOCK_GAP: Duration = Duration::from_secs(3);
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(2);
const EDITS_AT_ONCE: usize = 32;

pub async fn run(bot: Arc<Bot>, shards: Shards, all_shards_ready: Arc<Notify>) {
    // Until then, a server that has invited the bot back could be swept as gone.
    all_shards_ready.notified().await;
    let edit_slots = Semaphore::new(EDITS_AT_ONCE).into();
    let timer = Timer { bot: bot.clone(), shards, edit_slots, last_awake: Arc::new(Time::now().into()) };
    tokio::spawn(keep_watch(bot.clone(), timer.last_awake.clone()));
    while let Some(round) = bot.stopping.run_until_cancelled(timer.round()).await {
        if let Err(error) = round {
            tracing::error!("{error:#}");
            sleep(WAIT_AFTER_FAILURE).await;
        }
    }
}

/// Notices a frozen process or a jump of the clock, and does the limiter's housekeeping.
async fn keep_watch(bot: Arc<Bot>, last_awake: Arc<Mutex<Time>>) {
    loop {
        sleep(MAX_CLOCK_GAP / 3).await;
        note_awake(&bot, &last_awake);
    }
}

fn note_awake(bot: &Bot, last_awake: &Mutex<Time>) {
    let (mut last_awake, now) = (last_awake.lock(), Time::now());
    if now.since(*last_awake).max(last_awake.since(now)) > MAX_CLOCK_GAP {
        bot.app.note_outage();
    }
    *last_awake = now;
}

struct Timer {
    bot: Arc<Bot>,
    shards: Shards,
    edit_slots: Arc<Semaphore>,
    last_awake: Arc<Mutex<Time>>,
}

impl Timer {
    async fn round(&self) -> Result<()> {
        sleep(POLL_EVERY).await;
        if !self.bot.with_app(|app, now| app.is_due(now)).await? {
            return Ok(());
        }
        let (asked_at, round_ends) = (Time::now(), Instant::now() + MIN_ROUND_TIME);
        if self.shards.all_answer().await {
            note_awake(&self.bot, &self.last_awake);
            self.settle(asked_at).await?;
        } else {
            self.bot.app.note_outage();
        }
        sleep_until(round_ends).await;
        Ok(())
    }

    async fn settle(&self, heard_until: Time) -> Result<()> {
        loop {
            let edits = self.bot.with_app(move |app, now| app.tick(heard_until, now)).await?;
            if edits.is_empty() {
                return Ok(());
            }
            for BoardEdit { address, board, message } in edits {
                let slot = self.edit_slots.clone().acquire_owned().await?;
                let bot = self.bot.clone();
                self.bot.replies.spawn(async move {
                    let receipt = bot.rest.edit_board(&address, &message).await;
                    bot.app.note_receipt(board, receipt, Time::now());
                    drop(slot);
                });
            }
        }
    }
}
