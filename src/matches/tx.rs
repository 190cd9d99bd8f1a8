//! Loads and saves matches inside one transaction.

use std::collections::HashMap;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::clock::Clock;
use super::delivery::{Carrier, Situation};
use super::phase::Phase;
use super::results;
use super::state::Match;
use crate::games::game::Seat;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::player::Player;
use crate::protocol::request::PlaceKind;
use crate::protocol::time::Time;
use crate::store::{MatchRow, Role, Tables};

/// A transaction, with the time and the random source that its changes may use.
pub struct MatchTx<'a> {
    pub tables: &'a Tables<'a>,
    pub now: Time,
    pub random: &'a mut Rng,
    /// The user whose request this is.
    pub actor: Option<UserId>,
    /// Each match as it was read or last settled, so that `settle` can tell whether it has moved on.
    stored: HashMap<MatchId, Match>,
}

impl<'a> MatchTx<'a> {
    pub fn new(tables: &'a Tables<'a>, now: Time, random: &'a mut Rng) -> Self {
        Self {
            tables,
            now,
            random,
            actor: None,
            stored: HashMap::new(),
        }
    }

    pub fn find(&mut self, id: MatchId) -> Result<Option<Match>> {
        let Some(state) = self.tables.match_state(id)? else {
            return Ok(None);
        };
        let mut found: Match =
            serde_json::from_str(&state).with_context(|| format!("{id:?} is damaged"))?;
        // A wait for the board becomes long with no event to mark it, and whatever is done with the match
        // next may end the wait.
        found.allow_for_long_wait(self.now);
        self.stored.insert(id, found.clone());
        Ok(Some(found))
    }

    /// Finds the match `id` like `find`, but quarantines it and returns `None` if its stored state is
    /// damaged. The timer leaves a quarantined match alone. Use this for work on many matches, which one
    /// damaged row must not stop.
    pub fn find_or_quarantine(&mut self, id: MatchId) -> Result<Option<Match>> {
        match self.find(id) {
            Err(error) if error.is::<serde_json::Error>() => {
                tracing::error!("{error:#}");
                self.tables.quarantine_match(id, self.now)?;
                Ok(None)
            }
            found => found,
        }
    }

    pub fn load(&mut self, id: MatchId) -> Result<Match> {
        self.find(id)?.with_context(|| format!("{id:?} is missing"))
    }

    /// The matches in which `user` has one of `roles`. They come in the order of `roles`, and within each
    /// role the newest comes first.
    pub fn matches_as(&mut self, user: UserId, roles: &[Role]) -> Result<Vec<Match>> {
        let mut found = Vec::new();
        for &role in roles {
            for id in self.tables.matches_as(user, role)? {
                found.extend(self.find_or_quarantine(id)?);
            }
        }
        Ok(found)
    }

    /// Saves a new or loaded match, after bringing its version, result, delivery and clock up to date. Every
    /// save of a match must go through here.
    pub fn save(&mut self, mut changed: Match) -> Result<()> {
        self.settle(&mut changed)?;
        let situation = self.situation(&changed)?;
        changed.delivery.catch_up(situation);
        if changed.has_everyone_moved() {
            changed.delivery.retire_notice();
        }
        if changed.delivery.is_lost(situation) {
            changed.clock.lose_board(changed.time_limit(), self.now);
        }
        let row = row(&changed, situation)?;
        // The match is over and all its users have been forgotten. Delete it, because its channel's id could
        // still identify one of them.
        if row.ended.is_some() && row.call_due.is_none() && row.roles.is_empty() {
            return self.tables.delete_match(changed.id);
        }
        self.tables.save_match(&row)
    }

    /// If `changed` has something new to show, counts any result, notes the pings that are owed, gives the
    /// match a new version and marks its board as out of date. `save` calls this too.
    pub fn settle(&mut self, changed: &mut Match) -> Result<()> {
        let before = self.stored.get(&changed.id);
        if before.is_some_and(|before| !changed.has_moved_on_from(before)) {
            return Ok(());
        }
        let was_inviting =
            before.is_some_and(|before| matches!(before.phase, Phase::Inviting { .. }));
        let was_playing = before.is_some_and(Match::is_playing);
        self.count_result(was_playing, changed)?;
        if before.is_some() {
            self.owe_pings(was_inviting, changed);
        }
        changed.version += 1;
        changed.delivery.outdate();
        self.stored.insert(changed.id, changed.clone());
        Ok(())
    }

