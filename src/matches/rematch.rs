//! The buttons under a result that lead to another game. A press opens a new match, or joins the rematch that
//! is already open, and leaves the result as it is.

use std::time::Duration;

use anyhow::{Result, bail};

use super::actions::{self, find_here};
use super::button::{Action, ButtonId};
use super::calls::{self, Answer};
use super::delivery::Carrier;
use super::phase::{Attempt, Phase};
use super::state::Match;
use super::tx::MatchTx;
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Request;
use crate::protocol::time::Time;
use crate::text::{text, tr};

/// For how long after a table's end its rematch pings its players.
const CALL_BACK_WITHIN: Duration = Duration::from_mins(10);

pub fn press(tx: &mut MatchTx, request: &Request, button: ButtonId) -> Result<Answer> {
    let pressed = find_here(tx, request, button.match_id)?;
    match button.action {
        Action::TryCards if let Some(terms) = pressed.terms.with_cards() => {
            let opponent = opponent_of(request.user, &pressed)?;
            actions::open(tx, request, terms, Some(opponent))
        }
        Action::Harder if pressed.bot().is_some() => {
            opponent_of(request.user, &pressed)?;
            actions::open(
                tx,
                request,
                pressed.terms,
                Some(Player::Bot(Difficulty::Hard)),
            )
        }
        Action::Rematch | Action::Repeat => continue_series(tx, request, button.action, pressed),
        _ => bail!(Refusal::unknown_button()),
    }
}

fn continue_series(
    tx: &mut MatchTx,
    request: &Request,
    action: Action,
    pressed: Match,
) -> Result<Answer> {
    if pressed.is_duel() && pressed.seat_of(request.user).is_none() {
        bail!(Refusal::new(text!("rematch-for-players")));
    }
    let mut last = latest_in_series(tx, pressed.clone())?;
    let mut next = Match::new(request, last.terms, None, tx.now);
    let to_ping = players_to_call_back(&last, request.user, tx.now);
    next.delivery.owe_ping(to_ping, Carrier::Board);
    match &mut last.phase {
        Phase::Finished { successor, .. } => *successor = Some(next.id),
        Phase::Inviting { .. } => return join(tx, request, last),
        Phase::Playing { .. } => bail!(Refusal::new(text!("already-begun"))),
        Phase::Closed { .. } => bail!(Refusal::new(text!("game-over"))),
    }
    next.language = last.language;
    next.series = last.series.continued();
    if last.is_duel() {
        let invited = Some(opponent_of(request.user, &last)?);
        next.phase = Phase::Inviting { invited };
    }
    let was_alone = last.players == next.players;
    tx.save(last)?;

    if action == Action::Repeat {
        let mut game = pressed
            .game_to_repeat()
            .ok_or_else(Refusal::unknown_button)?
            .clone();
        game.restart(tx.random);
        next.players = pressed.players;
        next.attempt = Attempt::Repeat;
        actions::begin(tx, request, &mut next, Some(game))?;
    } else if was_alone {
        actions::begin(tx, request, &mut next, None)?;
    } else {
        return actions::invite(tx, request, next);
    }
    calls::post_board(tx, request, next)
}

/// The players of the table `last` whom a rematch pings if `presser` opens it at `now`. Only the first rematch
/// pings, and only if one of the players opens it while the others may still be around.
fn players_to_call_back(last: &Match, presser: UserId, now: Time) -> Vec<UserId> {
    let Phase::Finished {
        at,
        successor: None,
        ..
    } = last.phase
    else {
        return Vec::new();
    };
    if last.is_duel() || last.seat_of(presser).is_none() || now.since(at) > CALL_BACK_WITHIN {
        return Vec::new();
    }
    let mut others = last.users();
    others.retain(|&user| user != presser);
    others
}

/// Follows the rematches that came after `last`, and returns the latest, so that an old result's button
/// continues the series from where it now stands. A rematch that is dormant, or was closed without a result,
/// is ignored.
fn latest_in_series(tx: &mut MatchTx, mut last: Match) -> Result<Match> {
    while let Phase::Finished {
        successor: Some(id),
        ..
    } = last.phase
    {
        match tx.find(id)? {
            Some(next) if next.is_dormant() || matches!(next.phase, Phase::Closed { .. }) => break,
            Some(next) => last = next,
            None => break,
        }
    }
    Ok(last)
}

/// Handles a press of `Rematch` when the rematch's invitation, `open`, already exists. The press then acts as
/// `Accept` in a duel, and as `Join` at a table.
fn join(tx: &mut MatchTx, request: &Request, mut open: Match) -> Result<Answer> {
    if open.is_duel() && open.seat_of(request.user).is_some() {
        let button = tr!(open.language, "button-rematch");
        bail!(Refusal::new(text!(
            "rematch-already-asked",
            button = button
        )));
    }
    let action = if open.is_duel() {
        Action::Accept
    } else {
        Action::Join
    };
    let button = ButtonId {
        match_id: open.id,
        version: open.version,
        action,
    };
    actions::apply(tx, request, button, &mut open)?;
    calls::post_board(tx, request, open)
}

fn opponent_of(user: UserId, duel: &Match) -> Result<Player, Refusal> {
    let Some(seat) = duel.seat_of(user) else {
        return Err(Refusal::new(text!("not-playing")));
    };
    match seat.opponent().player(&duel.players) {
        Player::Forgotten => Err(Refusal::new(text!("rematch-player-gone"))),
        opponent => Ok(opponent),
    }
}
