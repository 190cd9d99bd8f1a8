//! Sends every kind of answer other than a match's board. An answer that may take longer than Discord's three
//! seconds is deferred: the interaction is acknowledged first, and the message follows.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::time::{sleep, timeout_at};

use super::recipient::Recipient;
use super::sending;
use super::workers::JobPermit;
use crate::discord::bot::Bot;
use crate::discord::http::error::RestError;
use crate::discord::http::retry_policy::RetryPolicy;
use crate::protocol::call::{Address, Target};
use crate::protocol::job::{Job, JobReply, Resources};
use crate::protocol::message::Message;
use crate::protocol::refusal::{self, Refusal};
use crate::text::{lines, text, tr};

/// The size in bytes of the largest file that is sent in a callback. A larger file might not be uploaded
/// within Discord's three seconds, so its answer is deferred.
const MAX_FILE_IN_CALLBACK: usize = 256_000;
/// How long after a request's arrival the bot waits for its job before deferring the answer. A job that
/// finishes sooner is answered in the callback. The rest of Discord's three seconds is left for the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long a job may go on once the bot is stopping.
const JOB_SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(2500);

/// Answers the interaction with `message` as a new message, deferring first if its file is large.
pub async fn respond(bot: &Bot, to: &Recipient, message: Message) -> Result<(), RestError> {
    let file_size = message.file.as_ref().map_or(0, |file| file.bytes().len());
    if file_size <= MAX_FILE_IN_CALLBACK {
        return send(bot, to, &Target::Response(to.interaction.clone()), &message).await;
    }
    let promised = if message.private {
        JobReply::Private
    } else {
        JobReply::Public
    };
    respond_later(bot, to, promised, async { Ok(message) }).await
}

pub async fn respond_to_job(bot: &Bot, to: &Recipient, job: Job) -> Result<(), RestError> {
    let (permit, _place_in_queue) = match bot.workers.admit(to.user) {
        Ok(admitted) => admitted,
        Err(busy) => return respond(bot, to, Message::private(busy.message(to.language))).await,
    };
    let promised = job.reply;
    let has_upload = job.upload.is_some();
    let mut work = pin!(work_on(bot, job, permit));
    if !has_upload && let Ok(done) = timeout_at(to.arrived + DEFER_AFTER, &mut work).await {
        return match done {
            Ok(message) if promised == JobReply::Update => {
                send(bot, to, &Target::Update(to.interaction.clone()), &message).await
            }
            Ok(message) => respond(bot, to, message).await,
            Err(error) => respond(bot, to, refusal::explain(error, to.language)).await,
        };
    }
    respond_later(bot, to, promised, work).await
}

/// Sends `message` to `target`. If Discord refuses it and its file may be the cause, sends the text alone
/// with a note that says so. After another refusal, sends the user an apology if the interaction can still be
/// answered.
pub async fn send(
    bot: &Bot,
    to: &Recipient,
    target: &Target,
    message: &Message,
) -> Result<(), RestError> {
    let policy = RetryPolicy::MESSAGE;
    let refusal = match sending::send(&bot.rest, target, message, policy).await {
        Err(error) if error.leaves_interaction_open() => error,
        // The interaction has been answered already, so an earlier try must have got through.
        Err(error) if error.is_already_acknowledged() => return Ok(()),
        sent => return sent.map(drop),
    };
    if refusal.may_refuse_only_media() && message.file.is_some() {
        let mut text_alone = message.as_text_alone();
        text_alone.text = lines([tr!(to.language, "file-refused"), text_alone.text]);
        sending::send(&bot.rest, target, &text_alone, policy).await?;
        return Ok(());
    }
    let target = match target {
        Target::Update(interaction) => &Target::Response(interaction.clone()),
        _ => target,
    };
    sending::send(
        &bot.rest,
        target,
        &Message::private(tr!(to.language, "apology")),
        policy,
    )
    .await?;
    Err(refusal)
}

/// Defers the answer at once, and sends the message when `work` has produced it. `promised` says whether the
/// answer will be public, private or an update of the pressed message.
async fn respond_later(
    bot: &Bot,
    to: &Recipient,
    promised: JobReply,
    work: impl Future<Output = Result<Message>>,
) -> Result<(), RestError> {
    let rest = &bot.rest;
    let deferred = match promised {
        JobReply::Update => sending::acknowledge(rest, &to.interaction).await,
        _ => sending::defer(rest, &to.interaction, promised == JobReply::Private).await,
    };
    if let Err(error) = deferred
        && !error.is_already_acknowledged()
    {
        return Err(error);
    }
    let original = Address::Original(to.interaction.token.clone());
    let in_place = Target::Edit(original.clone());
    let why = match work.await {
        Ok(message) => return send(bot, to, &in_place, &message).await,
        Err(error) => refusal::explain(error, to.language),
    };
    let follow_up = Target::FollowUp(to.interaction.token.clone());
    match promised {
        JobReply::Private => send(bot, to, &in_place, &why).await,
        JobReply::Update => send(bot, to, &follow_up, &why).await,
        // The error must be private, but a public deferred message cannot be made private, and until that
        // message has content a follow-up would only edit it. So fill it with a placeholder, send the error
        // as a follow-up, and delete the placeholder.
        JobReply::Public => {
            send(bot, to, &in_place, &Message::public("…")).await?;
            send(bot, to, &follow_up, &why).await?;
            sending::delete(rest, &original, RetryPolicy::MESSAGE).await
        }
    }
}

async fn work_on(bot: &Bot, mut job: Job, permit: JobPermit) -> Result<Message> {
    let clock = bot.clock.clone();
    let finished = async {
        let upload = match job.upload.take() {
            Some(upload) => bot.rest.download(&upload.location).await?,
            None => Vec::new(),
        };
        let wanted = job.threads;
        let work = move |threads| {
            job.run(Resources {
                upload: &upload,
                threads,
                now: clock.now(),
            })
        };
        permit.run(wanted, work).await?
    };
    let out_of_time = async {
        bot.stopping.cancelled().await;
        sleep(JOB_SHUTDOWN_TIMEOUT).await;
    };
    tokio::select! {
        message = finished => message,
        () = out_of_time => bail!(Refusal::new(text!("restarting"))),
    }
}
