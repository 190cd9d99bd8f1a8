//! How a match moves from phase to phase. Nothing here touches the database.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;

use super::button::{Action, ButtonId};
use super::clock::{Clock, ClockState};
use super::delivery::Delivery;
use super::location::BoardLocation;
use super::state::{Announcement, CloseReason, Entrant, Match, Phase};
use crate::games::catalog::{Game, Terms};
use crate::games::game::{Forfeit, Seat};
use crate::games::kind::Seating;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Request;
use crate::protocol::time::Time;
use crate::text::{text, tr};

/// What is left to do after a press.
#[derive(PartialEq)]
pub enum Next {
    Nothing,
    /// Everyone is ready: call `begin`, if they are all free.
    Begin,
    /// Ask the player to press `Resign` again.
    ConfirmResignation,
}

/// A second press of `Resign` counts if it comes this long after the first. Any sooner is a double tap.
const CONFIRMATION: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_secs(15);

impl Match {
    pub fn new(request: &Request, terms: Terms, invited: Option<Player>, now: Time) -> Self {
        let mut opened = Self {
            id: MatchId(request.id.0),
            place: request.place,
            guild: request.guild,
            language: request.shared_language(),
            opened: now,
            terms,
            offers_other_rules: request.language.plays_korean_rules()
                || request.shared_language().plays_korean_rules(),
            entrants: Vec::new(),
            former: Vec::new(),
            phase: Phase::Inviting { invited },
            round: 0,
            draws: 0,
            over_daily_limit: false,
            version: 0,
            round_version: 0,
            clock: Clock::for_invitation(now),
            resigning: Vec::new(),
            location: BoardLocation::new(request.token.clone(), now),
            delivery: Delivery::default(),
            seats_to_ping: Vec::new(),
        };
        opened.seat(Player::Human(request.user));
        opened
    }

