//! Sees one request through to its answer, within Discord's three seconds.

use std::pin::pin;
use std::time::Duration;

use anyhow::Result;
use tokio::time::{Instant, sleep, timeout_at};

use super::Bot;
use super::gate::Admission;
use super::outgoing::Callback;
use super::rest::{Failure, Patience};
use super::workers::Ticket;
use crate::games::screen::{Drawing, Receipt};
use crate::ids::{InteractionId, MessageId, Token};
use crate::refusal::refuse;
use crate::reply::Reply;
use crate::request::{Input, Request};
use crate::response::{Answer, Job, Response};
use crate::time::Time;

/// Work that is done by then is sent as the first answer. The rest of the time is the network's.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long heavy work may go on once the bot is stopping.
const LAST_CHANCE: Duration = Duration::from_millis(2500);

/// What it takes to answer an interaction.
struct Asker {
    id: InteractionId,
    token: Token,
    pressed: Option<MessageId>,
}

impl Bot {
    pub async fn answer(&self, request: Request) {
        let (defer_at, user) = (Instant::now() + DEFER_AFTER, request.user);
        let pressed = if let Input::Press { message, .. } = request.input { Some(message) } else { None };
        let asker = Asker { id: request.id, token: request.token.clone(), pressed };
        let answer = match self.gate.admit(&request, Time::now()) {
            Admission::Repeat => return,
            Admission::Refused(refusal) => Err(refusal.into()),
            Admission::Admitted => self.with_app(move |app, now| Ok(app.handle(&request, now))).await,
        };
        let sent = match answer.unwrap_or_else(|error| Reply::for_error(error).into()) {
            Answer::Now(response) => self.respond(&asker, *response).await,
            Answer::Later(job) => match self.workers.admit(user) {
                Ok(ticket) => self.respond_to_job(&asker, job, ticket, defer_at).await,
                Err(busy) => self.respond(&asker, Reply::private(busy.0).into()).await,
            },
        };
        match sent {
            Ok(()) => tracing::debug!("Answered {:?}", asker.id),
            Err(failure) => tracing::warn!("Cannot answer {:?}: {failure}", asker.id),
        }
    }

    async fn respond(&self, asker: &Asker, response: Response) -> Result<(), Failure> {
        let kind = if response.replaces_pressed { Callback::Update } else { Callback::Message };
        let sent = self.rest.callback(asker.id, &asker.token, kind, &response.reply).await;
        if let Some(drawing) = response.drawing {
            let receipt = match &sent {
                Ok(posted) => Receipt::Shown { message: asker.pressed.or(*posted), token: Some(asker.token.clone()) },
                // The board may still be reached through an older token or the channel.
                Err(_) => Receipt::Failed,
            };
            match kind {
                Callback::Update => self.app.note_receipt(drawing, receipt, Time::now()),
                _ => self.note_posting(drawing, receipt).await,
            }
        }
        ensure_acknowledged(sent)?;
        match &response.follow_up {
            Some(follow_up) => self.rest.follow_up(&asker.token, follow_up).await,
            None => Ok(()),
        }
    }

    /// Hands in the receipt for a board sent as a new message, and retires any older copy.
    async fn note_posting(&self, drawing: Drawing, receipt: Receipt) {
        if let Some(Some(old)) = self.with_app_or_log(move |app, now| app.note_posting(drawing, receipt, now)).await {
            let note = Reply { text: "This game has moved further down. ⬇️".into(), ..Reply::default() };
            self.rest.edit_board(&old, &note).await;
        }
    }

    async fn respond_to_job(&self, asker: &Asker, job: Job, ticket: Ticket, defer_at: Instant) -> Result<(), Failure> {
        let private = job.upload.is_some();
        let mut work = pin!(async { self.work_on(job, ticket).await.unwrap_or_else(Reply::for_error) });
        if !private && let Ok(reply) = timeout_at(defer_at, &mut work).await {
            return self.respond(asker, reply.into()).await;
        }
        let placeholder = Reply { private, ..Reply::default() };
        ensure_acknowledged(self.rest.callback(asker.id, &asker.token, Callback::Defer, &placeholder).await)?;
        let reply = work.await;
        if private || !reply.private {
            return self.rest.edit_answer(&asker.token, &reply, Patience::MESSAGE).await.map(drop);
        }
        // A public defer cannot turn private, and until it is filled a follow-up would only edit it.
        self.rest.edit_answer(&asker.token, &Reply { text: "…".into(), ..Reply::default() }, Patience::MESSAGE).await?;
        self.rest.follow_up(&asker.token, &reply).await?;
        self.rest.delete_answer(&asker.token).await
    }

    async fn work_on(&self, Job { upload, work }: Job, ticket: Ticket) -> Result<Reply> {
        let finished = async {
            let bytes = match upload {
                Some(upload) => self.rest.download(&upload.location).await?,
                None => Vec::new(),
            };
            ticket.run(move || work(&bytes)).await?
        };
        let out_of_time = async {
            self.stopping.cancelled().await;
            sleep(LAST_CHANCE).await;
        };
        tokio::select! {
            reply = finished => reply,
            () = out_of_time => refuse!("I'm restarting and couldn't finish that. Please ask again in a minute."),
        }
    }
}

/// An earlier attempt may have got through. That opens the way for what follows, though it does not
/// tell which drawing is on show.
fn ensure_acknowledged<T>(sent: Result<T, Failure>) -> Result<(), Failure> {
    sent.map(drop).or_else(|failure| if failure.is_already_acknowledged() { Ok(()) } else { Err(failure) })
}
