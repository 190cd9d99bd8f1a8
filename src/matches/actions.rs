//! What users do to matches. Each public function is one transaction; the caller renders afterwards.

use anyhow::{Result, bail};

use super::board_update::{BoardUpdate, Destination, Occasion};
use super::button::{Action, ButtonId};
use super::delivery::DeliveryState;
use super::limits::{ensure_audience, ensure_free, ensure_not_inviting, may_ping};
use super::pressed_copy::{PressedCopy, can_post};
use super::presses::Next;
use super::results;
use super::state::{Attempt, Match};
use super::tx::{MatchTx, SentBy};
use crate::games::catalog::Terms;
use crate::protocol::ids::{MatchId, ServerId, UserId};
use crate::protocol::message::Message;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Request;
use crate::store::Role;
use crate::text::{text, tr};

/// What comes of a press that has been saved.
pub enum Pressed {
    Board(Box<BoardUpdate>),
    /// The board stays as it is, and the player is told this privately.
    Private(Box<Message>),
    /// The press was refused, and the copy of the board that it was on is to go.
    OnSpare(Refusal),
}

/// A refusal comes back as an error, and nothing is saved, unless the pressed board needs updating.
pub fn press(tx: &mut MatchTx, request: &Request, button: ButtonId) -> Result<Pressed> {
    tx.actor = Some(request.user);
    let before = find_here(tx, request, button.match_id)?;
    if button.action == Action::ShowRules {
        return Ok(before.explain(request.language)?.into());
    }
    if button.action == Action::TryCards
        && let Some(terms) = before.terms.with_cards()
    {
        let opponent = opponent_of(request.user, &before)?;
        return Ok(open(tx, request, terms, Some(opponent))?.into());
    }
    if button.action == Action::Harder && before.bot().is_some() {
        if before.seat_of(request.user).is_none() {
            bail!(Refusal::new(text!("not-playing")));
        }
        let hard_bot = Player::Bot(Difficulty::Hard);
        return Ok(open(tx, request, before.terms, Some(hard_bot))?.into());
    }
    press_on_board(tx, request, button, before)
}

fn press_on_board(
    tx: &mut MatchTx,
    request: &Request,
    button: ButtonId,
    before: Match,
) -> Result<Pressed> {
    let copy = before.pressed_copy(request, button);
    // The pressed board is behind, or ahead after a power cut or a restored backup.
    let is_out_of_date = button.version != before.version;

    let mut after = before.clone();
    let occasion = match apply(tx, request, button, &mut after) {
        Ok(Next::ConfirmResignation) => {
            let label = tr!(after.language, "button-resign");
            let question = Refusal::new(text!("confirm-resignation", button = label));
            if !is_out_of_date {
                tx.save(after, SentBy::Timer)?;
                return Ok(Message::private(question.message(request.language)).into());
            }
            Occasion::Refused(question)
        }
        Ok(next) => Occasion::of_press(request, next, &before, &after, tx.now),
        Err(error) => {
            let refusal = error.downcast::<Refusal>()?;
            let is_board_lost = before.delivery.state() == DeliveryState::GivenUp;
            match copy {
                PressedCopy::Result => bail!(refusal),
                PressedCopy::Board if !is_out_of_date => bail!(refusal),
                PressedCopy::Spare if !is_board_lost => return Ok(Pressed::OnSpare(refusal)),
                PressedCopy::Board | PressedCopy::Spare => {}
            }
            after = before.clone();
            Occasion::Refused(refusal)
        }
    };

    let is_new_game = before.is_finished() && !after.is_finished();
    let destination = if is_new_game && can_post(request) {
        after.result_message = request.pressed_message();
        Destination::BelowResult(Some(Box::new(before)))
    } else {
        match copy {
            PressedCopy::Board => Destination::Pressed,
            PressedCopy::Spare => Destination::InPlaceOfSpare,
            PressedCopy::Result => Destination::BelowResult(None),
        }
    };
    let mut update = save_and_show(tx, after, occasion)?;
    update.destination = destination;
    Ok(update.into())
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
    if let Next::Begin(attempt) = next {
        begin(tx, request, pressed, attempt)?;
    }
    Ok(next)
}

