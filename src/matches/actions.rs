//! What users do to matches. Each function works inside its caller's transaction.

use anyhow::{Result, bail};

use super::button::{Action, ButtonId};
use super::calls::{self, Answer};
use super::delivery::Carrier;
use super::dormancy;
use super::limits::{ensure_audience, ensure_free, ensure_not_inviting, may_ping};
use super::phase::{CloseReason, Phase};
use super::presses::{Next, Pressing};
use super::results;
use super::state::Match;
use super::tx::MatchTx;
use crate::games::catalog::{Game, Terms};
use crate::games::game::Seat;
use crate::protocol::call::Sent;
use crate::protocol::ids::{MatchId, ServerId, UserId};
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{PlaceKind, Request};
use crate::store::Role;
use crate::text::{text, tr};

/// What comes of a press on an invitation or a board.
pub enum Pressed {
    Board(Answer),
    /// The board stays as it is, and the user is told the reason privately.
    Refused(Refusal),
}

pub fn press(
    tx: &mut MatchTx,
    request: &Request,
    mut button: ButtonId,
    pressed: Sent,
) -> Result<Pressed> {
    let mut before = find_here(tx, request, button.match_id)?;
    if before.is_dormant() {
        let is_on_its_position = before.is_position_of(button);
        wake(tx, request, &mut before)?;
        if !is_on_its_position {
            let callback = calls::update_board(tx, request, pressed, before)?;
            let note = Some(Refusal::new(text!("game-restored")));
            return Ok(Pressed::Board(Answer { callback, note }));
        }
        button.version = before.version;
    }
    let is_on_true_board = button.version == before.version
        && before.delivery.board_id() == Some(pressed.id)
        && before.delivery.is_current();
    let mut after = before.clone();
    let note = match apply(tx, request, button, &mut after) {
        Ok(Next::ConfirmResignation) => {
            let label = tr!(after.language, "button-resign");
            Some(Refusal::new(text!("confirm-resignation", button = label)))
        }
        Ok(Next::Nothing | Next::Begin) => None,
        Err(error) => {
            after = before;
            Some(error.downcast::<Refusal>()?)
        }
    };
    if is_on_true_board && let Some(refusal) = note {
        tx.save(after)?;
        return Ok(Pressed::Refused(refusal));
    }
    let callback = calls::update_board(tx, request, pressed, after)?;
    Ok(Pressed::Board(Answer { callback, note }))
}

fn wake(tx: &mut MatchTx, request: &Request, dormant: &mut Match) -> Result<()> {
    dormancy::wake(tx, dormant, request.user)?;
    if dormant.is_playing() && !dormant.terms.is_slow() {
        withdraw_from_other_invitations(tx, dormant)?;
    }
    Ok(())
}

/// Applies a press of `button` to the match `pressed`, and begins the game if the press calls for that. It
/// does not save `pressed`. After an error `pressed` may be half changed, so the caller must discard it.
pub fn apply(
    tx: &mut MatchTx,
    request: &Request,
    button: ButtonId,
    pressed: &mut Match,
) -> Result<Next> {
    let pressing = Pressing {
        user: request.user,
        button,
        now: tx.now,
    };
    let next = pressing.apply_to(pressed, tx.random)?;
    if button.action == Action::Join {
        ensure_free(tx, request.user, pressed)?;
    }
    if button.action == Action::SwitchRules {
        results::check_daily_limit(tx.tables, pressed, tx.now)?;
    }
    if next == Next::Begin {
        begin(tx, request, pressed, None)?;
    }
    Ok(next)
}

/// Opens a new match. It is either a challenge, which invites a second player, or a table, which several
/// players may join. A game against the bot begins at once.
pub fn open(
    tx: &mut MatchTx,
    request: &Request,
    terms: Terms,
    opponent: Option<Player>,
) -> Result<Answer> {
    // Discord may deliver a request twice.
    if let Some(repeat) = tx.find(MatchId(request.id.0))? {
        return calls::post_board(tx, request, repeat);
    }
    invite(tx, request, Match::new(request, terms, opponent, tx.now))
}

