//! Sees one request through to its answer, within Discord's three seconds.

use super::recipient::Recipient;
use super::sending::{Callback, Posted};
use crate::discord::bot::Bot;
use crate::discord::http::error::{RestError, ensure_acknowledged};
use crate::discord::http::retry_policy::RetryPolicy;
use crate::matches::location::BoardLocation;
use crate::matches::receipt::Receipt;
use crate::protocol::message::Message;
use crate::protocol::response::{BoardVersion, Handled, JobReply, Placement, Response};

/// A larger file might not be uploaded within the three seconds.
const MAX_FILE_IN_CALLBACK: usize = 256_000;

impl Bot {
    pub async fn reply(&self, to: &Recipient, handled: Handled) {
        let sent = match handled {
            Handled::Ready(response) => self.respond(to, *response).await,
            Handled::Queued(job) => self.respond_to_job(to, job).await,
        };
        match sent {
            Ok(()) => tracing::debug!("Answered {:?}", to.id),
            Err(failure) => tracing::warn!("Cannot answer {:?}: {failure}", to.id),
        }
    }

    pub async fn respond(&self, to: &Recipient, response: Response) -> Result<(), RestError> {
        let message = &response.message;
        let file_size = message.file.as_ref().map_or(0, |file| file.bytes().len());
        if file_size > MAX_FILE_IN_CALLBACK {
            let reply = if message.private {
                JobReply::Private
            } else {
                JobReply::Public
            };
            return self.respond_later(to, reply, async { response }).await;
        }
        let spent_notice = response.spent_notice.clone();
        let sent = match (response.placement, response.board) {
            (Placement::Repost | Placement::BelowResult, Some(board)) => {
                self.repost(to, board, &response).await?;
                self.send_follow_up(to, response.board, response.follow_up)
                    .await
            }
            (Placement::DiscardSpare, _) => self.discard_spare(to, response.message).await,
            _ => self.respond_by_callback(to, response).await,
        };
        self.delete_notice(spent_notice).await;
        sent
    }

    async fn respond_by_callback(
        &self,
        to: &Recipient,
        response: Response,
    ) -> Result<(), RestError> {
        let kind = if response.placement == Placement::Update {
            Callback::Update
        } else {
            Callback::Message
        };
        let sent = self
            .rest
            .callback(to.id, &to.token, kind, &response.message)
            .await;
        if let Some(board) = response.board {
            let receipt = receipt_for_callback(to, &response, &sent);
            if response.placement == Placement::Update {
                self.note_receipt(board, receipt);
            } else if let Some(old_copy) = self.note_posting(board, receipt).await {
                self.remove_old_copy(&old_copy, board.language).await;
            }
        }

        let mut follow_up = response.follow_up;
        if let Some(why) = response.if_private
            && sent.as_ref().is_ok_and(|posted| posted.is_private)
        {
            follow_up = Some(Message::private(why.message(to.language)));
        }
        ensure_acknowledged(sent)?;
        self.send_follow_up(to, response.board, follow_up).await
    }

    async fn send_follow_up(
        &self,
        to: &Recipient,
        board: Option<BoardVersion>,
        message: Option<Message>,
    ) -> Result<(), RestError> {
        let Some(message) = message else {
            return Ok(());
        };
        let posted = self
            .rest
            .follow_up(&to.token, &message, RetryPolicy::MESSAGE)
            .await?;
        if !message.pings.is_empty()
            && let Some(board) = board
            && let Some(message_id) = posted.id
        {
            let token = to.token.clone();
            let noted = self.with_app_or_log(move |app, now| {
                let notice = BoardLocation::of_follow_up(message_id, token, now);
                app.note_start_notice(board.match_id, notice, now)
            });
            let spent_notice = noted.await.flatten();
            self.delete_notice(spent_notice).await;
        }
        Ok(())
    }
}

fn receipt_for_callback(
    to: &Recipient,
    response: &Response,
    sent: &Result<Posted, RestError>,
) -> Receipt {
    match sent {
        Ok(posted) if posted.is_private && response.if_private.is_some() => Receipt::Private,
        Ok(posted) => {
            let message_id = if response.placement == Placement::Update {
                to.pressed.or(posted.id)
            } else {
                posted.id
            };
            Receipt::Shown {
                message_id,
                token: Some(to.token.clone()),
            }
        }
        // The board may still be reached through an older token or the channel.
        Err(RestError::TimedOut) => Receipt::Unanswered,
        Err(_) => Receipt::Failed,
    }
}
