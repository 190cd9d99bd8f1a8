//! serenity's event handler, where every command and press comes in.
//!
//! serenity gives each event a task, and starts them in the order of the events. No method here
//! waits for anything, so they also finish in that order. Work that waits goes to [`Bot::spawn`].

use std::sync::Arc;

use serenity::all::{
    Context, EventHandler, Guild, GuildChannel, Interaction, PartialGuildChannel, Ready,
    UnavailableGuild,
};
use serenity::async_trait;

use super::bot::Bot;
use super::gateway::health::ShardHealth;
use super::http::retry_policy::RetryPolicy;
use super::incoming;
use super::reply::answer::answer;
use super::reply::recipient::Recipient;
use super::reply::sending;
use crate::app::{Event, Membership};
use crate::protocol::call::{self, Target};
use crate::protocol::ids::{ChannelId, InteractionId, InteractionToken, ServerId, UserId};
use crate::protocol::message::Message;
use crate::text::{Language, tr};

/// Handles the gateway events of one shard. Each shard has its own handler.
#[derive(Clone)]
pub struct Handler {
    pub bot: Arc<Bot>,
    pub health: Arc<ShardHealth>,
}

#[async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let bot = self.bot.clone();
        let Some(request) = incoming::request(&interaction, bot.me.get().copied()) else {
            tracing::warn!("Cannot read an interaction: it is no command or press of ours");
            self.apologise(
                interaction.id().get(),
                interaction.token(),
                Language::default(),
            );
            return;
        };
        // While `in_flight` is held, the timer ends no turn whose deadline came after this request arrived.
        // It is dropped once the app has handled the request.
        let in_flight = self.health.track_request();
        self.bot.spawn(async move {
            let recipient = Recipient::of(&request);
            let Some(reply) = bot.ask_app(request).await else {
                return;
            };
            drop(in_flight);
            answer(&bot, &recipient, reply).await;
        });
    }

    async fn ready(&self, _: Context, ready: Ready) {
        self.bot.me.get_or_init(|| UserId(ready.user.id.get()));
        let shard = self.health.shard;
        // READY lists even the servers that are down, so a server that is missing from the list has removed
        // the bot.
        let servers = ready
            .guilds
            .iter()
            .map(|guild| ServerId(guild.id.get()))
            .collect();
        self.report(Membership::Listed { shard, servers });
        tracing::info!(
            "Connected as {} (shard {} of {}; servers: {})",
            ready.user.name,
            shard.number(),
            shard.count,
            ready.guilds.len()
        );
    }

    async fn guild_create(&self, _: Context, guild: Guild, _is_new: Option<bool>) {
        self.report(Membership::Joined(ServerId(guild.id.get())));
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _cached: Option<Guild>) {
        // An unavailable server is in an outage, and still has the bot.
        if !guild.unavailable {
            self.report(Membership::Left(ServerId(guild.id.get())));
        }
    }

    async fn channel_delete(
        &self,
        _: Context,
        channel: GuildChannel,
        _cached: Option<Vec<serenity::all::Message>>,
    ) {
        let server = ServerId(channel.guild_id.get());
        let deleted = Membership::ChannelDeleted(server, ChannelId(channel.id.get()));
        self.report(deleted);
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _cached: Option<GuildChannel>,
    ) {
        let server = ServerId(thread.guild_id.get());
        let deleted = Membership::ChannelDeleted(server, ChannelId(thread.id.get()));
        self.report(deleted);
    }

    /// Tells the app when a thread is locked, because no button can be pressed in a locked thread.
    async fn thread_update(&self, _: Context, _cached: Option<GuildChannel>, thread: GuildChannel) {
        if thread
            .thread_metadata
            .is_some_and(|metadata| metadata.locked)
        {
            let server = ServerId(thread.guild_id.get());
            self.report(Membership::ThreadLocked(server, ChannelId(thread.id.get())));
        }
    }
}

impl Handler {
    pub fn report(&self, change: Membership) {
        self.bot.report(Event::Membership(change));
    }

    /// Sends a private apology in answer to an interaction that the bot cannot read.
    pub fn apologise(&self, id: u64, token: &str, language: Language) {
        let bot = self.bot.clone();
        let target = Target::Response(call::Interaction {
            id: InteractionId(id),
            token: InteractionToken(token.into()),
        });
        let apology = Message::private(tr!(language, "apology"));
        self.bot.spawn(async move {
            let sent = sending::send(&bot.rest, &target, &apology, RetryPolicy::CALLBACK).await;
            if let Err(failure) = sent {
                tracing::warn!("Cannot apologise: {failure}");
            }
        });
    }
}