    pub fn seat(&mut self, player: Player) {
        let wins = self
            .former
            .extract_if(.., |former| former.player == player)
            .last()
            .map_or(0, |former| former.wins);
        self.entrants.push(Entrant { player, wins });
    }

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
        let seat = self.seat_of(user);
        let is_this_round = (self.round_version..=self.version).contains(&button.version);
        let is_this_turn = button.version == self.version;
        let (players, took) = (self.players(), now.since(self.clock.started()));
        match (&mut self.phase, button.action, seat) {
            (Phase::Closed { why, .. }, ..) => return Err(why.as_refusal()),
            // A double tap must not switch back.
            (Phase::Inviting { .. }, Action::SwitchRules, _) if !is_this_round => {
                return Err(Refusal::new(text!("board-moved-on")));
            }
            (Phase::Inviting { .. }, action, _) => {
                return match self.terms.kind().seating {
                    Seating::Duel => self.answer_challenge(user, action, now),
                    Seating::Table { seats } => self.answer_table(user, action, seats, now),
                };
            }
            (Phase::Finished { .. }, Action::Rematch, _)
                if is_this_round && self.terms.kind().seating != Seating::Duel =>
            {
                return Ok(self.reopen_table(user, now));
            }
            (Phase::Finished { .. }, Action::Rematch, Some(_)) if is_this_round => {
                return self.offer_rematch(user, now);
            }
            (Phase::Finished { .. }, Action::Rematch, None) => {
                return Err(Refusal::new(text!("rematch-for-players")));
            }
            (Phase::Finished { .. }, ..) => return Err(Refusal::new(text!("game-over"))),
            (Phase::Playing { .. }, _, None) => return Err(Refusal::new(text!("not-playing"))),
            (Phase::Playing { game }, _, Some(seat)) if !game.is_in(seat) => {
                return Err(Refusal::new(text!("already-out")));
            }
            (Phase::Playing { game }, Action::Resign, Some(seat)) if is_this_round => {
                self.resigning
                    .retain(|&(_, asked)| now.since(asked) <= *CONFIRMATION.end());
                match self.resigning.iter().find(|&&(asker, _)| asker == seat) {
                    _ if players
                        .iter()
                        .filter(|player| !matches!(player, Player::Bot(_)))
                        .count()
                        < 2 => {}
                    Some(&(_, asked)) if CONFIRMATION.contains(&now.since(asked)) => {}
                    Some(_) => return Ok(Next::ConfirmResignation),
                    None => {
                        self.resigning.push((seat, now));
                        return Ok(Next::ConfirmResignation);
                    }
                }
                game.forfeit(seat, Forfeit::Resigned, random)
            }
            (Phase::Playing { .. }, Action::Move(_) | Action::Resign, _) if !is_this_turn => {
                return Err(Refusal::new(text!("board-moved-on")));
            }
            (Phase::Playing { game }, Action::Move(_), Some(seat)) if seat != game.turn() => {
                let player = game.turn().player(&players);
                return Err(Refusal::new(text!("not-your-turn", player = player)));
            }
            (Phase::Playing { game }, Action::Move(option), _) => {
                game.play(option, took, random)
                    .map_err(|_| Refusal::new(text!("illegal-move")))?;
                self.resigning.retain(|&(asker, _)| Some(asker) != seat);
            }
            (Phase::Playing { .. }, ..) => return Err(Refusal::new(text!("already-begun"))),
        }
        self.start_turn(now, random);
        Ok(Next::Nothing)
    }

    fn answer_challenge(
        &mut self,
        user: UserId,
        action: Action,
        now: Time,
    ) -> Result<Next, Refusal> {
        let (player, host, board) = (Player::Human(user), self.host(), self.language);
        match (action, self.invited()) {
            (Action::Cancel, _) if player == host => self.close(CloseReason::Cancelled, now),
            (Action::Cancel, _) => {
                return Err(Refusal::new(text!("only-host-cancels", host = host)));
            }
            (Action::PlayBot, None) if player == host => {
                self.seat(Player::Bot(Difficulty::Easy));
                return Ok(Next::Begin);
            }
            (Action::PlayBot, None) => {
                return Err(Refusal::new(text!(
                    "only-host-plays-bot",
                    host = host,
                    button = tr!(board, "button-accept")
                ))
                .with_bot_offer());
            }
            (Action::Accept | Action::Decline, _) if player == host => {
                return Err(Refusal::new(text!(
                    "own-challenge",
                    button = tr!(board, "button-cancel")
                )));
            }
            (Action::Accept | Action::Decline, Some(invited)) if player != invited => {
                return Err(Refusal::new(text!(
                    "challenge-for-other",
                    invited = invited
                )));
            }
            (Action::Decline, Some(_)) => self.close(CloseReason::Declined, now),
            (Action::Accept, _) => {
                self.seat(player);
                return Ok(Next::Begin);
            }
            _ => return Err(Refusal::unknown_button()),
        }
        Ok(Next::Nothing)
    }

    fn answer_table(
        &mut self,
        user: UserId,
        action: Action,
        seats: usize,
        now: Time,
    ) -> Result<Next, Refusal> {
        let host = self.host();
        // Someone else's press on Rematch reopened the table first.
        let action = if action == Action::Rematch {
            Action::Join
        } else {
            action
        };
        match (action, self.seat_of(user)) {
            (Action::Join, Some(_)) => return Err(Refusal::new(text!("already-seated"))),
            (Action::Join, None) if self.entrants.len() >= seats => {
                return Err(Refusal::new(text!("table-full", seats = seats)));
            }
            (Action::Join, None) => self.seat(Player::Human(user)),
            (Action::Leave, Some(_)) => self.withdraw(user, now),
            (Action::Leave, None) => return Err(Refusal::new(text!("not-seated"))),
            (Action::Start, Some(Seat(0))) => return Ok(Next::Begin),
            (Action::Start, _) => return Err(Refusal::new(text!("only-host-starts", host = host))),
            (Action::SwitchRules, Some(Seat(0))) => {
                self.terms = self.other_terms().ok_or_else(Refusal::unknown_button)?;
                self.round_version = self.version + 1;
            }
            (Action::SwitchRules, _) => {
                return Err(Refusal::new(text!("only-host-switches", host = host)));
            }
            (Action::Move(_) | Action::Resign, _) => return Err(Refusal::new(text!("game-over"))),
            _ => return Err(Refusal::unknown_button()),
        }
        Ok(Next::Nothing)
    }

    /// Whoever presses is the host. Someone who played alone starts again at once.
    fn reopen_table(&mut self, user: UserId, now: Time) -> Next {
        if self.players() == [Player::Human(user)] {
            return Next::Begin;
        }
        self.former.extend(
            self.entrants
                .drain(..)
                .filter(|entrant| entrant.wins > 0 && entrant.player.user().is_some()),
        );
        self.seat(Player::Human(user));
        self.phase = Phase::Inviting { invited: None };
        self.clock = Clock::for_invitation(now);
        Next::Nothing
    }

    fn offer_rematch(&mut self, user: UserId, now: Time) -> Result<Next, Refusal> {
        if self.players().contains(&Player::Forgotten) {
            return Err(Refusal::new(text!("rematch-player-gone")));
        }
        let needed = self.users().len();
        if let Phase::Finished { want_rematch, .. } = &mut self.phase {
            if want_rematch.contains(&user) {
                let button = tr!(self.language, "button-rematch");
                return Err(Refusal::new(text!(
                    "rematch-already-asked",
                    button = button
                )));
            }
            if want_rematch.len() + 1 == needed {
                self.entrants.rotate_left(1);
                return Ok(Next::Begin);
            }
            want_rematch.push(user);
            if want_rematch.len() == 1 {
                self.clock = Clock::for_invitation(now);
            }
        }
        Ok(Next::Nothing)
    }

    pub fn begin(&mut self, now: Time, random: &mut Rng) {
        self.phase = Phase::Playing {
            game: self.terms.deal(&self.players(), random),
        };
        self.round += 1;
        self.resigning.clear();
        self.round_version = self.version + 1;
        self.start_turn(now, random);
    }

    /// Lets the bot answer, if it is its turn, and starts the next player's clock.
    fn start_turn(&mut self, now: Time, random: &mut Rng) {
        let players = self.players();
        if let Phase::Playing { game } = &mut self.phase {
            while game.outcome().is_none()
                && let Player::Bot(difficulty) = game.turn().player(&players)
                && let Some(option) = game.bot_move(difficulty, random)
                && game.play(option, Default::default(), random).is_ok()
            {}
        }
        self.clock = Clock::for_turn(now);
    }

    /// Gives the match a version that its board has yet to show. In a slow game, that pings whoever
    /// has news other than `actor`, who brought it about.
    pub fn advance_version(&mut self, before: Option<&Match>, actor: Option<UserId>, now: Time) {
        let was_playing = before.is_some_and(Match::is_playing);
        let has_news = |seat: &Seat| match &self.phase {
            Phase::Playing { game } => game.turn() == *seat,
            Phase::Finished { want_rematch, .. } => was_playing || !want_rematch.is_empty(),
            _ => false,
        };
        let others = self
            .users()
            .into_iter()
            .filter(|&user| self.terms.is_slow() && Some(user) != actor);
        self.seats_to_ping = others
            .filter_map(|user| self.seat_of(user))
            .filter(has_news)
            .collect();
        self.version += 1;

        self.schedule_edit(now);
    }

    /// What happens when the deadline passes.
    pub fn expire(&mut self, now: Time, random: &mut Rng) {
        match &mut self.phase {
            Phase::Inviting { .. } => self.close(CloseReason::Expired, now),
            Phase::Playing { .. } if self.clock.state() == ClockState::BoardLost => {
                self.close(CloseReason::BoardLost, now)
            }
            Phase::Playing { game } => {
                let late = game.turn();
                game.forfeit(late, Forfeit::TimedOut, random);
                self.start_turn(now, random);
            }
            Phase::Finished { want_rematch, .. } => {
                want_rematch.clear();
                self.clock.stop();
            }
            Phase::Closed { .. } => {}
        }
    }

    pub fn finish(&mut self, game: Game, news: Vec<Announcement>, now: Time) {
        self.phase = Phase::Finished {
            game,
            at: now,
            news,
            want_rematch: Vec::new(),
        };
        self.clock.stop();
    }

    /// Takes a user out of an invitation. If the host leaves a table, the next seat is host.
    pub fn withdraw(&mut self, user: UserId, now: Time) {
        match self.seat_of(user) {
            None => self.close(CloseReason::Declined, now),
            Some(_) if self.entrants.len() == 1 => self.close(CloseReason::Cancelled, now),
            Some(seat) => self
                .former
                .extend(Some(self.entrants.remove(seat.0)).filter(|left| left.wins > 0)),
        }
    }

    /// Takes a user out of whatever is going on.
    pub fn quit(&mut self, user: UserId, now: Time, random: &mut Rng) {
        match (self.seat_of(user), &mut self.phase) {
            (seat, Phase::Inviting { invited })
                if seat.is_some() || *invited == Some(Player::Human(user)) =>
            {
                self.withdraw(user, now)
            }
            (Some(seat), Phase::Playing { game }) if game.is_in(seat) => {
                game.forfeit(seat, Forfeit::Resigned, random);
                self.start_turn(now, random);
            }
            (_, Phase::Finished { want_rematch, .. }) => {
                want_rematch.clear();
                self.clock.stop();
            }
            _ => {}
        }
    }

    /// Ends a user's game or invitation with no result. Someone else's table only loses them.
    pub fn call_off(&mut self, user: UserId, now: Time) {
        match (&self.phase, self.seat_of(user)) {
            (Phase::Inviting { .. }, Some(Seat(1..))) => self.withdraw(user, now),
            _ => self.close(CloseReason::Moderated, now),
        }
    }

    pub fn erase(&mut self, user: UserId) {
        self.former
            .retain(|former| former.player != Player::Human(user));
        let invited = match &mut self.phase {
            Phase::Inviting { invited } | Phase::Closed { invited, .. } => invited.as_mut(),
            Phase::Finished { news, .. } => {
                news.retain(|news| !matches!(news, Announcement::Rated { user: rated, .. } if *rated == user));
                None
            }
            Phase::Playing { .. } => None,
        };
        let players = self
            .entrants
            .iter_mut()
            .map(|entrant| &mut entrant.player)
            .chain(invited);
        players
            .filter(|player| **player == Player::Human(user))
            .for_each(|player| *player = Player::Forgotten);
    }

    pub fn close(&mut self, why: CloseReason, now: Time) {
        self.phase = Phase::Closed {
            why,
            at: now,
            invited: self.invited(),
        };
        self.clock.stop();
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
