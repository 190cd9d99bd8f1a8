//! Gateway events.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use serenity::all::{Context, EventHandler, Guild, Interaction, Ready, ResumedEvent, UnavailableGuild, UserId};
use tokio::sync::Notify;

use super::bot::Bot;
use super::incoming;
use crate::protocol::ids::ServerId;

pub struct Handler {
    bot: Arc<Bot>,
    me: OnceLock<UserId>,
    shards: u32,
    ready_shards: Mutex<HashSet<u32>>,
    all_ready: Arc<Notify>,
}

impl Handler {
    /// Also returns what is notified once every shard has told which servers it has.
    pub fn new(bot: Arc<Bot>, shards: u32) -> (Self, Arc<Notify>) {
        let all_ready = Arc::new(Notify::new());
        (
            Self { bot, me: OnceLock::new(), shards, ready_shards: Mutex::default(), all_ready: all_ready.clone() },
            all_ready,
        )
    }
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        if let Some(request) = incoming::request(interaction, self.me.get().copied()) {
            self.bot.replies.track_future(self.bot.handle(request)).await;
        }
    }

    async fn ready(&self, context: Context, ready: Ready) {
        self.me.get_or_init(|| ready.user.id);
        self.bot.app.note_outage();
        let (shard, shards) = (context.shard_id.0, self.shards);
        tracing::info!(
            "Connected as {} (shard {} of {shards}; servers: {})",
            ready.user.name,
            shard + 1,
            ready.guilds.len()
        );

        // The list includes servers that are down, so one that is missing has removed the bot.
        let present = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        let is_on_this_shard = move |server: ServerId| (server.0 >> 22) % u64::from(shards) == u64::from(shard);
        self.bot.with_app_or_log(move |app, now| app.note_servers(&present, is_on_this_shard, now)).await;

        let mut ready_shards = self.ready_shards.lock();
        ready_shards.insert(shard);
        if ready_shards.len() == shards as usize {
            self.all_ready.notify_one();
        }
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        tracing::info!("Resumed the gateway session");
        self.bot.app.note_outage();
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        let server = ServerId(guild.id.get());
        self.bot.with_app_or_log(move |app, _| app.note_server_joined(server)).await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An unavailable server is in an outage, and still has the bot.
        if !guild.unavailable {
            let gone = ServerId(guild.id.get());
            self.bot.with_app_or_log(move |app, now| app.note_server_left(gone, now)).await;
        }
    }
}
