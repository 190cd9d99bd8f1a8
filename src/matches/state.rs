//! A match as it is stored, and what follows from that. The names here are in the database.

use std::mem::discriminant;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::delivery::Delivery;
use super::location::BoardLocation;
use super::reminder::Reminder;
use crate::games::catalog::{Game, Terms};
use crate::games::game::{Outcome, Seat};
use crate::games::kind::{Seating, Unranked};
use crate::protocol::address::Address;
use crate::protocol::ids::{MatchId, MessageId, ServerId, UserId};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::request::Place;
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;
use crate::store::Role;
use crate::text::Language;

/// A player who pressed a button this recently is taken to be looking at the board.
const ATTENTION_SPAN: Duration = Duration::from_secs(30);

/// An invitation, its game, and any rematches. It has one board at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    pub place: Place,
    /// For a link to the board. `place` names only a server that has the bot.
    #[serde(default)]
    pub guild: Option<ServerId>,
    /// The board keeps it for life, whoever presses.
    #[serde(default)]
    pub language: Language,
    pub opened: Time,
    pub terms: Terms,
    /// Whether the host of a table is offered its other rules.
    #[serde(default)]
    pub offers_other_rules: bool,
    /// In seat order. Before the game, the first is the host.
    pub entrants: Vec<Entrant>,
    /// Those who won at this table before and have not joined again. They keep their running score.
    #[serde(default)]
    pub former: Vec<Entrant>,
    pub phase: Phase,
    /// How many games have begun on this board.
    pub round: u32,
    #[serde(default)]
    pub attempt: Attempt,
    pub draws: u32,
    /// Whether the pair had played their ranked games for the day when this one began.
    pub over_daily_limit: bool,
    /// Goes up with every change that the board shows.
    pub version: u32,
    /// The version at which this round began, or its rules were switched. Older buttons belong to an earlier game.
    pub round_version: u32,
    /// The version at which this turn began. Its move buttons hold good if someone else resigns.
    #[serde(default)]
    pub turn_version: Option<u32>,
    #[serde(flatten)]
    pub clock: Clock,
    #[serde(default)]
    pub reminder: Reminder,
    /// Who has pressed `Resign` once, and when.
    #[serde(default)]
    pub resigning: Vec<(Seat, Time)>,
    #[serde(rename = "screen")]
    pub location: BoardLocation,
    /// The message that holds the last game's result, which is no old copy of the board.
    #[serde(default)]
    pub result_message: Option<MessageId>,
    /// The message that pinged the players when the game began, until it is deleted.
    #[serde(default)]
    pub start_notice: Option<BoardLocation>,
    pub delivery: Delivery,
    /// Whom the current version has yet to ping.
    pub seats_to_ping: Vec<Seat>,
}

