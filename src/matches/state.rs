//! A match as it is stored, what can be worked out from it, and how it moves from phase to phase. Nothing
//! here touches the database, but the names of the fields are stored there.

use std::mem::discriminant;
use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::button::ButtonId;
use super::clock::Clock;
use super::delivery::{Carrier, Delivery};
use super::interruption::Attendance;
use super::phase::{Attempt, CloseReason, Phase, Reminder, Turn};
use super::series::Series;
use crate::games::catalog::{Game, Terms};
use crate::games::game::{Forfeit, GameOutcome, Seat};
use crate::games::kind::{Seating, Unranked};
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::request::{Place, Request};
use crate::protocol::time::{DAY, Time};
use crate::text::Language;

/// How long a challenge or a table stays open, unless the game is slow.
const INVITATION_TIME: Duration = Duration::from_mins(5);
/// A slow turn's reminder comes when the time left is the time limit divided by this: with 10 minutes left of
/// an hour, for example.
const REMINDER_PARTS: u32 = 6;

/// An invitation and its one game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    pub place: Place,
    /// The language of the match's board. It never changes, whatever the language of the user who presses.
    pub language: Language,
    pub opened: Time,
    pub terms: Terms,
    /// Whether the host of a table gets a button that switches between the classic and the Korean rules.
    pub offers_other_rules: bool,
    /// The players, in seat order. Before the game begins, the first is the host.
    pub players: Vec<Player>,
    pub series: Series,
    pub phase: Phase,
    pub attempt: Attempt,
    /// Whether the pair had played their ranked games for the day when this one began.
    pub over_daily_limit: bool,
    /// Goes up whenever the players, the terms, the phase or the game change. Each button's id holds the
    /// version that it was drawn from, so that a press on an old board can be recognised.
    pub version: u64,
    /// The version at which the host last switched the terms, or 0 if they never have.
    pub terms_version: u64,
    pub clock: Clock,
    pub attendance: Attendance,
    pub delivery: Delivery,
}

impl Match {
    pub fn new(request: &Request, terms: Terms, invited: Option<Player>, now: Time) -> Self {
        let language = request.shared_language();
        Self {
            id: MatchId(request.id.0),
            place: request.place,
            language,
            opened: now,
            terms,
            offers_other_rules: request.language.plays_korean_rules()
                || language.plays_korean_rules(),
            players: vec![Player::Human(request.user)],
            series: Series::new(),
            phase: Phase::Inviting { invited },
            attempt: Attempt::First,
            over_daily_limit: false,
            version: 0,
            terms_version: 0,
            clock: Clock::AwaitingBoard { since: now },
            attendance: Attendance::Assumed,
            delivery: Delivery::default(),
        }
    }

    pub fn users(&self) -> Vec<UserId> {
        self.players
            .iter()
            .filter_map(|player| player.user())
            .collect()
    }

    /// The users who are seated and, if the game is being played, are not yet out of it.
    pub fn remaining_users(&self) -> Vec<UserId> {
        let mut users = self.users();
        if let Phase::Playing { game, .. } = &self.phase {
            users.retain(|&user| self.seat_of(user).is_some_and(|seat| game.is_in(seat)));
        }
        users
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let mut players = self.players.iter();
        players
            .position(|&player| player == Player::Human(user))
            .map(Seat)
    }

    pub fn host(&self) -> Player {
        Seat(0).player(&self.players)
    }

    /// The bot's difficulty, if it has a seat.
    pub fn bot(&self) -> Option<Difficulty> {
        self.players.iter().find_map(|player| player.bot())
    }

    pub fn invited(&self) -> Option<Player> {
        match self.phase {
            Phase::Inviting { invited } | Phase::Closed { invited, .. } => invited,
            _ => None,
        }
    }

    /// The players who are seated, followed by the invited player, if there is one.
    pub fn parties(&self) -> Vec<Player> {
        self.players.iter().copied().chain(self.invited()).collect()
    }

    pub fn to_move(&self) -> Option<Player> {
        let Phase::Playing { game, .. } = &self.phase else {
            return None;
        };
        Some(game.turn().player(&self.players))
    }

