//! What each button of an invitation or a board does. Nothing here touches the database.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;

use super::button::{Action, ButtonId};
use super::phase::{CloseReason, Phase};
use super::state::Match;
use crate::games::game::Seat;
use crate::games::kind::Seating;
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::protocol::time::Time;
use crate::text::{text, tr};

/// How long after a first press of `Resign` a second press confirms it. A press that comes sooner is taken
/// for an accidental double tap.
const CONFIRMATION: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_secs(15);

/// What is left to do after a press.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Nothing,
    /// The players are ready, so the game should begin, provided that all of them are free to play.
    Begin,
    /// Ask the player to press `Resign` again.
    ConfirmResignation,
}

#[derive(Clone, Copy)]
pub struct Pressing {
    pub user: UserId,
    pub button: ButtonId,
    pub now: Time,
}

impl Pressing {
    /// Applies this press to the match `pressed`, or returns why it is refused.
    ///
    /// The clock is not checked here. Only the timer ends a turn, because only the timer knows that a late
    /// press was not held up by an outage.
    pub fn apply_to(self, pressed: &mut Match, random: &mut Rng) -> Result<Next, Refusal> {
        match (&pressed.phase, pressed.terms.kind().seating) {
            (Phase::Inviting { .. }, Seating::Duel) => self.on_challenge(pressed),
            (Phase::Inviting { .. }, Seating::Table { seats }) => self.on_table(pressed, seats),
            (Phase::Playing { .. }, _) => self.on_board(pressed, random),
            (Phase::Finished { .. }, _) => Err(Refusal::new(text!("game-over"))),
            (Phase::Closed { why, .. }, _) => Err(why_closed(*why)),
        }
    }

    fn on_board(self, pressed: &mut Match, random: &mut Rng) -> Result<Next, Refusal> {
        let seat = pressed.seat_of(self.user);
        let is_on_position = pressed.is_position_of(self.button);
        let is_between_people = pressed.bot().is_none() && pressed.players.len() > 1;
        let (
            Some(seat),
            Phase::Playing {
                game,
                turn,
                resigning,
            },
        ) = (seat, &mut pressed.phase)
        else {
            return Err(Refusal::new(text!("not-playing")));
        };
        if !game.is_in(seat) {
            return Err(Refusal::new(text!("already-out")));
        }
        match self.button.action {
            Action::Move(option) => {
                if !is_on_position {
                    return Err(Refusal::new(text!("board-moved-on")));
                }
                if seat != game.turn() {
                    let player = game.turn().player(&pressed.players);
                    return Err(Refusal::new(text!("not-your-turn", player = player)));
                }
                game.play(option, self.now.since(turn.began), random)
                    .map_err(|_| Refusal::new(text!("illegal-move")))?;
                resigning.retain(|&(asker, _)| asker != seat);
                pressed.attendance.note_move(seat);
                pressed.start_turn(self.now, random);
            }
            Action::Resign => {
                if is_between_people && !self.confirms(seat, resigning) {
                    return Ok(Next::ConfirmResignation);
                }
                pressed.resign(seat, self.now, random);
            }
            _ => return Err(Refusal::new(text!("already-begun"))),
        }
        Ok(Next::Nothing)
    }

    /// Whether this press of `Resign` confirms an earlier one by `seat`. A first press is added to
    /// `resigning`.
    fn confirms(self, seat: Seat, resigning: &mut Vec<(Seat, Time)>) -> bool {
        resigning.retain(|&(_, asked)| {
            asked <= self.now && self.now.since(asked) <= *CONFIRMATION.end()
        });
        let Some(&(_, asked)) = resigning.iter().find(|&&(asker, _)| asker == seat) else {
            resigning.push((seat, self.now));
            return false;
        };
        CONFIRMATION.contains(&self.now.since(asked))
    }