    fn count_result(&self, was_playing: bool, changed: &mut Match) -> Result<()> {
        match &changed.phase {
            Phase::Playing { game, .. } if let Some(outcome) = game.outcome() => {
                let game = game.clone();
                let news = results::record(self.tables, changed, &game, outcome, self.now)?;
                changed.phase = Phase::Finished {
                    game,
                    at: self.now,
                    news,
                    successor: None,
                };
                changed.clock = Clock::Stopped;
            }
            Phase::Closed { .. } if was_playing => {
                results::uncount_ranked_game(self.tables, changed)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes whom to ping about a change. A slow game pings the player to move, or every player once it has
    /// finished. A live game pings every player when it begins. The user whose request made the change
    /// already knows of it, and is not pinged.
    fn owe_pings(&self, was_inviting: bool, changed: &mut Match) {
        let mut users = changed.users();
        users.retain(|&user| Some(user) != self.actor);
        match changed.phase {
            Phase::Playing { .. } if changed.terms.is_slow() => {
                users.retain(|&user| changed.to_move() == Some(Player::Human(user)));
                changed.delivery.owe_ping(users, Carrier::Board);
            }
            Phase::Finished { .. } if changed.terms.is_slow() => {
                changed.delivery.owe_ping(users, Carrier::Board)
            }
            Phase::Playing { .. } if was_inviting => {
                changed.delivery.owe_ping(users, Carrier::Notice)
            }
            _ => changed.delivery.drop_ping(Carrier::Board),
        }
    }

    pub fn situation(&self, of: &Match) -> Result<Situation> {
        let has_bot = match of.place.kind {
            // Make no calls to a channel in a server that lacks the bot. Discord would refuse them, and each
            // refusal counts towards a ban of the bot's IP address.
            PlaceKind::Server(server) => !self.tables.lacks_bot(server)?,
            PlaceKind::BotDm => true,
            PlaceKind::Visiting | PlaceKind::VisitingUnseen => false,
        };
        Ok(Situation {
            channel: has_bot.then_some(of.place.channel),
            needs_board: !matches!(of.phase, Phase::Closed { .. }) && !of.is_dormant(),
            now: self.now,
        })
    }
}

fn row(saved: &Match, situation: Situation) -> Result<MatchRow> {
    // A reminder is a new message, and by then the tokens have lapsed. So it is scheduled only where the bot
    // can post to the channel.
    let reminder = saved.reminder_due().filter(|_| situation.channel.is_some());
    Ok(MatchRow {
        id: saved.id,
        server: saved.place.server(),
        channel: saved.place.channel,
        opened: saved.opened,
        deadline: reminder.or(saved.deadline()),
        call_due: saved.delivery.due(situation),
        ended: saved.ended(),
        state: serde_json::to_string(saved)?,
        roles: roles(saved),
    })
}

/// Each user's role in the match `saved`. The store uses these to find a user's matches.
fn roles(saved: &Match) -> Vec<(UserId, Role)> {
    let mut roles = Vec::new();
    for (seat, player) in saved.players.iter().enumerate() {
        roles.extend(player.user().map(|user| (user, role_at(Seat(seat), saved))));
    }
    if let Some(Player::Human(user)) = saved.invited() {
        let role = match saved.ended() {
            None if saved.is_dormant() => Role::Dormant,
            None => Role::Invited,
            Some(_) => Role::DidNotAccept,
        };
        roles.push((user, role));
    }
    let parties = saved.parties();
    for (player, _) in &saved.series.wins {
        if let Some(user) = player.user()
            && !parties.contains(player)
        {
            roles.push((user, Role::Past));
        }
    }
    roles
}

fn role_at(seat: Seat, saved: &Match) -> Role {
    match &saved.phase {
        Phase::Playing { game, .. } if !game.is_in(seat) => Role::Past,
        _ if saved.is_dormant() => Role::Dormant,
        Phase::Inviting { .. } if saved.terms.is_slow() => Role::SlowWaiting,
        Phase::Inviting { .. } => Role::Waiting,
        Phase::Playing { .. } if saved.terms.is_slow() => Role::SlowPlaying,
        Phase::Playing { .. } => Role::Playing,
        _ => Role::Past,
    }
}
