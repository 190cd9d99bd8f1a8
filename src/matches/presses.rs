//! What each button does to a match, phase by phase. Nothing here touches the database.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;

use super::button::{Action, ButtonId};
use super::clock::Clock;
use super::state::{Attempt, CloseReason, Match, Phase};
use crate::games::catalog::Game;
use crate::games::game::Seat;
use crate::games::kind::Seating;
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::protocol::time::Time;
use crate::text::{text, tr};

/// A second press of `Resign` counts if it comes this long after the first. Any sooner is a double tap.
const CONFIRMATION: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_secs(15);

/// What is left to do after a press.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Nothing,
    /// Everyone is ready: call `begin`, if they are all free.
    Begin(Attempt),
    /// Ask the player to press `Resign` again.
    ConfirmResignation,
}

impl Match {
    /// A refused press changes nothing.
    ///
    /// The clock is not checked here. Only the timer ends a turn, because only it knows that a
    /// late press was not held up by an outage.
    pub fn press(
        &mut self,
        user: UserId,
        button: ButtonId,
        now: Time,
        random: &mut Rng,
    ) -> Result<Next, Refusal> {
        match self.phase {
            Phase::Inviting { .. } => self.press_on_invitation(user, button, now),
            Phase::Playing { .. } => self.press_in_game(user, button, now, random),
            Phase::Finished { .. } => self.press_on_end_card(user, button, now),
            Phase::Closed { why, .. } => Err(why.as_refusal()),
        }
    }

    fn is_this_round(&self, button: ButtonId) -> bool {
        (self.round_version..=self.version).contains(&button.version)
    }

    fn is_this_turn(&self, button: ButtonId) -> bool {
        let first = self.turn_version.unwrap_or(self.version);
        (first..=self.version).contains(&button.version)
    }

    fn game_mut(&mut self) -> Result<&mut Game, Refusal> {
        match &mut self.phase {
            Phase::Playing { game } => Ok(game),
            _ => Err(Refusal::new(text!("game-over"))),
        }
    }

    fn press_in_game(
        &mut self,
        user: UserId,
        button: ButtonId,
        now: Time,
        random: &mut Rng,
    ) -> Result<Next, Refusal> {
        let Some(seat) = self.seat_of(user) else {
            return Err(Refusal::new(text!("not-playing")));
        };
        if !self.game_mut()?.is_in(seat) {
            return Err(Refusal::new(text!("already-out")));
        }
        match button.action {
            Action::Move(option) if self.is_this_turn(button) => {
                self.make_move(seat, option, now, random)
            }
            Action::Resign if self.is_this_round(button) => self.resign(seat, now, random),
            Action::Move(_) | Action::Resign => Err(Refusal::new(text!("board-moved-on"))),
            _ => Err(Refusal::new(text!("already-begun"))),
        }
    }

    fn make_move(
        &mut self,
        seat: Seat,
        option: usize,
        now: Time,
        random: &mut Rng,
    ) -> Result<Next, Refusal> {
        let players = self.players();
        let took = now.since(self.clock.started());
        let game = self.game_mut()?;
        if seat != game.turn() {
            let player = game.turn().player(&players);
            return Err(Refusal::new(text!("not-your-turn", player = player)));
        }
        game.play(option, took, random)
            .map_err(|_| Refusal::new(text!("illegal-move")))?;
        self.resigning.retain(|&(asker, _)| asker != seat);
        self.start_turn(now, random);
        Ok(Next::Nothing)
    }

    /// In a game between people, it takes two presses.
    fn resign(&mut self, seat: Seat, now: Time, random: &mut Rng) -> Result<Next, Refusal> {
        self.resigning
            .retain(|&(_, asked)| now.since(asked) <= *CONFIRMATION.end());
        let is_between_people = self.bot().is_none() && self.entrants.len() > 1;
        if is_between_people {
            let first_press = self.resigning.iter().find(|&&(asker, _)| asker == seat);
            let Some(&(_, asked)) = first_press else {
                self.resigning.push((seat, now));
                return Ok(Next::ConfirmResignation);
            };
            if !CONFIRMATION.contains(&now.since(asked)) {
                return Ok(Next::ConfirmResignation);
            }
        }
        self.resign_seat(seat, now, random);
        Ok(Next::Nothing)
    }

    fn press_on_invitation(
        &mut self,
        user: UserId,
        button: ButtonId,
        now: Time,
    ) -> Result<Next, Refusal> {
        // A double tap must not switch back.
        if button.action == Action::SwitchRules && !self.is_this_round(button) {
            return Err(Refusal::new(text!("board-moved-on")));
        }
        match self.terms.kind().seating {
            Seating::Duel => self.answer_challenge(user, button.action, now),
            Seating::Table { seats } => self.answer_table(user, button.action, seats, now),
        }
    }

    fn answer_challenge(
        &mut self,
        user: UserId,
        action: Action,
        now: Time,
    ) -> Result<Next, Refusal> {
        let player = Player::Human(user);
        let host = self.host();
        match action {
            Action::Accept => {
                self.ensure_may_answer(player)?;
                self.seat(player);
                Ok(Next::Begin(Attempt::First))
            }
            Action::Decline => {
                self.ensure_may_answer(player)?;
                if self.invited().is_none() {
                    return Err(Refusal::unknown_button());
                }
                self.close(CloseReason::Declined, now);
                Ok(Next::Nothing)
            }
            Action::Cancel => {
                if player != host {
                    return Err(Refusal::new(text!("only-host-cancels", host = host)));
                }
                self.close(CloseReason::Cancelled, now);
                Ok(Next::Nothing)
            }
            Action::PlayBot if self.invited().is_none() => {
                if player != host {
                    let button = tr!(self.language, "button-accept");
                    let cause = text!("only-host-plays-bot", host = host, button = button);
                    return Err(Refusal::new(cause).with_bot_offer());
                }
                self.seat(Player::Bot(Difficulty::Easy));
                Ok(Next::Begin(Attempt::First))
            }
            _ => Err(Refusal::unknown_button()),
        }
    }