    /// Who won, once a duel has been won.
    pub fn winner(&self) -> Option<Player> {
        let Phase::Finished { game, .. } = &self.phase else {
            return None;
        };
        let GameOutcome::Won(winners) = game.outcome()? else {
            return None;
        };
        Some(winners.first()?.player(&self.players))
    }

    pub fn is_duel(&self) -> bool {
        self.terms.kind().seating == Seating::Duel
    }

    /// Whether this match is a duel that waits for its second player.
    pub fn is_challenge(&self) -> bool {
        matches!(self.phase, Phase::Inviting { .. }) && self.is_duel()
    }

    /// Whether more than one user needs to see this match's board.
    pub fn is_shared(&self) -> bool {
        self.is_challenge() || self.users().len() > 1
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    pub fn ended(&self) -> Option<Time> {
        match self.phase {
            Phase::Finished { at, .. } | Phase::Closed { at, .. } => Some(at),
            _ => None,
        }
    }

    /// The terms that the host may switch to before the start.
    pub fn other_terms(&self) -> Option<Terms> {
        let has_switched = self.terms_version > 0;
        match self.terms {
            Terms::Clap(terms) if self.offers_other_rules => {
                Some(Terms::Clap(terms.with_other_rules()))
            }
            _ if self.series.number > 1 => None,
            Terms::Classic(terms) if terms.start.is_none() => Some(Terms::Cards(terms)),
            Terms::Cards(terms) if has_switched => Some(Terms::Classic(terms)),
            _ => None,
        }
    }

    /// The finished game, if it can be played again from its start. That is offered after a loss to the bot
    /// in a classic game.
    pub fn game_to_repeat(&self) -> Option<&Game> {
        let Phase::Finished { game, .. } = &self.phase else {
            return None;
        };
        let has_lost_to_bot = matches!(self.winner(), Some(Player::Bot(_)));
        (has_lost_to_bot && game.can_restart()).then_some(game)
    }

    /// Why this game is not ranked, if it is not.
    pub fn why_unranked(&self) -> Option<Unranked> {
        if let Some(why) = self.terms.why_unranked() {
            Some(why)
        } else if self.bot().is_some() {
            Some(Unranked::AgainstBot)
        } else if self.place.server().is_none() {
            Some(Unranked::OutsideServer)
        } else if self.over_daily_limit {
            Some(Unranked::DailyLimit)
        } else {
            None
        }
    }

    /// The whole time that is allowed for the present turn or, before the game, for the invitation.
    pub fn time_limit(&self) -> Duration {
        match &self.phase {
            Phase::Playing { game, .. } => game.clock(),
            _ if self.terms.is_slow() => DAY,
            _ => INVITATION_TIME,
        }
    }

    /// When the turn or the invitation runs out. This includes any grace period that the game adds, which the
    /// board does not show. `None` unless the clock is counting down.
    pub fn deadline(&self) -> Option<Time> {
        let grace = match &self.phase {
            Phase::Playing { game, .. } => game.grace(),
            _ => Duration::ZERO,
        };
        Some(self.clock.deadline()? + grace)
    }

    pub fn reminder_due(&self) -> Option<Time> {
        let (Phase::Playing { turn, .. }, Clock::Running { deadline }) = (&self.phase, self.clock)
        else {
            return None;
        };
        if !self.terms.is_slow() || turn.reminder == Reminder::Given {
            return None;
        }
        Some(deadline - self.time_limit() / REMINDER_PARTS)
    }

    /// Whether the board has something new to show, compared with the earlier state `before`. A change to the
    /// clock, or the erasure of a user's id, does not count.
    pub fn has_moved_on_from(&self, before: &Match) -> bool {
        let is_same_phase = match (&self.phase, &before.phase) {
            (Phase::Playing { game, .. }, Phase::Playing { game: earlier, .. }) => game == earlier,
            (phase, earlier) => discriminant(phase) == discriminant(earlier),
        };
        !is_same_phase || self.players.len() != before.players.len() || self.terms != before.terms
    }

    /// Whether `button` was drawn from the position in which this match stands.
    pub fn is_position_of(&self, button: ButtonId) -> bool {
        match &self.phase {
            Phase::Playing { turn, .. } => (turn.version..=self.version).contains(&button.version),
            _ => button.version == self.version,
        }
    }

    /// Whether everyone who is still playing has moved, and so knows that the game has begun.
    pub fn has_everyone_moved(&self) -> bool {
        let Phase::Playing { game, .. } = &self.phase else {
            return true;
        };
        let mut seats = (0..self.players.len()).map(Seat);
        seats.all(|seat| !game.is_in(seat) || game.has_moved(seat))
    }

    /// Deals a new game. In a duel's rematch, the sides swap.
    pub fn deal(&mut self, now: Time, random: &mut Rng) {
        if self.is_duel() && self.series.went_first() == Some(self.host()) {
            self.players.reverse();
        }
        self.begin(self.terms.deal(&self.players, random), now, random);
    }

    pub fn begin(&mut self, game: Game, now: Time, random: &mut Rng) {
        self.series.seat(&self.players);
        self.phase = Phase::Playing {
            game,
            turn: self.new_turn(now),
            resigning: Vec::new(),
        };
        self.start_turn(now, random);
    }

    fn new_turn(&self, now: Time) -> Turn {
        Turn {
            began: now,
            version: self.version + 1,
            reminder: Reminder::Pending,
        }
    }

    /// Starts the next turn, after making the bot's moves if the bot is to move. The next player's clock does
    /// not run until their board has been shown.
    pub fn start_turn(&mut self, now: Time, random: &mut Rng) {
        let next = self.new_turn(now);
        if let Phase::Playing { game, turn, .. } = &mut self.phase {
            play_bot_moves(game, &self.players, random);
            *turn = next;
            self.clock = Clock::AwaitingBoard { since: now };
        }
    }

    /// Resigns the game for `seat`. If the game goes on with the same player to move, that player's clock
    /// keeps running. Otherwise a new turn starts.
    pub fn resign(&mut self, seat: Seat, now: Time, random: &mut Rng) {
        let Phase::Playing { game, .. } = &mut self.phase else {
            return;
        };
        let due = game.turn();
        game.forfeit(seat, Forfeit::Resigned, random);
        if game.turn() != due {
            self.start_turn(now, random);
        }
    }

    /// Applies a deadline that has passed. An invitation expires. A game is void if its board is lost or an
    /// outage may have driven a player away. In any other game the player to move forfeits.
    pub fn expire(&mut self, now: Time, random: &mut Rng) {
        let is_void = self.is_dormant() || self.may_lack_a_player();
        match (&mut self.phase, self.clock) {
            (Phase::Inviting { .. }, _) => self.close(CloseReason::Expired, now),
            (Phase::Playing { .. }, Clock::BoardLost { .. }) => {
                self.close(CloseReason::BoardLost, now)
            }
            (Phase::Playing { .. }, _) if is_void => self.close(CloseReason::Interrupted, now),
            (Phase::Playing { game, .. }, _) => {
                let late = game.turn();
                game.forfeit(late, Forfeit::TimedOut, random);
                self.start_turn(now, random);
            }
            (Phase::Finished { .. } | Phase::Closed { .. }, _) => {}
        }
    }

    pub fn remind(&mut self) {
        if let Phase::Playing { turn, .. } = &mut self.phase {
            turn.reminder = Reminder::Given;
        }
        self.ping_player_to_move();
    }

    /// Has the board posted anew, with a ping for the player to move.
    pub fn ping_player_to_move(&mut self) {
        let due = self.to_move().and_then(Player::user);
        self.delivery.outdate();
        self.delivery.owe_ping(Vec::from_iter(due), Carrier::Board);
    }

    /// Takes `user` out of an invitation. The invitation closes if they were the invited player or the only
    /// one seated. If the host leaves a table, the player in the next seat becomes the host.
    pub fn withdraw(&mut self, user: UserId, now: Time) {
        match self.seat_of(user) {
            None => self.close(CloseReason::Declined, now),
            Some(_) if self.players.len() == 1 => self.close(CloseReason::Cancelled, now),
            Some(seat) => _ = self.players.remove(seat.0),
        }
    }

    pub fn close(&mut self, why: CloseReason, now: Time) {
        self.phase = Phase::Closed {
            why,
            at: now,
            invited: self.invited(),
        };
        self.clock = Clock::Stopped;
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
