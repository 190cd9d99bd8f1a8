//! How the app answers a request.

use anyhow::Result;

use crate::daily::schedule::PostTicket;
use crate::matches::calls::{Answer, MatchTicket, Press, UndrawnCallback};
use crate::protocol::call::ApiCall;
use crate::protocol::ids::MatchId;
use crate::protocol::job::Job;
use crate::protocol::message::Message;
use crate::text::Language;

pub enum Reply {
    Message(Message),
    /// A message that replaces the one whose button was pressed.
    Update(Message),
    Board(Box<BoardReply>),
    Queued(Job),
}

pub struct BoardReply {
    pub callback: Callback,
    /// A private message for the user, which is sent as a follow-up after the callback.
    pub note: Option<Message>,
    /// A private follow-up that is sent instead of `note` if Discord shows the board to this user alone.
    pub if_private: Option<Message>,
}

pub enum Callback {
    Ready(Box<ApiCall>, Ticket),
    /// The press cannot be answered yet, because another call for its match is under way. The front end
    /// should ask [`crate::app::App::callback_for`] again shortly.
    Waiting(Press),
}

/// Identifies what a call to Discord was made for. A front end hands it back to the app with the call's
/// outcome.
#[derive(Clone, Debug)]
pub enum Ticket {
    Match(MatchTicket),
    DailyPost(PostTicket),
}

impl Ticket {
    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Ticket::Match(ticket) => Some(ticket.match_id),
            Ticket::DailyPost(_) => None,
        }
    }
}

impl Reply {
    /// Turns a match's `answer` into a reply, drawing the board if its callback has begun. `language` is the
    /// user's, and is used only for the private follow-ups. The board has a language of its own.
    pub fn board(answer: Answer, language: Language) -> Result<Self> {
        let if_private = match &answer.callback {
            UndrawnCallback::Begun(begun) => begun.if_private(),
            UndrawnCallback::Waiting(_) => None,
        };
        let [note, if_private] =
            [answer.note, if_private].map(|why| Some(Message::private(why?.message(language))));
        let callback = Callback::drawn(answer.callback)?;
        Ok(Reply::Board(
            BoardReply {
                callback,
                note,
                if_private,
            }
            .into(),
        ))
    }
}

impl Callback {
    pub fn drawn(callback: UndrawnCallback) -> Result<Self> {
        match callback {
            UndrawnCallback::Begun(begun) => {
                let (call, ticket) = begun.into_call()?;
                Ok(Callback::Ready(call.into(), Ticket::Match(ticket)))
            }
            UndrawnCallback::Waiting(press) => Ok(Callback::Waiting(press)),
        }
    }
}

impl From<Message> for Reply {
    fn from(message: Message) -> Self {
        Reply::Message(message)
    }
}
