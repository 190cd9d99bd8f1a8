//! What the gateway's events lead to. Each gets a task of its own, so that none holds up its shard.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{GuildId, UserId as DiscordUserId};

use super::bot::Bot;
use super::health::{InFlight, ShardHealth};
use super::incoming;
use crate::app::Membership;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::outage::Shard;

#[derive(Deserialize)]
pub struct Ready {
    user: Me,
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Me {
    id: DiscordUserId,
    username: String,
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
}

pub fn ready(bot: &Arc<Bot>, Ready { user, guilds }: Ready, shard: Shard, health: Arc<ShardHealth>) {
    bot.me.get_or_init(|| UserId(user.id.get()));
    tracing::info!(
        "Connected as {} (shard {} of {}; servers: {})",
        user.username,
        shard.index + 1,
        shard.count,
        guilds.len()
    );
    // The list includes servers that are down, so one that is missing has removed the bot.
    let servers = guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
    bot.clock.with_now(|now| bot.app.note_membership(Membership::Listed { shard, servers }, now));
    health.has_listed_servers.store(true, Ordering::Relaxed);
}

pub fn handle(bot: &Arc<Bot>, name: &str, data: Box<RawValue>, in_flight: InFlight) {
    let guild = || serde_json::from_str::<Guild>(data.get()).ok();
    match name {
        "INTERACTION_CREATE" => drop(bot.replies.spawn(interaction(bot.clone(), data, in_flight))),
        "GUILD_CREATE" | "GUILD_DELETE" if let Some(guild) = guild() => membership(bot, name, guild),
        _ => {}
    }
}

async fn interaction(bot: Arc<Bot>, data: Box<RawValue>, in_flight: InFlight) {
    let read = incoming::request(data.get(), bot.me.get().copied());
    match read {
        Ok(request) => {
            drop(data);
            bot.handle(request, in_flight).await;
        }
        Err(why) => {
            drop(in_flight);
            tracing::warn!("Cannot read an interaction: {why}");
            if let Some((id, token, language)) = incoming::address(data.get()) {
                bot.apologise(id, token, language).await;
            }
        }
    }
}

fn membership(bot: &Bot, event: &str, guild: Guild) {
    let server = ServerId(guild.id.get());
    if event == "GUILD_CREATE" {
        bot.clock.with_now(|now| bot.app.note_membership(Membership::Joined(server), now));
    } else if guild.unavailable != Some(true) {
        // An unavailable server is in an outage, and still has the bot.
        bot.clock.with_now(|now| bot.app.note_membership(Membership::Left(server), now));
    }
}
