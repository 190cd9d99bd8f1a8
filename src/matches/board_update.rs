//! A board as the response to a request, with its pings and its follow-up.

use anyhow::Result;

use super::presses::Next;
use super::state::Match;
use crate::protocol::ids::UserId;
use crate::protocol::message::Message;
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Request;
use crate::protocol::response::{KeptResult, Placement, Response};
use crate::protocol::time::Time;
use crate::text::{Language, text, tr};

pub struct BoardUpdate {
    pub shown: Match,
    pub occasion: Occasion,
    pub destination: Destination,
}

/// Where the board goes.
pub enum Destination {
    New,
    /// In the message whose button was pressed.
    Pressed,
    InPlaceOfSpare,
    /// With the finished match, if its result still has to lose its buttons.
    BelowResult(Option<Box<Match>>),
}

/// What goes with the board.
pub enum Occasion {
    Plain,
    /// Ping the one invited.
    Challenge(UserId),
    /// Tell these players that their game has begun.
    Begun(Vec<UserId>),
    /// A slow game has moved on: post its board anew, if it has anyone to ping.
    SlowTurn,
    /// The press was refused, but its board was out of date and is updated all the same.
    Refused(Refusal),
}

impl Occasion {
    /// For a press that has taken a match from `before` to `after`.
    pub fn of_press(
        request: &Request,
        next: Next,
        before: &Match,
        after: &Match,
        now: Time,
    ) -> Self {
        if after.terms.is_slow() {
            // Where a new message would be private, the shared board has to stay.
            if !request.place.has_audience() {
                return Occasion::Plain;
            }
            return Occasion::SlowTurn;
        }
        if !matches!(next, Next::Begin(_)) {
            return Occasion::Plain;
        }
        let mut not_watching = after.users();
        not_watching
            .retain(|&user| user != request.user && !before.has_just_asked_for_rematch(user, now));
        if not_watching.is_empty() {
            return Occasion::Plain;
        }
        Occasion::Begun(not_watching)
    }
}

impl BoardUpdate {
    /// `language` is the user's, for a refusal. The board has its own.
    pub fn into_response(self, language: Language, now: Time) -> Result<Response> {
        let BoardUpdate {
            shown,
            occasion,
            destination,
        } = self;
        let placement = match destination {
            Destination::New => Placement::New,
            Destination::Pressed => Placement::Update,
            Destination::InPlaceOfSpare => Placement::Repost,
            Destination::BelowResult(_) => Placement::BelowResult,
        };
        let mut response = Response {
            message: shown.render()?,
            placement,
            board: Some(shown.board_version()),
            if_private: why_others_need(&shown),
            follow_up: None,
            result: None,
            spent_notice: shown.spent_notice(now),
        };
        if let Destination::BelowResult(Some(finished)) = destination {
            response.result = Some(KeptResult {
                is_racing: finished.delivery.is_under_way(),
                message: finished.render_result()?,
            });
        }
        match occasion {
            Occasion::Plain => {}
            Occasion::Challenge(target) => response.message.pings.push(target),
            Occasion::Begun(others) if placement == Placement::Update => {
                response.follow_up = Some(announce_start(&shown, others))
            }
            Occasion::Begun(others) => response.message.pings = others,
            Occasion::SlowTurn => {
                response.message.pings = shown.pings();
                if placement == Placement::Update && !response.message.pings.is_empty() {
                    response.placement = Placement::Repost;
                }
            }
            Occasion::Refused(refusal) => {
                response.follow_up = Some(Message::private(refusal.message(language)))
            }
        }
        Ok(response)
    }
}

fn why_others_need(shown: &Match) -> Option<Refusal> {
    if shown.is_challenge() {
        Some(Refusal::new(text!("challenge-unseen")).with_bot_offer())
    } else if shown.users().len() > 1 {
        Some(Refusal::new(text!("board-unseen")))
    } else {
        None
    }
}

/// A message of its own, because an edit notifies nobody.
fn announce_start(begun: &Match, to: Vec<UserId>) -> Message {
    let language = begun.language;
    let first = begun.to_move().unwrap_or(begun.host());
    let players = language.list(&to);
    let text = match to[..] {
        [only] if first == Player::Human(only) => {
            tr!(language, "begun-you-first", players = players)
        }
        _ => tr!(language, "begun", players = players, first = first),
    };
    Message {
        pings: to,
        ..Message::public(text)
    }
}
