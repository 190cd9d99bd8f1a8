//! Times when players could not reach the bot, and which of them.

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

/// One gateway connection of `count`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

/// One that has just ended.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    /// `None` if it touched every shard.
    pub shard: Option<Shard>,
    pub began: Time,
}

impl Shard {
    /// Counted from 1, for the log.
    pub fn number(self) -> u32 {
        self.index + 1
    }

    /// By Discord's formula for sharding.
    pub fn serves(self, server: ServerId) -> bool {
        (server.0 >> 22).checked_rem(self.count.into()) == Some(self.index.into())
    }
}

impl Outage {
    /// Presses from outside servers may come on any shard.
    pub fn touches(self, server: Option<ServerId>) -> bool {
        match (self.shard, server) {
            (Some(shard), Some(server)) => shard.serves(server),
            _ => true,
        }
    }
}
