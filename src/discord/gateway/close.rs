//! What a close code calls for.

use crate::settings::HOW_TO_GET_A_TOKEN;

#[derive(Debug, PartialEq)]
pub enum Next {
    Resume,
    Identify,
    Stop(FatalClose),
}

/// A close code after which connecting again cannot help.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum FatalClose {
    #[error("Discord rejected DISCORD_TOKEN (close code 4004).\n\n{HOW_TO_GET_A_TOKEN}")]
    Token,
    #[error("Discord closed the gateway with code 4010: invalid shard")]
    Shard,
    #[error("Discord closed the gateway with code 4011: more shards are needed. A restart picks up the new count")]
    ShardsNeeded,
    #[error("Discord closed the gateway with code 4012: it no longer serves this API version. Upgrade Hailstone")]
    Version,
    #[error("Discord closed the gateway with code 4013: invalid intents. Upgrade Hailstone")]
    Intents,
    #[error("Discord closed the gateway with code 4014: the GUILDS intent is not allowed")]
    IntentsRefused,
}

impl Next {
    pub fn after(code: u16) -> Self {
        match code {
            4004 => Next::Stop(FatalClose::Token),
            4010 => Next::Stop(FatalClose::Shard),
            4011 => Next::Stop(FatalClose::ShardsNeeded),
            4012 => Next::Stop(FatalClose::Version),
            4013 => Next::Stop(FatalClose::Intents),
            4014 => Next::Stop(FatalClose::IntentsRefused),
            // Not authenticated, a wrong sequence, or a session that has timed out.
            4003 | 4007 | 4009 => Next::Identify,
            _ => Next::Resume,
        }
    }
}