    fn on_challenge(self, challenge: &mut Match) -> Result<Next, Refusal> {
        let player = Player::Human(self.user);
        let host = challenge.host();
        match (self.button.action, challenge.invited()) {
            (Action::Accept | Action::Decline, _) if player == host => {
                let button = tr!(challenge.language, "button-cancel");
                Err(Refusal::new(text!("own-challenge", button = button)))
            }
            (Action::Accept | Action::Decline, Some(invited)) if player != invited => Err(
                Refusal::new(text!("challenge-for-other", invited = invited)),
            ),
            (Action::Accept | Action::PlayBot, _) if self.is_on_old_terms(challenge) => {
                let game = challenge.terms.kind().name;
                Err(Refusal::new(move |language| {
                    tr!(language, "terms-changed", game = game(language))
                }))
            }
            (Action::Accept, _) => {
                challenge.players.push(player);
                Ok(Next::Begin)
            }
            (Action::Decline, Some(_)) => {
                challenge.close(CloseReason::Declined, self.now);
                Ok(Next::Nothing)
            }
            (Action::Cancel, _) if player != host => {
                Err(Refusal::new(text!("only-host-cancels", host = host)))
            }
            (Action::Cancel, _) => {
                challenge.close(CloseReason::Cancelled, self.now);
                Ok(Next::Nothing)
            }
            (Action::PlayBot, None) if player != host => {
                let button = tr!(challenge.language, "button-accept");
                let cause = text!("only-host-plays-bot", host = host, button = button);
                Err(Refusal::new(cause).with_bot_offer(challenge.terms.kind().command))
            }
            (Action::PlayBot, None) => {
                challenge.players.push(Player::Bot(Difficulty::Easy));
                Ok(Next::Begin)
            }
            (Action::SwitchRules, _) if player != host => {
                Err(Refusal::new(text!("only-challenger-switches", host = host)))
            }
            (Action::SwitchRules, _) => self.switch_terms(challenge),
            _ => Err(Refusal::unknown_button()),
        }
    }

    fn on_table(self, table: &mut Match, seats: usize) -> Result<Next, Refusal> {
        let player = Player::Human(self.user);
        let host = table.host();
        let is_seated = table.players.contains(&player);
        match self.button.action {
            Action::Join if is_seated => Err(Refusal::new(text!("already-seated"))),
            Action::Join if table.players.len() >= seats => {
                Err(Refusal::new(text!("table-full", seats = seats)))
            }
            Action::Join => {
                table.players.push(player);
                Ok(Next::Nothing)
            }
            Action::Leave if !is_seated => Err(Refusal::new(text!("not-seated"))),
            Action::Leave => {
                table.withdraw(self.user, self.now);
                Ok(Next::Nothing)
            }
            Action::Start if player != host => {
                Err(Refusal::new(text!("only-host-starts", host = host)))
            }
            Action::Start => Ok(Next::Begin),
            Action::SwitchRules if player != host => {
                Err(Refusal::new(text!("only-host-switches", host = host)))
            }
            Action::SwitchRules => self.switch_terms(table),
            _ => Err(Refusal::unknown_button()),
        }
    }

    /// Whether the button was drawn before the host last switched the terms of `invitation`.
    fn is_on_old_terms(self, invitation: &Match) -> bool {
        self.button.version < invitation.terms_version
    }

    fn switch_terms(self, invitation: &mut Match) -> Result<Next, Refusal> {
        // A double tap must not switch the terms back.
        if self.is_on_old_terms(invitation) {
            return Err(Refusal::new(text!("board-moved-on")));
        }
        invitation.terms = invitation
            .other_terms()
            .ok_or_else(Refusal::unknown_button)?;
        invitation.terms_version = invitation.version + 1;
        Ok(Next::Nothing)
    }
}

fn why_closed(why: CloseReason) -> Refusal {
    match why {
        CloseReason::Declined => Refusal::new(text!("was-declined")),
        CloseReason::Cancelled => Refusal::new(text!("was-cancelled")),
        CloseReason::Superseded => Refusal::new(text!("was-superseded")),
        CloseReason::Expired => Refusal::new(text!("has-expired")),
        CloseReason::Moderated => Refusal::new(text!("was-moderated")),
        CloseReason::BoardLost => Refusal::new(text!("was-called-off")),
        CloseReason::Interrupted => Refusal::new(text!("was-interrupted")),
    }
}
