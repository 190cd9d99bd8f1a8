//! Times when players could not reach the bot, and which players were affected.
//!
//! | this counts as an outage | from |
//! | --- | --- |
//! | A shard has had to start a new gateway session | The last message of the old session, since serenity does not say when that failed |
//! | A heartbeat's ack or a resume takes over 3 seconds | When the heartbeat was sent, or the resume began |
//! | Two probes of the API fail in a row | The last call that was answered |
//! | The process was not running or was frozen for over 3 seconds, or the host's clock was set | When that began |
//! | The database failed | 3 seconds before its first failure, which gives a player time to press again |
//!
//! A routine resume is no outage, because Discord then replays the presses that were missed. A probe also fails
//! on a 403 that gives no lasting reason, since that is a block by Discord's firewall.

use super::ids::ServerId;
use super::time::Time;

/// A set of places whose presses reach the bot the same way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    All,
    Shard(Shard),
    /// DMs and servers without the bot. Their presses may come on any shard.
    OutsideServers,
}

/// One of the bot's `count` gateway connections. `index` is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

/// A period, which has just ended, in which players could not reach the bot.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    /// The shard that was affected, or `None` if every shard was.
    pub shard: Option<Shard>,
    pub began: Time,
}

impl Shard {
    /// The shard's number as the log shows it, counted from 1.
    pub fn number(self) -> u32 {
        self.index + 1
    }

    /// Whether the events of `server` arrive on this shard, by Discord's formula for sharding.
    pub fn serves(self, server: ServerId) -> bool {
        (server.0 >> 22).checked_rem(self.count.into()) == Some(self.index.into())
    }
}

impl Outage {
    /// Whether this outage affected a match in `server`. A match outside any server (`None`) is affected by
    /// every outage, because its presses may come on any shard.
    pub fn touches(self, server: Option<ServerId>) -> bool {
        match (self.shard, server) {
            (Some(shard), Some(server)) => shard.serves(server),
            _ => true,
        }
    }
}
