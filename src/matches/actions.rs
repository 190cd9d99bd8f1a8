//! What users do to matches. Each function is one transaction; the caller renders afterwards.

use anyhow::{Result, bail, ensure};

use super::button::{Action, ButtonId};
use super::lifecycle::Next;
use super::limits::{ensure_free, may_ping};
use super::results;
use super::state::Match;
use super::tx::{MatchTx, SentBy};
use crate::games::catalog::Terms;
use crate::games::kind::Seating;
use crate::protocol::ids::{MatchId, ServerId, UserId};
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{PlaceKind, Request};
use crate::store::Role;
use crate::text::{text, tr};

/// A match to be shown in response to a request.
pub struct BoardUpdate {
    pub shown: Match,
    pub occasion: Option<Occasion>,
}

pub enum Occasion {
    /// Ping the one invited.
    Challenge(UserId),
    /// Tell these players that their game has begun.
    Begun(Vec<UserId>),
    /// A slow game has moved on: post its board anew, if it has anyone to ping.
    Turn,
    /// The press was refused, but its board was out of date and is updated all the same.
    Refused(Refusal),
}

/// Opens a challenge or a table. A game against the bot begins at once.
pub fn open(
    tx: &mut MatchTx,
    request: &Request,
    terms: Terms,
    opponent: Option<Player>,
) -> Result<BoardUpdate> {
    if let Some(repeat) = tx.find(MatchId(request.id.0))? {
        return update(tx, repeat, None);
    }
    if terms.kind().seating == Seating::Duel
        && !matches!(opponent, Some(Player::Bot(_)))
        && !request.place.has_audience()
    {
        let cause = if request.place.has_bot() {
            Refusal::new(text!("challenge-in-bot-dm"))
        } else {
            Refusal::new(text!("challenge-unseen"))
        };
        bail!(cause.with_bot_offer());
    }
    let mut opened = Match::new(request, terms, opponent, tx.now);
    ensure_free(tx, request.user, &opened)?;
    let mut occasion = None;
    if let Some(bot @ Player::Bot(_)) = opponent {
        opened.seat(bot);
        begin(tx, request, &mut opened)?;
    } else {
        for id in tx
            .tables
            .matches_in(request.place.channel, request.user, Role::Waiting)?
        {
            if !terms.is_slow() && tx.load(id)?.host() == Player::Human(request.user) {
                bail!(Refusal::new(text!("already-inviting")));
            }
        }
        results::check_daily_limit(tx.tables, &mut opened, tx.now)?;
        if let Some(Player::Human(target)) = opponent {
            occasion = may_ping(tx, request.user, target)?.then_some(Occasion::Challenge(target));
        }
    }
    note_server(tx, request)?;
    update(tx, opened, occasion)
}

/// The outer error undoes the transaction. The inner one is a refusal that has been noted in the match.
pub fn press(
    tx: &mut MatchTx,
    request: &Request,
    button: ButtonId,
) -> Result<Result<BoardUpdate, Refusal>> {
    tx.actor = Some(request.user);
    let Some(mut before) = tx
        .find(button.match_id)?
        .filter(|found| found.place.channel == request.place.channel)
    else {
        bail!(Refusal::new(text!("not-stored")));
    };
    if let (Action::PlaySuggested, Some(terms)) = (button.action, before.terms.suggested_next()) {
        let opponent = before
            .seat_of(request.user)
            .ok_or_else(|| Refusal::new(text!("not-playing")))?
            .opponent()
            .player(&before.players());
        ensure!(
            opponent != Player::Forgotten,
            Refusal::new(text!("rematch-player-gone"))
        );
        return open(tx, request, terms, Some(opponent)).map(Ok);
    }
    let mut after = before.clone();
    let mut is_noted = false;
    let refusal = match apply(tx, request, button, &mut after) {
        Ok(Next::Nothing | Next::Begin) if after.terms.is_slow() => {
            // Where a new message would be private, the shared board has to stay.
            return update(
                tx,
                after,
                request.place.has_audience().then_some(Occasion::Turn),
            )
            .map(Ok);
        }
        Ok(Next::Nothing) => return update(tx, after, None).map(Ok),
        Ok(Next::Begin) => {
            let is_watching = |&user: &UserId| {
                user == request.user || before.has_just_asked_for_rematch(user, tx.now)
            };
            let others: Vec<UserId> = after
                .users()
                .into_iter()
                .filter(|user| !is_watching(user))
                .collect();
            return update(
                tx,
                after,
                (!others.is_empty()).then_some(Occasion::Begun(others)),
            )
            .map(Ok);
        }
        Ok(Next::ConfirmResignation) => {
            before = after;
            is_noted = true;
            let button = tr!(before.language, "button-resign");
            Refusal::new(text!("confirm-resignation", button = button))
        }
        Err(error) => error.downcast::<Refusal>()?,
    };
    // The pressed board is behind, or ahead after a power cut or a restored backup: show the true one.
    if button.version != before.version {
        return update(tx, before, Some(Occasion::Refused(refusal))).map(Ok);
    }
    ensure!(is_noted, refusal);
    tx.save(before, SentBy::Timer).map(|_| Err(refusal))
}

