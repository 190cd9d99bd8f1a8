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
    /// The user's own.
    pub language: Language,
    /// Set if the server has chosen one.
    pub server_language: Option<Language>,
    pub token: InteractionToken,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Missing(Permission),
    /// The bot is no member of a private thread, although its commands work there.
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

/// What someone who is named in a command is to its channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    SeesChannel,
    ChannelHidden,
    /// As everybody is in a DM.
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
    /// The channel that a thread is in.
    pub parent: Option<ChannelId>,
    /// The server, even one without the bot.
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
    /// As `Visiting`, but the server shows the app's replies to their user alone.
    VisitingUnseen,
}

impl Request {
    pub fn interaction(&self) -> Interaction {
        Interaction {
            id: self.id,
            token: self.token.clone(),
        }
    }

    /// For a message that others will use too.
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
    /// One that is no thread.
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
