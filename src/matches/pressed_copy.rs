//! Which of a match's messages a press was on.

use super::button::{Action, ButtonId};
use super::state::Match;
use crate::protocol::request::{PlaceKind, Request};

#[derive(Clone, Copy, PartialEq)]
pub enum PressedCopy {
    Board,
    /// An older copy of the board, which a kill or a failed call has left behind.
    Spare,
    /// The result of an earlier game, whose buttons have yet to go.
    Result,
}

impl Match {
    pub fn pressed_copy(&self, request: &Request, button: ButtonId) -> PressedCopy {
        if !can_post(request) {
            return PressedCopy::Board;
        }
        let pressed = request.pressed_message();
        let is_older = pressed < self.location.message_id();
        let is_new_board_coming = self.delivery.is_under_way();
        let is_from_old_end_card = matches!(button.action, Action::Rematch | Action::TryAgain)
            && button.version < self.round_version;
        let is_result = pressed == self.result_message || is_from_old_end_card;
        if is_result && (is_older || is_new_board_coming) {
            PressedCopy::Result
        } else if is_older {
            PressedCopy::Spare
        } else {
            PressedCopy::Board
        }
    }
}

/// Whether a new message would be seen by all who can see the pressed one.
pub fn can_post(request: &Request) -> bool {
    request.place.kind != PlaceKind::VisitingUnseen
}
