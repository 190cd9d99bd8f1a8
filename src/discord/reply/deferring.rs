//! Answers that may take longer than Discord's three seconds.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::time::{sleep, timeout_at};

use super::recipient::Recipient;
use super::sending::Callback;
use super::workers::Ticket;
use crate::discord::bot::Bot;
use crate::discord::http::error::{RestError, ensure_acknowledged};
use crate::discord::http::retry_policy::RetryPolicy;
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Job, JobReply, Placement, Resources, Response};
use crate::text::{text, tr};

/// Work that is done by then is sent as the first answer. The rest of the time is the network's.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long a job may go on once the bot is stopping.
const JOB_SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(2500);

impl Bot {
    pub async fn respond_to_job(&self, to: &Recipient, job: Job) -> Result<(), RestError> {
        let (ticket, _place_in_queue) = match self.workers.admit(to.user) {
            Ok(admitted) => admitted,
            Err(busy) => {
                return self
                    .respond(to, Message::private(busy.message(to.language)).into())
                    .await;
            }
        };
        let reply = job.reply;
        let has_upload = job.upload.is_some();
        let mut work = pin!(async {
            match self.work_on(job, ticket).await {
                Ok(message) => reply.response(message),
                Err(error) => Message::for_error(error, to.language).into(),
            }
        });
        if !has_upload {
            let in_time = timeout_at(to.arrived + DEFER_AFTER, &mut work).await;
            if let Ok(response) = in_time {
                return self.respond(to, response).await;
            }
        }
        self.respond_later(to, reply, work).await
    }

    /// Defers at once, and sends the response when it is ready.
    pub async fn respond_later(
        &self,
        to: &Recipient,
        promised: JobReply,
        response: impl Future<Output = Response>,
    ) -> Result<(), RestError> {
        let kind = if promised == JobReply::Update {
            Callback::Acknowledge
        } else {
            Callback::Defer
        };
        let placeholder = Message {
            private: promised == JobReply::Private,
            ..Message::default()
        };
        let deferred = self
            .rest
            .callback(to.id, &to.token, kind, &placeholder)
            .await;
        ensure_acknowledged(deferred)?;

        let response = response.await;
        let message = &response.message;
        if promised == JobReply::Update && response.placement != Placement::Update {
            self.rest
                .follow_up(&to.token, message, RetryPolicy::MESSAGE)
                .await?;
            Ok(())
        } else if promised == JobReply::Public && message.private {
            self.replace_with_private(to, message).await
        } else {
            self.fill_placeholder(to, message).await
        }
    }

    /// A public defer cannot turn private, and until it is filled a follow-up would only edit it.
    async fn replace_with_private(
        &self,
        to: &Recipient,
        message: &Message,
    ) -> Result<(), RestError> {
        let policy = RetryPolicy::MESSAGE;
        let filler = Message::public("…");
        self.rest.edit_original(&to.token, &filler, policy).await?;
        self.rest.follow_up(&to.token, message, policy).await?;
        self.rest.delete_original(&to.token).await
    }

    async fn fill_placeholder(&self, to: &Recipient, message: &Message) -> Result<(), RestError> {
        let policy = RetryPolicy::MESSAGE;
        let filled = self.rest.edit_original(&to.token, message, policy).await;
        if filled.as_ref().is_err_and(RestError::is_permanent) {
            // The placeholder would go on saying that the bot is thinking.
            let apology = Message::public(tr!(to.language, "apology"));
            self.rest.edit_original(&to.token, &apology, policy).await?;
        }
        filled
    }

    async fn work_on(&self, job: Job, ticket: Ticket) -> Result<Message> {
        let clock = self.clock.clone();
        let finished = async {
            let upload = match job.upload {
                Some(upload) => self.rest.download(&upload.location).await?,
                None => Vec::new(),
            };
            let work = move |threads| {
                (job.work)(Resources {
                    upload: &upload,
                    threads,
                    now: clock.now(),
                })
            };
            ticket.run(job.threads, work).await?
        };
        let out_of_time = async {
            self.stopping.cancelled().await;
            sleep(JOB_SHUTDOWN_TIMEOUT).await;
        };
        tokio::select! {
            message = finished => message,
            () = out_of_time => bail!(Refusal::new(text!("restarting"))),
        }
    }
}
