//! What a user asks for, from whichever front end.

use serde::{Deserialize, Serialize};

use super::call::{Interaction, Sent};
use super::ids::{ChannelId, InteractionId, InteractionToken, ServerId, UserId};
use crate::text::Language;

#[derive(Debug)]
pub struct Request {
    pub id: InteractionId,
    pub user: UserId,
    pub place: Place,
    pub can_manage_server: bool,
    /// Why the bot could not post in this channel unasked, if it could not.
    pub obstacle: Option<Obstacle>,
    /// The user's own language.
    pub language: Language,
    /// The server's language, if the server has chosen one.
    pub server_language: Option<Language>,
    pub token: InteractionToken,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Missing(Permission),
    /// The channel is a private thread of which the bot is not a member, although its commands work there.
    PrivateThread,
    LockedThread,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// `name` includes the subcommand: `collatz check`.
    Command {
        name: String,
        options: Vec<(String, Value)>,
    },
    Press {
        button: String,
        message: Sent,
    },
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    Person(Person),
    Upload(Upload),
}

#[derive(Clone, Copy, Debug)]
pub enum Person {
    Human { id: UserId, access: Access },
    Hailstone,
    OtherBot,
}

/// Whether a user who is named in a command's option can see the channel in which the command was used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    SeesChannel,
    ChannelHidden,
    /// The user is not a member of the server. In a DM, this is so for every user.
    NoMember,
}

#[derive(Clone, Debug)]
pub struct Upload {
    /// A link or a path, for the front end to fetch.
    pub location: String,
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Place {
    pub channel: ChannelId,
    /// If `channel` is a thread, the channel that the thread is in.
    pub parent: Option<ChannelId>,
    /// The server that the channel is in, even if that server does not have the bot.
    pub guild: Option<ServerId>,
    pub kind: PlaceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlaceKind {
    /// A server that has the bot.
    Server(ServerId),
    /// The user's DM with the bot.
    BotDm,
    /// A server or a DM that a user has brought the app to. The bot itself is not there.
    Visiting,
    /// A server that a user has brought the app to, without the bot itself, and which shows each of the app's
    /// replies only to the user who asked.
    VisitingUnseen,
}

impl Request {
    pub fn interaction(&self) -> Interaction {
        Interaction {
            id: self.id,
            token: self.token.clone(),
        }
    }

    /// The language for a message that others will use too: the server's, if it has chosen one and others can
    /// see the message, and otherwise the user's.
    pub fn shared_language(&self) -> Language {
        if !self.place.has_audience() {
            return self.language;
        }
        self.server_language.unwrap_or(self.language)
    }

    pub fn is_moderator(&self) -> bool {
        self.can_manage_server && self.place.server().is_some()
    }
}

impl Permission {
    pub fn key(self) -> &'static str {
        match self {
            Permission::ViewChannel => "view",
            Permission::SendMessages => "send",
            Permission::SendMessagesInThreads => "threads",
        }
    }
}

impl Place {
    /// A place whose channel is not a thread.
    pub const fn new(channel: ChannelId, kind: PlaceKind) -> Self {
        let guild = match kind {
            PlaceKind::Server(server) => Some(server),
            _ => None,
        };
        Self {
            channel,
            parent: None,
            guild,
            kind,
        }
    }

    pub fn server(self) -> Option<ServerId> {
        match self.kind {
            PlaceKind::Server(server) => Some(server),
            _ => None,
        }
    }

    /// Whether anyone but the user sees what the bot posts here.
    pub fn has_audience(self) -> bool {
        matches!(self.kind, PlaceKind::Server(_) | PlaceKind::Visiting)
    }
}
