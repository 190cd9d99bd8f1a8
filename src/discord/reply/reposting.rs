//! Posts a board as a new message, and clears away what that leaves behind.

use tokio::sync::OwnedSemaphorePermit;

use super::recipient::Recipient;
use super::sending::{Callback, Posted};
use crate::app::BoardEdit;
use crate::discord::bot::Bot;
use crate::discord::http::error::{RestError, ensure_acknowledged};
use crate::discord::http::retry_policy::RetryPolicy;
use crate::matches::receipt::Receipt;
use crate::protocol::address::Address;
use crate::protocol::message::Message;
use crate::protocol::response::{BoardVersion, KeptResult, Placement, Response};
use crate::text::{Language, tr};

impl Bot {
    /// All through the press's own token, which works where the bot is not, and on a message of any age.
    /// The pressed message keeps its buttons until the new one is there.
    pub async fn repost(
        &self,
        to: &Recipient,
        board: BoardVersion,
        response: &Response,
    ) -> Result<(), RestError> {
        let rest = &self.rest;
        let token = &to.token;
        let message = &response.message;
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
        if let Some(old_copy) = old_copy
            && old_copy
                .message_id
                .is_some_and(|(_, id)| Some(id) != to.pressed)
        {
            self.remove_old_copy(&old_copy, board.language).await;
        }

        if response.placement == Placement::Repost {
            self.remove_old_copy(&pressed_message(to), board.language)
                .await;
        } else if let Some(result) = &response.result {
            self.show_result(to, result).await?;
        }
        Ok(())
    }

    /// If both players ask for a rematch at once, the first one's offer can land on top of the result.
    /// So then it is sent again, once that call has had its time.
    async fn show_result(&self, to: &Recipient, result: &KeptResult) -> Result<(), RestError> {
        let edit = || {
            self.rest
                .edit_original(&to.token, &result.message, RetryPolicy::MESSAGE)
        };
        edit().await?;
        if result.is_racing {
            tokio::time::sleep(RetryPolicy::CALLBACK.timeout).await;
            edit().await?;
        }
        Ok(())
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

    /// Tells the user why their press did not count, and deletes the copy that they pressed.
    pub async fn discard_spare(&self, to: &Recipient, why: Message) -> Result<(), RestError> {
        let sent = self
            .rest
            .callback(to.id, &to.token, Callback::Acknowledge, &why)
            .await;
        ensure_acknowledged(sent)?;
        let told = self
            .rest
            .follow_up(&to.token, &why, RetryPolicy::MESSAGE)
            .await;
        self.remove_old_copy(&pressed_message(to), to.language)
            .await;
        told?;
        Ok(())
    }

    /// Carries out what the timer has for one match. Tidying up holds no `slot`, so no timeout waits for it.
    pub async fn deliver(&self, edit: BoardEdit, slot: OwnedSemaphorePermit) {
        let old_copy = self.send_board(&edit).await;
        drop(slot);
        if let Some(old_copy) = old_copy {
            self.remove_old_copy(&old_copy, edit.board.language).await;
        }
        self.delete_notice(edit.spent_notice).await;
    }

    pub async fn delete_notice(&self, notice: Option<Address>) {
        if let Some(notice) = notice {
            self.rest.delete_message(&notice).await;
        }
    }

    /// As a new message if it has anyone to ping and the bot may post. Then it returns the old copy.
    async fn send_board(&self, edit: &BoardEdit) -> Option<Address> {
        if !edit.message.pings.is_empty()
            && let Some((channel, _)) = edit.address.message_id
        {
            let posted = self
                .rest
                .post_board(channel, edit.board, &edit.message)
                .await;
            if let Some(receipt) = posted {
                return self.note_posting(edit.board, receipt).await;
            }
        }
        let receipt = self.rest.edit_board(&edit.address, &edit.message).await;
        self.note_receipt(edit.board, receipt);
        None
    }

    /// Hands in the receipt for a board sent as a new message, and returns any older copy.
    pub async fn note_posting(&self, board: BoardVersion, receipt: Receipt) -> Option<Address> {
        self.with_app_or_log(move |app, now| app.note_posting(board, receipt, now))
            .await?
    }

    /// Where Discord refuses to delete it, it becomes a note that the board has moved.
    pub async fn remove_old_copy(&self, address: &Address, language: Language) {
        let is_gone = self.rest.delete_message(address).await;
        if !is_gone {
            let note = Message::public(tr!(language, "board-moved"));
            self.rest.edit_board(address, &note).await;
        }
    }
}

/// Once a press is acknowledged, its token reaches the message that was pressed.
fn pressed_message(to: &Recipient) -> Address {
    Address {
        token: Some(to.token.clone()),
        follow_up: None,
        message_id: None,
    }
}
