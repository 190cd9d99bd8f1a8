//! How a match moves from phase to phase. Nothing here touches the database.

use std::time::Duration;

use fastrand::Rng;

use super::clock::{Clock, ClockState};
use super::delivery::Delivery;
use super::location::BoardLocation;
use super::reminder::Reminder;
use super::state::{Announcement, Attempt, CloseReason, Entrant, Match, Phase};
use crate::games::catalog::{Game, Terms};
use crate::games::game::{Forfeit, Seat};
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::request::Request;
use crate::protocol::time::Time;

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
            attempt: Attempt::First,
            draws: 0,
            over_daily_limit: false,
            version: 0,
            round_version: 0,
            turn_version: None,
            clock: Clock::for_invitation(now),
            reminder: Reminder::Pending,
            resigning: Vec::new(),
            location: BoardLocation::new(request.token.clone(), now),
            result_message: None,
            start_notice: None,
            delivery: Delivery::default(),
            seats_to_ping: Vec::new(),
        };
        opened.seat(Player::Human(request.user));
        opened
    }

    /// Someone who comes back to a table keeps their running score.
    pub fn seat(&mut self, player: Player) {
        let earlier = self.former.iter().find(|former| former.player == player);
        let wins = earlier.map_or(0, |former| former.wins);
        self.former.retain(|former| former.player != player);
        self.entrants.push(Entrant { player, wins });
    }

    pub fn begin(&mut self, attempt: Attempt, now: Time, random: &mut Rng) {
        let game = match (attempt, &self.phase) {
            (Attempt::Repeat, Phase::Finished { game, .. }) => {
                let mut game = game.clone();
                game.restart(random);
                game
            }
            _ => self.terms.deal(&self.players(), random),
        };
        self.phase = Phase::Playing { game };
        self.attempt = attempt;
        self.round += 1;
        self.resigning.clear();
        self.round_version = self.version + 1;
        self.start_turn(now, random);
    }

    /// Lets the bot answer, if it is its turn, and starts the next player's clock.
    pub(super) fn start_turn(&mut self, now: Time, random: &mut Rng) {
        let players = self.players();
        if let Phase::Playing { game } = &mut self.phase {
            play_bot_moves(game, &players, random);
        }
        self.clock = Clock::for_turn(now);
        self.reminder = Reminder::Pending;
        self.turn_version = Some(self.version + 1);
    }

    /// If the game goes on with the same player to move, so does their clock.
    pub(super) fn resign_seat(&mut self, seat: Seat, now: Time, random: &mut Rng) {
        let Phase::Playing { game } = &mut self.phase else {
            return;
        };
        let due = game.turn();
        game.forfeit(seat, Forfeit::Resigned, random);
        if game.turn() != due {
            self.start_turn(now, random);
        }
    }

    /// Gives the match a version that its board has yet to show. In a slow game, that pings whoever
    /// has news, other than `actor`, who brought it about.
    pub fn advance_version(&mut self, before: Option<&Match>, actor: Option<UserId>, now: Time) {
        self.version += 1;
        self.schedule_edit(now);
        self.seats_to_ping.clear();
        if !self.terms.is_slow() {
            return;
        }
        for user in self.users() {
            if Some(user) != actor && self.has_news_for(user, before) {
                self.seats_to_ping.extend(self.seat_of(user));
            }
        }
    }

    fn has_news_for(&self, user: UserId, before: Option<&Match>) -> bool {
        match &self.phase {
            Phase::Playing { .. } => self.to_move() == Some(Player::Human(user)),
            Phase::Finished { want_rematch, .. } => {
                let has_just_ended = before.is_some_and(Match::is_playing);
                has_just_ended || !want_rematch.is_empty()
            }
            Phase::Inviting { .. } | Phase::Closed { .. } => false,
        }
    }

    /// What happens when the deadline passes.
    pub fn expire(&mut self, now: Time, random: &mut Rng) {
        if self.clock.state() == ClockState::BoardLost {
            self.close(CloseReason::BoardLost, now);
            return;
        }
        match &mut self.phase {
            Phase::Inviting { .. } => self.close(CloseReason::Expired, now),
            Phase::Playing { game } => {
                let late = game.turn();
                game.forfeit(late, Forfeit::TimedOut, random);
                self.start_turn(now, random);
            }
            Phase::Finished { .. } => self.drop_rematch_offer(),
            Phase::Closed { .. } => {}
        }
    }

    fn drop_rematch_offer(&mut self) {
        if let Phase::Finished { want_rematch, .. } = &mut self.phase {
            want_rematch.clear();
            self.clock.stop();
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
        let Some(seat) = self.seat_of(user) else {
            self.close(CloseReason::Declined, now);
            return;
        };
        if self.entrants.len() == 1 {
            self.close(CloseReason::Cancelled, now);
            return;
        }
        let leaver = self.entrants.remove(seat.0);
        if leaver.wins > 0 {
            self.former.push(leaver);
        }
    }

    /// Takes a user out of whatever is going on.
    pub fn quit(&mut self, user: UserId, now: Time, random: &mut Rng) {
        let seat = self.seat_of(user);
        match &mut self.phase {
            Phase::Inviting { invited } => {
                if seat.is_some() || *invited == Some(Player::Human(user)) {
                    self.withdraw(user, now);
                }
            }
            Phase::Playing { game } => {
                if let Some(seat) = seat
                    && game.is_in(seat)
                {
                    self.resign_seat(seat, now, random);
                }
            }
            Phase::Finished { .. } => self.drop_rematch_offer(),
            Phase::Closed { .. } => {}
        }
    }

    /// Ends a user's game or invitation with no result. Someone else's table only loses them.
    pub fn call_off(&mut self, user: UserId, now: Time) {
        match (&self.phase, self.seat_of(user)) {
            (Phase::Inviting { .. }, Some(Seat(1..))) => self.withdraw(user, now),
            _ => self.close(CloseReason::Moderated, now),
        }
    }

    /// Takes a user's id out of the match.
    pub fn erase(&mut self, user: UserId) {
        let erased = Player::Human(user);
        self.former.retain(|former| former.player != erased);
        for entrant in &mut self.entrants {
            if entrant.player == erased {
                entrant.player = Player::Forgotten;
            }
        }
        match &mut self.phase {
            Phase::Inviting { invited } | Phase::Closed { invited, .. } => {
                if *invited == Some(erased) {
                    *invited = Some(Player::Forgotten);
                }
            }
            Phase::Finished { news, .. } => news.retain(|news| !news.names(user)),
            Phase::Playing { .. } => {}
        }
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

fn play_bot_moves(game: &mut Game, players: &[Player], random: &mut Rng) {
    while let Some(difficulty) = bot_to_move(game, players) {
        let Some(option) = game.bot_move(difficulty, random) else {
            return;
        };
        let played = game.play(option, Duration::ZERO, random);
        if played.is_err() {
            return;
        }
    }
}

fn bot_to_move(game: &Game, players: &[Player]) -> Option<Difficulty> {
    if game.outcome().is_some() {
        return None;
    }
    game.turn().player(players).bot()
}