    fn ensure_may_answer(&self, player: Player) -> Result<(), Refusal> {
        if player == self.host() {
            let button = tr!(self.language, "button-cancel");
            return Err(Refusal::new(text!("own-challenge", button = button)));
        }
        if let Some(invited) = self.invited()
            && player != invited
        {
            return Err(Refusal::new(text!(
                "challenge-for-other",
                invited = invited
            )));
        }
        Ok(())
    }

    fn answer_table(
        &mut self,
        user: UserId,
        action: Action,
        seats: usize,
        now: Time,
    ) -> Result<Next, Refusal> {
        let player = Player::Human(user);
        let host = self.host();
        let is_seated = self.seat_of(user).is_some();
        match action {
            // With `Rematch`, someone else's press on it reopened the table first.
            Action::Join | Action::Rematch => {
                if is_seated {
                    return Err(Refusal::new(text!("already-seated")));
                }
                if self.entrants.len() >= seats {
                    return Err(Refusal::new(text!("table-full", seats = seats)));
                }
                self.seat(player);
                Ok(Next::Nothing)
            }
            Action::Leave => {
                if !is_seated {
                    return Err(Refusal::new(text!("not-seated")));
                }
                self.withdraw(user, now);
                Ok(Next::Nothing)
            }
            Action::Start => {
                if player != host {
                    return Err(Refusal::new(text!("only-host-starts", host = host)));
                }
                Ok(Next::Begin(Attempt::First))
            }
            Action::SwitchRules => {
                if player != host {
                    return Err(Refusal::new(text!("only-host-switches", host = host)));
                }
                self.terms = self.other_terms().ok_or_else(Refusal::unknown_button)?;
                self.round_version = self.version + 1;
                Ok(Next::Nothing)
            }
            Action::Move(_) | Action::Resign => Err(Refusal::new(text!("game-over"))),
            _ => Err(Refusal::unknown_button()),
        }
    }

    fn press_on_end_card(
        &mut self,
        user: UserId,
        button: ButtonId,
        now: Time,
    ) -> Result<Next, Refusal> {
        let is_rematch = button.action == Action::Rematch;
        let is_player = self.seat_of(user).is_some();
        if is_rematch && self.is_this_round(button) {
            if self.terms.kind().seating != Seating::Duel {
                return Ok(self.reopen_table(user, now));
            }
            if is_player {
                return self.offer_rematch(user, now);
            }
        }
        if button.action == Action::TryAgain {
            if !is_player {
                return Err(Refusal::new(text!("not-playing")));
            }
            if self.is_this_round(button) && self.offers_another_attempt() {
                return Ok(Next::Begin(Attempt::Repeat));
            }
        }
        if is_rematch && !is_player {
            return Err(Refusal::new(text!("rematch-for-players")));
        }
        Err(Refusal::new(text!("game-over")))
    }

    /// Whoever presses is the host. Someone who played alone starts again at once.
    fn reopen_table(&mut self, user: UserId, now: Time) -> Next {
        if self.players() == [Player::Human(user)] {
            return Next::Begin(Attempt::First);
        }
        for entrant in self.entrants.drain(..) {
            if entrant.wins > 0 && entrant.player.user().is_some() {
                self.former.push(entrant);
            }
        }
        self.seat(Player::Human(user));
        self.phase = Phase::Inviting { invited: None };
        self.clock = Clock::for_invitation(now);
        Next::Nothing
    }

    /// It begins, with the sides swapped, once every user has asked for it.
    fn offer_rematch(&mut self, user: UserId, now: Time) -> Result<Next, Refusal> {
        if self.players().contains(&Player::Forgotten) {
            return Err(Refusal::new(text!("rematch-player-gone")));
        }
        let needed = self.users().len();
        let Phase::Finished { want_rematch, .. } = &mut self.phase else {
            return Ok(Next::Nothing);
        };
        if want_rematch.contains(&user) {
            let button = tr!(self.language, "button-rematch");
            return Err(Refusal::new(text!(
                "rematch-already-asked",
                button = button
            )));
        }
        if want_rematch.len() + 1 == needed {
            self.entrants.rotate_left(1);
            return Ok(Next::Begin(Attempt::First));
        }
        if want_rematch.is_empty() {
            self.clock = Clock::for_invitation(now);
        }
        want_rematch.push(user);
        Ok(Next::Nothing)
    }
}

impl CloseReason {
    fn as_refusal(self) -> Refusal {
        match self {
            CloseReason::Declined => Refusal::new(text!("was-declined")),
            CloseReason::Cancelled => Refusal::new(text!("was-cancelled")),
            CloseReason::Expired => Refusal::new(text!("has-expired")),
            CloseReason::Moderated => Refusal::new(text!("was-moderated")),
            CloseReason::BoardLost => Refusal::new(text!("was-called-off")),
        }
    }
}
