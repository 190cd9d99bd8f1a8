//! Sees one request through to its answer, within Discord's three seconds.

use tokio::time::Instant;

use super::bot::Bot;
use super::outgoing::{Callback, Posted};
use super::rest_error::RestError;
use super::retry_policy::RetryPolicy;
use crate::app::BoardEdit;
use crate::matches::location::Address;
use crate::matches::receipt::Receipt;
use crate::protocol::ids::{InteractionId, InteractionToken, MessageId, UserId};
use crate::protocol::message::Message;
use crate::protocol::request::{Input, Request};
use crate::protocol::response::{BoardVersion, Handled, JobReply, Placement, Response};
use crate::text::{Language, tr};

/// A larger file might not be uploaded within the three seconds.
const MAX_FILE_IN_CALLBACK: usize = 256_000;

/// What it takes to answer an interaction.
pub struct Recipient {
    pub id: InteractionId,
    pub token: InteractionToken,
    pub user: UserId,
    pub pressed: Option<MessageId>,
    pub language: Language,
    pub arrived: Instant,
}

impl Recipient {
    /// For a request that has just arrived.
    pub fn of(request: &Request) -> Self {
        let pressed = if let Input::Press { message_id, .. } = request.input {
            Some(message_id)
        } else {
            None
        };
        Self {
            id: request.id,
            token: request.token.clone(),
            user: request.user,
            pressed,
            language: request.language,
            arrived: Instant::now(),
        }
    }
}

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
        if response
            .message
            .file
            .as_ref()
            .is_some_and(|file| file.bytes().len() > MAX_FILE_IN_CALLBACK)
        {
            let reply = if response.message.private {
                JobReply::Private
            } else {
                JobReply::Public
            };
            return self.respond_later(to, reply, async { response }).await;
        }
        if let (Placement::Repost, Some(board)) = (response.placement, response.board) {
            return self.repost(to, board, response.message).await;
        }
        let kind = if response.placement == Placement::Update {
            Callback::Update
        } else {
            Callback::Message
        };
        let sent = self
            .rest
            .callback(to.id, &to.token, kind, &response.message)
            .await;
        let is_private = sent.as_ref().is_ok_and(|posted| posted.is_private);
        let unseen = if is_private {
            response.if_private
        } else {
            None
        };
        if let Some(board) = response.board {
            let receipt = match &sent {
                Ok(_) if unseen.is_some() => Receipt::Private,
                Ok(posted) => Receipt::Shown {
                    message_id: to
                        .pressed
                        .filter(|_| response.placement == Placement::Update)
                        .or(posted.id),
                    token: Some(to.token.clone()),
                },
                // The board may still be reached through an older token or the channel.
                Err(RestError::TimedOut) => Receipt::Unanswered,
                Err(_) => Receipt::Failed,
            };
            match kind {
                Callback::Update => self.note_receipt(board, receipt),
                _ => {
                    self.mark_as_moved(self.note_posting(board, receipt).await, board.language)
                        .await
                }
            }
        }
        ensure_acknowledged(sent)?;
        let explanation = unseen.map(|refusal| Message::private(refusal.message(to.language)));
        if let Some(follow_up) = explanation.or(response.follow_up) {
            self.rest
                .follow_up(&to.token, &follow_up, RetryPolicy::MESSAGE)
                .await?;
        }
        Ok(())
    }

    /// All through the press's own token, which works where the bot is not, and on a message of any age.
    /// The old copy keeps its buttons until the new one is there.
    async fn repost(
        &self,
        to: &Recipient,
        board: BoardVersion,
        message: Message,
    ) -> Result<(), RestError> {
        let Recipient {
            id, token, pressed, ..
        } = to;
        let acknowledged = ensure_acknowledged(
            self.rest
                .callback(*id, token, Callback::Acknowledge, &message)
                .await,
        );
        acknowledged.inspect_err(|_| self.note_receipt(board, Receipt::Failed))?;
        let posted = self
            .rest
            .follow_up(token, &message, RetryPolicy::CALLBACK)
            .await;
        let Ok(Posted {
            id: Some(message_id),
            is_private: false,
        }) = posted
        else {
            let edited = self
                .rest
                .edit_original(token, &message, RetryPolicy::ONCE)
                .await;
            let shown = Receipt::Shown {
                message_id: *pressed,
                token: Some(token.clone()),
            };
            self.note_receipt(
                board,
                if edited.is_ok() {
                    shown
                } else {
                    Receipt::Failed
                },
            );
            return edited;
        };
        let old = self
            .note_posting(
                board,
                Receipt::FollowedUp {
                    message_id,
                    token: token.clone(),
                },
            )
            .await;
        self.mark_as_moved(
            old.filter(|old| old.message_id.is_some_and(|(_, id)| Some(id) != *pressed)),
            board.language,
        )
        .await;
        self.rest
            .edit_original(token, &moved_note(board.language), RetryPolicy::MESSAGE)
            .await
    }

    /// Sends a board for the timer: as a new message if it has anyone to ping and the bot may post.
    pub async fn deliver(
        &self,
        BoardEdit {
            address,
            board,
            message,
        }: BoardEdit,
    ) {
        if let Some((channel, _)) = address.message_id.filter(|_| !message.pings.is_empty())
            && let Some(receipt) = self.rest.post_board(channel, board, &message).await
        {
            return self
                .mark_as_moved(self.note_posting(board, receipt).await, board.language)
                .await;
        }
        self.note_receipt(board, self.rest.edit_board(&address, &message).await);
    }

    /// Hands in the receipt for a board sent as a new message, and returns any older copy.
    async fn note_posting(&self, board: BoardVersion, receipt: Receipt) -> Option<Address> {
        self.with_app_or_log(move |app, now| app.note_posting(board, receipt, now))
            .await?
    }

    async fn mark_as_moved(&self, old_copy: Option<Address>, language: Language) {
        if let Some(address) = old_copy {
            self.rest.edit_board(&address, &moved_note(language)).await;
        }
    }
}

/// Treats "already acknowledged" as success: an earlier attempt got through, so follow-ups will work.
/// It does not tell which version of the board is on show.
pub fn ensure_acknowledged<T>(sent: Result<T, RestError>) -> Result<(), RestError> {
    sent.map(drop).or_else(|failure| {
        if failure.is_already_acknowledged() {
            Ok(())
        } else {
            Err(failure)
        }
    })
}

fn moved_note(language: Language) -> Message {
    Message::public(tr!(language, "board-moved"))
}
