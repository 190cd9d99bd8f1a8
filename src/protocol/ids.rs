//! A type for each kind of id, so that none can stand in for another.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Argument, Language};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    )*};
}

ids! {
    UserId,
    ChannelId,
    ServerId,
    /// A later message has a larger id.
    MessageId,
    InteractionId,
    /// A match's id is that of the interaction that opened it, so that an interaction which Discord delivers
    /// twice cannot open two matches.
    MatchId,
}

/// Prints as a mention.
impl fmt::Display for UserId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<@{}>", self.0)
    }
}

impl Argument for UserId {
    fn text(&self, _: Language) -> String {
        self.to_string()
    }
}

/// In a translated message, a channel's id is shown as a link to the channel.
impl Argument for ChannelId {
    fn text(&self, _: Language) -> String {
        format!("<#{}>", self.0)
    }
}

/// An interaction's token, which lets its holder write as the bot for 15 minutes.
#[derive(Clone, Serialize, Deserialize)]
pub struct InteractionToken(pub String);

impl fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("InteractionToken(hidden)")
    }
}

/// The id that Discord has given to a registered command.
#[derive(Clone, Copy, Debug)]
pub struct CommandId(pub u64);