/// Saves the new match `opened` and posts its invitation. If the opponent is the bot, the game begins at
/// once.
pub fn invite(tx: &mut MatchTx, request: &Request, mut opened: Match) -> Result<Answer> {
    if let Some(bot @ Player::Bot(_)) = opened.invited() {
        opened.players.push(bot);
        begin(tx, request, &mut opened, None)?;
        return calls::post_board(tx, request, opened);
    }
    ensure_audience(&opened)?;
    ensure_free(tx, request.user, &opened)?;
    ensure_not_inviting(tx, request.user, &opened)?;
    results::check_daily_limit(tx.tables, &mut opened, tx.now)?;
    mark_server_used(tx, request)?;
    if let Some(Player::Human(target)) = opened.invited()
        && may_ping(tx, request.user, target)?
    {
        opened.delivery.owe_ping(vec![target], Carrier::Board);
    }
    calls::post_board(tx, request, opened)
}

/// Begins the game of the match `ready`, or refuses if a player is not free to play. It plays `game` if that
/// is given, and otherwise deals a new one.
pub fn begin(
    tx: &mut MatchTx,
    request: &Request,
    ready: &mut Match,
    game: Option<Game>,
) -> Result<()> {
    for user in ready.users() {
        ensure_free(tx, user, ready)?;
    }
    if !ready.terms.is_slow() {
        withdraw_from_other_invitations(tx, ready)?;
    }
    // The bot may have joined or left the server since the invitation.
    ready.place = request.place;
    mark_server_used(tx, request)?;
    match game {
        Some(game) => ready.begin(game, tx.now, tx.random),
        None => ready.deal(tx.now, tx.random),
    }
    results::count_ranked_game(tx.tables, ready, tx.now)
}

/// The user's unfinished games and open invitations in every channel, with the games first and any dormant
/// matches last.
pub fn open_matches(tx: &mut MatchTx, user: UserId) -> Result<Vec<Match>> {
    tx.matches_as(
        user,
        &[
            Role::Playing,
            Role::SlowPlaying,
            Role::Waiting,
            Role::SlowWaiting,
            Role::Invited,
            Role::Dormant,
        ],
    )
}

/// Posts one of the user's matches again, in its own channel.
pub fn repost(tx: &mut MatchTx, request: &Request, id: MatchId) -> Result<Answer> {
    let mut found = find_here(tx, request, id)?;
    if !found.parties().contains(&Player::Human(request.user)) {
        bail!(Refusal::new(text!("not-stored")));
    }
    if request.place.kind == PlaceKind::VisitingUnseen && found.is_shared() {
        bail!(Refusal::new(text!("board-unseen")));
    }
    if found.is_dormant() {
        wake(tx, request, &mut found)?;
    }
    found.delivery.outdate();
    calls::post_board(tx, request, found)
}

/// Ends a user's games and invitations in one server with no result, and returns how many there were.
pub fn call_off(tx: &mut MatchTx, server: ServerId, user: UserId) -> Result<usize> {
    let mut theirs = open_matches(tx, user)?;
    theirs.retain(|found| found.place.server() == Some(server));
    let count = theirs.len();
    for mut found in theirs {
        match (&found.phase, found.seat_of(user)) {
            // The user has only joined someone else's table, so they leave it and it stays open.
            (Phase::Inviting { .. }, Some(Seat(1..))) if !found.is_dormant() => {
                found.withdraw(user, tx.now)
            }
            _ => found.close(CloseReason::Moderated, tx.now),
        }
        tx.save(found)?;
    }
    Ok(count)
}

pub fn find_here(tx: &mut MatchTx, request: &Request, id: MatchId) -> Result<Match> {
    match tx.find(id)? {
        Some(found) if found.place.channel == request.place.channel => Ok(found),
        _ => bail!(Refusal::new(text!("not-stored"))),
    }
}

/// Withdraws the players of `ready`, a live game that is about to begin or go on, from their other live invitations in
/// the same channel.
fn withdraw_from_other_invitations(tx: &mut MatchTx, ready: &Match) -> Result<()> {
    for user in ready.remaining_users() {
        for id in tx
            .tables
            .matches_in(ready.place.channel, user, Role::Waiting)?
        {
            if id != ready.id {
                let mut other = tx.load(id)?;
                if other.players == [Player::Human(user)] {
                    other.close(CloseReason::Superseded, tx.now);
                } else {
                    other.withdraw(user, tx.now);
                }
                tx.save(other)?;
            }
        }
    }
    Ok(())
}

fn mark_server_used(tx: &MatchTx, request: &Request) -> Result<()> {
    if let Some(server) = request.place.server() {
        tx.tables.mark_server_used(server, tx.now)?;
    }
    Ok(())
}
