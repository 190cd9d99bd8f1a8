//! Sends the app's reply to one request, so that Discord has an answer within the three seconds that it
//! allows.

use std::time::Duration;

use tokio::time::sleep;
use tracing::Instrument;

use super::messages;
use super::recipient::Recipient;
use super::sending;
use crate::commands::{BoardReply, Callback, Reply};
use crate::discord::bot::Bot;
use crate::discord::http::error::RestError;
use crate::discord::http::retry_policy::RetryPolicy;
use crate::discord::logging::match_span;
use crate::protocol::call::{Outcome, Sent, Target};
use crate::protocol::ids::MatchId;
use crate::protocol::message::Message;
use crate::text::tr;

const ASK_AGAIN_AFTER: Duration = Duration::from_millis(20);

pub async fn answer(bot: &Bot, to: &Recipient, reply: Reply) {
    let span = match_span(match_of(&reply));
    send_reply(bot, to, reply).instrument(span).await;
}

fn match_of(reply: &Reply) -> Option<MatchId> {
    let Reply::Board(board) = reply else {
        return None;
    };
    match &board.callback {
        Callback::Ready(_, ticket) => ticket.match_id(),
        Callback::Waiting(press) => Some(press.match_id),
    }
}

async fn send_reply(bot: &Bot, to: &Recipient, reply: Reply) {
    let interaction = to.interaction.clone();
    let sent = match reply {
        Reply::Message(message) => messages::respond(bot, to, message).await,
        Reply::Update(message) => {
            messages::send(bot, to, &Target::Update(interaction), &message).await
        }
        Reply::Board(board) => show_board(bot, to, *board).await,
        Reply::Queued(job) => messages::respond_to_job(bot, to, job).await,
    };
    match sent {
        Ok(()) => tracing::debug!("Answered {:?}", to.interaction.id),
        Err(failure) => tracing::warn!("Cannot answer {:?}: {failure}", to.interaction.id),
    }
}

async fn show_board(bot: &Bot, to: &Recipient, reply: BoardReply) -> Result<(), RestError> {
    let mut callback = reply.callback;
    let (call, ticket) = loop {
        let press = match callback {
            Callback::Ready(call, ticket) => break (call, ticket),
            Callback::Waiting(press) => press,
        };
        sleep(ASK_AGAIN_AFTER).await;
        match bot
            .with_app_or_log(move |app, now| app.callback_for(press, now))
            .await
        {
            Some(next) => callback = next,
            // The move is saved, and the timer will show it.
            None => return sending::acknowledge(&bot.rest, &to.interaction).await,
        }
    };
    let outcome = sending::make(bot, &call, ticket).await;

    let follow_up = Target::FollowUp(to.interaction.token.clone());
    let (target, message) = match outcome {
        Outcome::Done(Some(Sent {
            is_private: true, ..
        })) => (follow_up, reply.if_private.or(reply.note)),
        Outcome::Done(_) => (follow_up, reply.note),
        Outcome::Refused(_) | Outcome::MessageGone => {
            let apology = Message::private(tr!(to.language, "apology"));
            (Target::Response(to.interaction.clone()), Some(apology))
        }
        _ => return Ok(()),
    };
    if let Some(message) = message {
        sending::send(&bot.rest, &target, &message, RetryPolicy::MESSAGE).await?;
    }
    Ok(())
}
