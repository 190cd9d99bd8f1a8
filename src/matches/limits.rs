//! Who may sit down to a game, and how often a challenge may ping.

use std::time::Duration;

use anyhow::{Result, bail};

use super::state::Match;
use super::tx::MatchTx;
use crate::protocol::ids::UserId;
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::store::Role;
use crate::text::text;

const MAX_SLOW_GAMES: usize = 10;
/// Within this time, unaccepted challenges ping their target once for each challenger.
const PING_WINDOW: Duration = Duration::from_mins(10);
/// How often unaccepted challenges may ping one target within `PING_WINDOW`.
const MAX_PINGS: u32 = 3;

/// Whether this user may take part in `wanted`, which may be new or already stored.
pub fn ensure_free(tx: &mut MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    let is_asker = tx.actor == Some(user);
    if wanted.terms.is_slow() {
        ensure_room_for_slow_game(tx, user, wanted)?;
    } else if !tx
        .tables
        .matches_in(wanted.place.channel, user, Role::Playing)?
        .is_empty()
    {
        bail!(if is_asker {
            Refusal::new(text!("already-playing"))
        } else {
            Refusal::new(text!("other-is-playing", player = user))
        });
    }
    if wanted.terms.reveals_best_moves() {
        let is_exposed = |going: &Match| {
            going.terms.kind().key == wanted.terms.kind().key && going.why_unranked().is_none()
        };
        if tx
            .matches_as(user, &[Role::Playing, Role::SlowPlaying])?
            .iter()
            .any(is_exposed)
        {
            bail!(if is_asker {
                Refusal::new(text!("start-during-ranked"))
            } else {
                Refusal::new(text!("other-is-ranked", player = user))
            });
        }
    }
    Ok(())
}

fn ensure_room_for_slow_game(tx: &mut MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    let mut others = tx.matches_as(user, &[Role::SlowPlaying, Role::SlowWaiting, Role::Invited])?;
    others.retain(|other| other.id != wanted.id && other.terms.is_slow());
    // A challenge that they have not accepted takes none of their room.
    if others
        .iter()
        .filter(|other| other.seat_of(user).is_some())
        .count()
        >= MAX_SLOW_GAMES
    {
        let limit = MAX_SLOW_GAMES;
        bail!(if tx.actor == Some(user) {
            Refusal::new(text!("too-many-slow-games", limit = limit))
        } else {
            Refusal::new(text!(
                "other-has-too-many-slow-games",
                player = user,
                limit = limit
            ))
        });
    }
    let opponent = |game: &Match| {
        game.parties()
            .into_iter()
            .find(|player| player.user() != Some(user))
    };
    let is_same_pair = |other: &Match| {
        other.place.channel == wanted.place.channel
            && opponent(other).is_some()
            && opponent(other) == opponent(wanted)
    };
    // A challenge between the two stops a second one being made, but only a game stops one being accepted.
    if others
        .iter()
        .any(|other| is_same_pair(other) && (other.is_playing() || wanted.version == 0))
    {
        bail!(Refusal::new(text!("slow-game-with-opponent")));
    }
    Ok(())
}

pub fn may_ping(tx: &mut MatchTx, challenger: UserId, target: UserId) -> Result<bool> {
    let recent = tx
        .tables
        .unaccepted_challenges(target, tx.now - PING_WINDOW, MAX_PINGS)?;
    let hosts: Vec<Player> = recent
        .into_iter()
        .map(|id| Ok(tx.load(id)?.host()))
        .collect::<Result<_>>()?;
    Ok(hosts.len() < MAX_PINGS as usize && !hosts.contains(&Player::Human(challenger)))
}
