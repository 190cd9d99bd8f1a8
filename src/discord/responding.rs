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
        if response.placement == Placement::Repost
            && let Some(board) = response.board
        {
            return self.repost(to, board, message).await;
        }
        let kind = match response.placement {
            Placement::Update => Callback::Update,
            Placement::New | Placement::Repost => Callback::Message,
        };
        let sent = self.rest.callback(to.id, &to.token, kind, message).await;

        if let Some(board) = response.board {
            let receipt = receipt_for_callback(to, &response, &sent);
            if response.placement == Placement::Update {
                self.note_receipt(board, receipt);
            } else {
                let old_copy = self.note_posting(board, receipt).await;
                self.mark_as_moved(old_copy, board.language).await;
            }
        }
        let mut follow_up = response.follow_up;
        if let Some(why) = response.if_private
            && sent.as_ref().is_ok_and(|posted| posted.is_private)
        {
            follow_up = Some(Message::private(why.message(to.language)));
        }
        ensure_acknowledged(sent)?;
        if let Some(follow_up) = follow_up {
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
        message: &Message,
    ) -> Result<(), RestError> {
        let rest = &self.rest;
        let token = &to.token;
        let sent = rest
            .callback(to.id, token, Callback::Acknowledge, message)
            .await;
        if let Err(failure) = ensure_acknowledged(sent) {
            self.note_receipt(board, Receipt::Failed);
            return Err(failure);
        }
        let posted = rest.follow_up(token, message, RetryPolicy::CALLBACK).await;
        let Ok(Posted {
            id: Some(message_id),
            is_private: false,
        }) = posted
        else {
            return self.edit_pressed_board(to, board, message).await;
        };
        let receipt = Receipt::FollowedUp {
            message_id,
            token: token.clone(),
        };
        let old_copy = self.note_posting(board, receipt).await;
        let is_not_the_pressed =
            |old: &Address| old.message_id.is_some_and(|(_, id)| Some(id) != to.pressed);
        self.mark_as_moved(old_copy.filter(is_not_the_pressed), board.language)
            .await;
        let note = moved_note(board.language);
        rest.edit_original(token, &note, RetryPolicy::MESSAGE).await
    }

    /// For a board that could not be posted anew.
    async fn edit_pressed_board(
        &self,
        to: &Recipient,
        board: BoardVersion,
        message: &Message,
    ) -> Result<(), RestError> {
        let edited = self
            .rest
            .edit_original(&to.token, message, RetryPolicy::ONCE)
            .await;
        let receipt = match edited {
            Ok(()) => Receipt::Shown {
                message_id: to.pressed,
                token: Some(to.token.clone()),
            },
            Err(_) => Receipt::Failed,
        };
        self.note_receipt(board, receipt);
        edited
    }

    /// Sends a board for the timer: as a new message if it has anyone to ping and the bot may post.
    pub async fn deliver(&self, edit: BoardEdit) {
        let BoardEdit {
            address,
            board,
            message,
        } = edit;
        if !message.pings.is_empty()
            && let Some((channel, _)) = address.message_id
        {
            let posted = self.rest.post_board(channel, board, &message).await;
            if let Some(receipt) = posted {
                let old_copy = self.note_posting(board, receipt).await;
                self.mark_as_moved(old_copy, board.language).await;
                return;
            }
        }
        let receipt = self.rest.edit_board(&address, &message).await;
        self.note_receipt(board, receipt);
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
    match sent {
        Err(failure) if !failure.is_already_acknowledged() => Err(failure),
        _ => Ok(()),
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
            let message_id = match response.placement {
                Placement::Update => to.pressed.or(posted.id),
                Placement::New | Placement::Repost => posted.id,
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

fn moved_note(language: Language) -> Message {
    Message::public(tr!(language, "board-moved"))
}
