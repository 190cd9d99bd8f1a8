//! What the app asks a front end to do about a request.

use anyhow::Result;

use crate::games::referee::{Remark, Showing};
use crate::games::screen::Drawing;
use crate::refusal::Refusal;
use crate::reply::{Card, Reply};
use crate::request::Upload;

pub enum Answer {
    Now(Box<Response>),
    Later(Job),
}

#[derive(Debug)]
pub struct Response {
    pub reply: Reply,
    /// Whether it takes the place of the message whose button was pressed.
    pub replaces_pressed: bool,
    /// Set if the reply is a board, for which the app wants a receipt.
    pub drawing: Option<Drawing>,
    pub follow_up: Option<Reply>,
}

/// Work that may take seconds. A job with an upload is answered privately.
pub struct Job {
    pub upload: Option<Upload>,
    pub work: Work,
}

/// Takes the bytes of the job's upload, if it has one.
pub type Work = Box<dyn FnOnce(&[u8]) -> Result<Reply> + Send>;

impl Response {
    pub fn board(Showing { shown, remark }: Showing) -> Result<Self> {
        let mut response = Self { drawing: Some(shown.drawing()), ..shown.draw()?.into() };
        match remark {
            Some(Remark::Challenge(target)) => response.reply.pings.push(target),
            Some(Remark::Begun(others)) => response.follow_up = Some(shown.announce_start(others)),
            Some(Remark::Refused(refusal)) => response.follow_up = Some(Reply::private(refusal.0)),
            None => {}
        }
        Ok(response)
    }
}

impl Reply {
    /// A refusal gives its reason. Any other error is for the log, and the user gets an apology.
    pub fn for_error(error: anyhow::Error) -> Reply {
        Reply::private(error.downcast().map_or_else(
            |failure| {
                tracing::error!("{failure:#}");
                "Sorry, something went wrong on my side. Please try again.".into()
            },
            |Refusal(reason)| reason,
        ))
    }
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self { reply, replaces_pressed: false, drawing: None, follow_up: None }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Response::from(reply).into()
    }
}

impl From<Card> for Answer {
    fn from(card: Card) -> Self {
        Reply::from(card).into()
    }
}

impl From<Response> for Answer {
    fn from(response: Response) -> Self {
        Answer::Now(response.into())
    }
}