fn apply(
    tx: &mut MatchTx,
    request: &Request,
    button: ButtonId,
    pressed: &mut Match,
) -> Result<Next> {
    let next = pressed.press(request.user, button, tx.now, tx.random)?;
    if matches!(button.action, Action::Join | Action::Rematch) {
        ensure_free(tx, request.user, pressed)?;
    }
    if next == Next::Begin {
        begin(tx, request, pressed)?;
    }
    Ok(next)
}

/// The user's games and invitations everywhere: those that they are playing first.
pub fn open_matches(tx: &mut MatchTx, user: UserId) -> Result<Vec<Match>> {
    tx.matches_as(
        user,
        &[
            Role::Playing,
            Role::SlowPlaying,
            Role::Waiting,
            Role::SlowWaiting,
            Role::Invited,
        ],
    )
}

/// Posts one of the user's matches again, in its own channel.
pub fn repost(tx: &mut MatchTx, request: &Request, id: MatchId) -> Result<BoardUpdate> {
    let is_theirs = |found: &Match| {
        found.place.channel == request.place.channel
            && found.parties().contains(&Player::Human(request.user))
    };
    let found = tx
        .find(id)?
        .filter(is_theirs)
        .ok_or_else(|| Refusal::new(text!("not-stored")))?;
    if request.place.kind == PlaceKind::VisitingUnseen
        && found.parties().into_iter().filter_map(Player::user).count() > 1
    {
        bail!(Refusal::new(text!("board-unseen")));
    }
    update(tx, found, None)
}

/// Ends a user's games and invitations in one server, and returns how many there were.
pub fn call_off(tx: &mut MatchTx, server: ServerId, user: UserId) -> Result<usize> {
    let mut theirs = open_matches(tx, user)?;
    theirs.retain(|found| found.place.server() == Some(server));
    let count = theirs.len();
    for mut found in theirs {
        found.call_off(user, tx.now);
        tx.save(found, SentBy::Timer)?;
    }
    Ok(count)
}

/// Starts a game. A live one takes its players out of their other live invitations in the channel.
fn begin(tx: &mut MatchTx, request: &Request, ready: &mut Match) -> Result<()> {
    let users = ready.users();
    users
        .iter()
        .try_for_each(|&user| ensure_free(tx, user, ready))?;
    for user in users.into_iter().filter(|_| !ready.terms.is_slow()) {
        for id in tx
            .tables
            .matches_in(request.place.channel, user, Role::Waiting)?
        {
            if id != ready.id {
                let mut other = tx.load(id)?;
                other.withdraw(user, tx.now);
                tx.save(other, SentBy::Timer)?;
            }
        }
    }
    // The bot may have joined or left the server since the last game.
    (ready.place, ready.guild) = (request.place, request.guild);
    note_server(tx, request)?;
    ready.begin(tx.now, tx.random);
    results::note_begun(tx.tables, ready, tx.now)
}

fn note_server(tx: &MatchTx, request: &Request) -> Result<()> {
    request
        .place
        .server()
        .map_or(Ok(()), |server| tx.tables.note_server_used(server, tx.now))
}

fn update(tx: &mut MatchTx, mut shown: Match, occasion: Option<Occasion>) -> Result<BoardUpdate> {
    // A fresh count of attempts, so that pressing again and again does not use up those of the timer.
    shown.schedule_edit(tx.now);
    Ok(BoardUpdate {
        shown: tx.save(shown, SentBy::Caller)?,
        occasion,
    })
}
