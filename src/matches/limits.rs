//! Who may sit down to a game, and how often a challenge may ping.

use std::time::Duration;

use anyhow::{Result, bail};

use super::state::Match;
use super::tx::MatchTx;
use crate::games::kind::GameKind;
use crate::protocol::ids::UserId;
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::PlaceKind;
use crate::store::Role;
use crate::text::text;

const MAX_SLOW_GAMES: usize = 10;
/// The period over which pings from unaccepted challenges are limited. Within it, each challenger may ping
/// the same target only once.
const PING_WINDOW: Duration = Duration::from_mins(10);
/// How often unaccepted challenges may ping one target within [`PING_WINDOW`].
const MAX_PINGS: u32 = 3;

/// Refuses `wanted` if it is a challenge in a place where nobody but the challenger could see it.
pub fn ensure_audience(wanted: &Match) -> Result<(), Refusal> {
    if !wanted.is_challenge() || wanted.place.has_audience() {
        return Ok(());
    }
    let cause = if wanted.place.kind == PlaceKind::BotDm {
        Refusal::new(text!("challenge-in-bot-dm"))
    } else {
        Refusal::new(text!("challenge-unseen"))
    };
    Err(cause.with_bot_offer(wanted.terms.kind().command))
}

/// Refuses the live match `wanted` if `user` already hosts a live invitation in the same channel.
pub fn ensure_not_inviting(tx: &mut MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    if wanted.terms.is_slow() {
        return Ok(());
    }
    for id in tx
        .tables
        .matches_in(wanted.place.channel, user, Role::Waiting)?
    {
        if tx.load(id)?.host() == Player::Human(user) {
            bail!(Refusal::new(text!("already-inviting")));
        }
    }
    Ok(())
}

/// Refuses if the other games of `user` bar them from taking part in `wanted`, which may be new or already
/// stored.
pub fn ensure_free(tx: &mut MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    if wanted.terms.is_slow() {
        ensure_room_for_slow_game(tx, user, wanted)?;
    } else {
        ensure_no_live_game(tx, user, wanted)?;
    }
    if wanted.terms.reveals_best_moves() {
        ensure_no_ranked_game(tx, user, wanted)?;
    }
    Ok(())
}

fn ensure_no_live_game(tx: &MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    let playing = tx
        .tables
        .matches_in(wanted.place.channel, user, Role::Playing)?;
    if playing.is_empty() {
        return Ok(());
    }
    if tx.actor == Some(user) {
        bail!(Refusal::new(text!("already-playing")));
    }
    bail!(Refusal::new(text!("other-is-playing", player = user)))
}

/// Whether the user is playing a ranked game of this kind, anywhere.
pub fn has_ranked_game(tx: &mut MatchTx, user: UserId, kind: GameKind) -> Result<bool> {
    let playing = tx.matches_as(user, &[Role::Playing, Role::SlowPlaying])?;
    let is_ranked =
        |going: &Match| going.terms.kind().key == kind.key && going.why_unranked().is_none();
    Ok(playing.iter().any(is_ranked))
}

/// Refuses if `user` is playing a ranked game of the same kind as `wanted`, because `wanted` could give away
/// the best move in that game.
fn ensure_no_ranked_game(tx: &mut MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    if !has_ranked_game(tx, user, wanted.terms.kind())? {
        return Ok(());
    }
    if tx.actor == Some(user) {
        bail!(Refusal::new(text!("start-during-ranked")));
    }
    bail!(Refusal::new(text!("other-is-ranked", player = user)))
}

fn ensure_room_for_slow_game(tx: &mut MatchTx, user: UserId, wanted: &Match) -> Result<()> {
    let mut others = tx.matches_as(user, &[Role::SlowPlaying, Role::SlowWaiting, Role::Invited])?;
    others.retain(|other| other.id != wanted.id && other.terms.is_slow());
    // A challenge that the user has not accepted does not count towards their limit.
    let seated_at = others.iter().filter(|other| other.seat_of(user).is_some());
    if seated_at.count() >= MAX_SLOW_GAMES {
        let limit = MAX_SLOW_GAMES;
        if tx.actor == Some(user) {
            bail!(Refusal::new(text!("too-many-slow-games", limit = limit)));
        }
        let cause = text!(
            "other-has-too-many-slow-games",
            player = user,
            limit = limit
        );
        bail!(Refusal::new(cause));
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
    // A new challenge is refused if the same two players have a slow challenge or game in this channel.
    // Accepting a stored challenge is refused only if they have a game.
    let is_new = wanted.version == 0;
    let is_in_the_way = |other: &Match| is_same_pair(other) && (other.is_playing() || is_new);
    if others.iter().any(is_in_the_way) {
        bail!(Refusal::new(text!("slow-game-with-opponent")));
    }
    Ok(())
}

pub fn may_ping(tx: &mut MatchTx, challenger: UserId, target: UserId) -> Result<bool> {
    let recent = tx
        .tables
        .unaccepted_challenges(target, tx.now - PING_WINDOW, MAX_PINGS)?;
    let mut hosts = Vec::new();
    for id in recent {
        hosts.push(tx.load(id)?.host());
    }
    Ok(hosts.len() < MAX_PINGS as usize && !hosts.contains(&Player::Human(challenger)))
}
