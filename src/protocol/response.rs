//! What the app asks a front end to do about a request.

use anyhow::Result;

use super::address::Address;
use super::ids::MatchId;
use super::message::Message;
use super::refusal::Refusal;
use super::request::Upload;
use super::time::Time;
use crate::text::{Language, tr};

/// The version of a match that a message shows, and in which language.
#[derive(Clone, Copy, Debug)]
pub struct BoardVersion {
    pub match_id: MatchId,
    pub version: u32,
    pub language: Language,
}

pub enum Handled {
    Ready(Box<Response>),
    Queued(Job),
}

#[derive(Debug)]
pub struct Response {
    pub message: Message,
    pub placement: Placement,
    /// Set if the message is a board, for which the app wants a receipt.
    pub board: Option<BoardVersion>,
    /// Set for a board that others have to see: what to tell a user who turns out to be shown it alone.
    pub if_private: Option<Refusal>,
    /// If it pings anyone, it is a game's start notice, and the app wants to know where it lands.
    pub follow_up: Option<Message>,
    /// With `BelowResult`, what the result is to look like from now on, if that changes.
    pub result: Option<KeptResult>,
    /// A notice that has served its purpose, to be deleted.
    pub spent_notice: Option<Address>,
}

#[derive(Debug)]
pub struct KeptResult {
    pub message: Message,
    /// Whether an earlier edit of that message is still on its way, and may land on top of this one.
    pub is_racing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    New,
    /// In place of the message whose button was pressed.
    Update,
    /// A new board, after which the message whose button was pressed is deleted.
    Repost,
    /// A new board. The message whose button was pressed holds a result, and stays.
    BelowResult,
    /// A private message. The one whose button was pressed is a spare copy of a board, and is deleted.
    DiscardSpare,
}

/// Work that may take over 10 ms. It waits for a worker, so that it holds up no game.
pub struct Job {
    pub upload: Option<Upload>,
    pub reply: JobReply,
    pub threads: Threads,
    pub work: Work,
}

/// How many threads a job can use.
#[derive(Clone, Copy, PartialEq)]
pub enum Threads {
    One,
    /// One for each worker that is idle.
    AllIdle,
}

/// Where a job's message goes. A front end may have to say so before the work is done.
#[derive(Clone, Copy, PartialEq)]
pub enum JobReply {
    Public,
    Private,
    /// In place of the message whose button was pressed.
    Update,
}

pub type Work = Box<dyn FnOnce(Resources) -> Result<Message> + Send>;

/// What a job has to work with.
pub struct Resources<'a> {
    /// Empty if it has none.
    pub upload: &'a [u8],
    pub threads: usize,
    pub now: Time,
}

impl Job {
    pub fn new(
        reply: JobReply,
        work: impl FnOnce(Resources) -> Result<Message> + Send + 'static,
    ) -> Self {
        Self {
            upload: None,
            reply,
            threads: Threads::One,
            work: Box::new(work),
        }
    }
}

impl JobReply {
    pub fn response(self, message: Message) -> Response {
        match self {
            JobReply::Public => message.into(),
            JobReply::Private => Message {
                private: true,
                ..message
            }
            .into(),
            JobReply::Update => Response::update(message),
        }
    }
}

impl Response {
    /// Takes the place of the message whose button was pressed.
    pub fn update(message: Message) -> Self {
        Self {
            placement: Placement::Update,
            ..message.into()
        }
    }
}

impl Message {
    /// A refusal gives its reason. Any other error is for the log, and the user gets an apology.
    pub fn for_error(error: anyhow::Error, language: Language) -> Message {
        if let Some(refusal) = error.downcast_ref::<Refusal>() {
            return Message::private(refusal.message(language));
        }
        tracing::error!("{error:#}");
        Message::private(tr!(language, "apology"))
    }
}

impl From<Message> for Response {
    fn from(message: Message) -> Self {
        Self {
            message,
            placement: Placement::New,
            board: None,
            if_private: None,
            follow_up: None,
            result: None,
            spent_notice: None,
        }
    }
}

impl From<Message> for Handled {
    fn from(message: Message) -> Self {
        Response::from(message).into()
    }
}

impl From<Response> for Handled {
    fn from(response: Response) -> Self {
        Handled::Ready(response.into())
    }
}