/// Whether a game is on a deal that its player has seen before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    #[default]
    First,
    /// After `Try again`. It counts for nothing.
    Repeat,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub player: Player,
    pub wins: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Phase {
    /// Anyone may take part, unless someone is `invited`.
    Inviting {
        invited: Option<Player>,
    },
    Playing {
        game: Game,
    },
    Finished {
        game: Game,
        at: Time,
        news: Vec<Announcement>,
        want_rematch: Vec<UserId>,
    },
    /// Over without a result.
    Closed {
        why: CloseReason,
        at: Time,
        invited: Option<Player>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CloseReason {
    Declined,
    Cancelled,
    Expired,
    /// The game could not go on, because its board could not be shown, or its channel or server is gone.
    BoardLost,
    Moderated,
}

/// What an end card announces beside the result.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Announcement {
    Rated {
        user: UserId,
        from: i32,
        to: i32,
    },
    PersonalBest,
    ServerRecord,
    /// The winner's rating stays as it was, because the game ended before both had moved.
    NoRatingGained,
}

impl Announcement {
    pub fn names(self, user: UserId) -> bool {
        matches!(self, Announcement::Rated { user: rated, .. } if rated == user)
    }
}

impl Match {
    pub fn players(&self) -> Vec<Player> {
        self.entrants.iter().map(|entrant| entrant.player).collect()
    }

    pub fn users(&self) -> Vec<UserId> {
        self.entrants
            .iter()
            .filter_map(|entrant| entrant.player.user())
            .collect()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player == Player::Human(user))
            .map(Seat)
    }

    pub fn host(&self) -> Player {
        Seat(0).player(&self.players())
    }

    /// The bot's difficulty, if it has a seat.
    pub fn bot(&self) -> Option<Difficulty> {
        self.entrants
            .iter()
            .find_map(|entrant| entrant.player.bot())
    }

    /// Who won, once a duel has been won.
    fn winner(&self) -> Option<Player> {
        let Phase::Finished { game, .. } = &self.phase else {
            return None;
        };
        let Outcome::Won(winners) = game.outcome()? else {
            return None;
        };
        Some(winners.first()?.player(&self.players()))
    }

    /// Whether the end card offers the same deal again, as it does after a loss to the bot.
    pub fn offers_another_attempt(&self) -> bool {
        let Phase::Finished { game, .. } = &self.phase else {
            return false;
        };
        game.can_restart() && matches!(self.winner(), Some(Player::Bot(_)))
    }

    pub fn offers_harder_bot(&self) -> bool {
        self.bot() == Some(Difficulty::Easy) && matches!(self.winner(), Some(Player::Human(_)))
    }

    pub fn invited(&self) -> Option<Player> {
        match self.phase {
            Phase::Inviting { invited } | Phase::Closed { invited, .. } => invited,
            _ => None,
        }
    }

    /// The terms that the host may switch to before the start.
    pub fn other_terms(&self) -> Option<Terms> {
        if !self.offers_other_rules {
            return None;
        }
        self.terms.with_other_rules()
    }

    pub fn board_version(&self) -> BoardVersion {
        BoardVersion {
            match_id: self.id,
            version: self.version,
            language: self.language,
        }
    }

    /// Whether every player has been forgotten. Such a match is deleted, as its channel could identify one.
    pub fn is_abandoned(&self) -> bool {
        self.ended().is_some() && self.delivery.edit_due().is_none() && self.roles().is_empty()
    }

    /// Whether the board has something new to show. Clocks and erased ids do not count.
    pub fn has_moved_on_from(&self, before: &Match) -> bool {
        let is_same_phase = match (&self.phase, &before.phase) {
            (Phase::Playing { game }, Phase::Playing { game: earlier }) => game == earlier,
            (
                Phase::Finished { want_rematch, .. },
                Phase::Finished {
                    want_rematch: earlier,
                    ..
                },
            ) => want_rematch == earlier,
            (phase, earlier) => discriminant(phase) == discriminant(earlier),
        };
        !is_same_phase || self.entrants.len() != before.entrants.len() || self.terms != before.terms
    }

    pub fn has_just_asked_for_rematch(&self, user: UserId, now: Time) -> bool {
        let Phase::Finished { want_rematch, .. } = &self.phase else {
            return false;
        };
        want_rematch.contains(&user) && now.since(self.clock.started()) <= ATTENTION_SPAN
    }

    /// Those seated, and whoever is invited.
    pub fn parties(&self) -> Vec<Player> {
        self.players().into_iter().chain(self.invited()).collect()
    }

    pub fn to_move(&self) -> Option<Player> {
        if let Phase::Playing { game } = &self.phase {
            Some(game.turn().player(&self.players()))
        } else {
            None
        }
    }

    /// Whom the board is to ping. If there is anyone it is posted anew, because an edit notifies nobody.
    pub fn pings(&self) -> Vec<UserId> {
        self.seats_to_ping
            .iter()
            .filter_map(|seat| seat.player(&self.players()).user())
            .collect()
    }

    /// Whether it is a duel that waits for its second player.
    pub fn is_challenge(&self) -> bool {
        matches!(self.phase, Phase::Inviting { .. }) && self.terms.kind().seating == Seating::Duel
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    /// The start notice, once everyone has moved or the game is over.
    pub fn spent_notice(&self, now: Time) -> Option<Address> {
        let notice = self.start_notice.as_ref()?;
        if let Phase::Playing { game } = &self.phase {
            let mut seats = (0..self.entrants.len()).map(Seat);
            if seats.any(|seat| game.is_in(seat) && !game.has_moved(seat)) {
                return None;
            }
        }
        Some(notice.address(self.place, now))
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. })
    }

    pub fn ended(&self) -> Option<Time> {
        match self.phase {
            Phase::Finished { at, .. } | Phase::Closed { at, .. } => Some(at),
            _ => None,
        }
    }

    /// Each user's part in it, by which the store finds their matches.
    pub fn roles(&self) -> Vec<(UserId, Role)> {
        let mut roles = Vec::new();
        for (seat, entrant) in self.entrants.iter().enumerate() {
            if let Player::Human(user) = entrant.player {
                roles.push((user, self.role_at(Seat(seat))));
            }
        }
        for entrant in &self.former {
            if let Player::Human(user) = entrant.player {
                roles.push((user, Role::Past));
            }
        }
        if let Some(Player::Human(user)) = self.invited() {
            let role = match self.ended() {
                None => Role::Invited,
                Some(_) => Role::DidNotAccept,
            };
            roles.push((user, role));
        }
        roles
    }

    fn role_at(&self, seat: Seat) -> Role {
        match &self.phase {
            Phase::Inviting { .. } if self.terms.is_slow() => Role::SlowWaiting,
            Phase::Inviting { .. } => Role::Waiting,
            Phase::Playing { .. } if self.terms.is_slow() => Role::SlowPlaying,
            Phase::Playing { game } if game.is_in(seat) => Role::Playing,
            _ => Role::Past,
        }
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
}