/// Opens a challenge or a table. A game against the bot begins at once.
pub fn open(
    tx: &mut MatchTx,
    request: &Request,
    terms: Terms,
    opponent: Option<Player>,
) -> Result<BoardUpdate> {
    if let Some(repeat) = tx.find(MatchId(request.id.0))? {
        return save_and_show(tx, repeat, Occasion::Plain);
    }
    let mut opened = Match::new(request, terms, opponent, tx.now);
    if let Some(bot @ Player::Bot(_)) = opponent {
        ensure_free(tx, request.user, &opened)?;
        opened.seat(bot);
        begin(tx, request, &mut opened, Attempt::First)?;
        return save_and_show(tx, opened, Occasion::Plain);
    }
    ensure_audience(&opened)?;
    ensure_free(tx, request.user, &opened)?;
    ensure_not_inviting(tx, request.user, &opened)?;
    results::check_daily_limit(tx.tables, &mut opened, tx.now)?;
    note_server_used(tx, request)?;
    let occasion = match opponent {
        Some(Player::Human(target)) if may_ping(tx, request.user, target)? => {
            Occasion::Challenge(target)
        }
        _ => Occasion::Plain,
    };
    save_and_show(tx, opened, occasion)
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
    let found = find_here(tx, request, id)?;
    let parties = found.parties();
    if !parties.contains(&Player::Human(request.user)) {
        bail!(Refusal::new(text!("not-stored")));
    }
    let users = parties.into_iter().filter_map(Player::user).count();
    if !can_post(request) && users > 1 {
        bail!(Refusal::new(text!("board-unseen")));
    }
    save_and_show(tx, found, Occasion::Plain)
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

fn find_here(tx: &mut MatchTx, request: &Request, id: MatchId) -> Result<Match> {
    match tx.find(id)? {
        Some(found) if found.place.channel == request.place.channel => Ok(found),
        _ => bail!(Refusal::new(text!("not-stored"))),
    }
}

fn opponent_of(user: UserId, duel: &Match) -> Result<Player, Refusal> {
    let Some(seat) = duel.seat_of(user) else {
        return Err(Refusal::new(text!("not-playing")));
    };
    match seat.opponent().player(&duel.players()) {
        Player::Forgotten => Err(Refusal::new(text!("rematch-player-gone"))),
        opponent => Ok(opponent),
    }
}

fn begin(tx: &mut MatchTx, request: &Request, ready: &mut Match, attempt: Attempt) -> Result<()> {
    for user in ready.users() {
        ensure_free(tx, user, ready)?;
    }
    if !ready.terms.is_slow() {
        withdraw_from_other_invitations(tx, ready)?;
    }
    // The bot may have joined or left the server since the last game.
    ready.place = request.place;
    ready.guild = request.guild;
    note_server_used(tx, request)?;
    ready.begin(attempt, tx.now, tx.random);
    results::note_begun(tx.tables, ready, tx.now)
}

/// A live game takes its players out of their other live invitations in the channel.
fn withdraw_from_other_invitations(tx: &mut MatchTx, ready: &Match) -> Result<()> {
    for user in ready.users() {
        for id in tx
            .tables
            .matches_in(ready.place.channel, user, Role::Waiting)?
        {
            if id != ready.id {
                let mut other = tx.load(id)?;
                other.withdraw(user, tx.now);
                tx.save(other, SentBy::Timer)?;
            }
        }
    }
    Ok(())
}

fn note_server_used(tx: &MatchTx, request: &Request) -> Result<()> {
    if let Some(server) = request.place.server() {
        tx.tables.note_server_used(server, tx.now)?;
    }
    Ok(())
}

fn save_and_show(tx: &mut MatchTx, mut changed: Match, occasion: Occasion) -> Result<BoardUpdate> {
    // A fresh count of attempts, so that pressing again and again does not use up those of the timer.
    changed.schedule_edit(tx.now);
    let shown = tx.save(changed, SentBy::Caller)?;
    Ok(BoardUpdate {
        shown,
        occasion,
        destination: Destination::New,
    })
}

impl From<BoardUpdate> for Pressed {
    fn from(update: BoardUpdate) -> Self {
        Pressed::Board(Box::new(update))
    }
}

impl From<Message> for Pressed {
    fn from(message: Message) -> Self {
        Pressed::Private(Box::new(message))
    }
}
