//! What users do to matches. Each function is one transaction; the caller draws afterwards.

use std::time::Duration;

use anyhow::Result;

use super::button::{Action, ButtonId};
use super::catalog::Terms;
use super::game::Player;
use super::ledger::Ledger;
use super::lifecycle::Next;
pub use super::lifecycle::UNKNOWN_BUTTON;
use super::results;
use super::state::Match;
use crate::ids::{MatchId, MessageId, UserId};
use crate::refusal::{Refusal, refuse};
use crate::request::{Request, Setting};
use crate::store::Role;

/// Within this time, unaccepted challenges ping their target once for each challenger…
const PING_WINDOW: Duration = Duration::from_mins(10);
/// …and this many times in all.
const MOST_PINGS: u32 = 3;

/// A match to be drawn in answer to a request.
pub struct Showing {
    pub shown: Match,
    pub remark: Option<Remark>,
}

pub enum Remark {
    /// Ping the one invited.
    Challenge(UserId),
    /// Tell these players that their game has begun.
    Begun(Vec<UserId>),
    /// The press was refused, but its board was out of date and is redrawn all the same.
    Refused(Refusal),
}

/// Opens a challenge or a table. A game against the bot begins at once.
pub fn open(ledger: &mut Ledger, request: &Request, terms: Terms, opponent: Option<Player>) -> Result<Showing> {
    if let Some(repeat) = ledger.find(MatchId(request.id.0))? {
        return showing(ledger, repeat, None);
    }
    ensure_free(ledger, request, request.user)?;
    let mut opened = Match::new(request, terms, opponent, ledger.now);
    let mut remark = None;
    if let Some(bot @ Player::Bot(_)) = opponent {
        opened.seat(bot);
        begin(ledger, request, &mut opened)?;
    } else {
        for id in ledger.tables.matches_in(request.place.channel, request.user, Role::Waiting)? {
            if ledger.load(id)?.host() == Player::Human(request.user) {
                refuse!(
                    "You already have an open invitation in this channel. `/board` shows it, and you can withdraw it there."
                );
            }
        }
        results::check_daily_limit(ledger.tables, &mut opened, ledger.now)?;
        if let Some(Player::Human(target)) = opponent {
            remark = may_ping(ledger, request.user, target)?.then_some(Remark::Challenge(target));
        }
    }
    note_server(ledger, request)?;
    ledger.seal(&mut opened)?;
    showing(ledger, opened, remark)
}

pub fn press(ledger: &mut Ledger, request: &Request, button: ButtonId, message: MessageId) -> Result<Showing> {
    let Some(before) = ledger.find(button.match_id)?.filter(|found| found.place.channel == request.place.channel)
    else {
        refuse!("That game is no longer stored. Start a new one: see `/help`.");
    };
    let mut after = before.clone();
    match apply(ledger, request, button, &mut after).map_err(anyhow::Error::downcast::<Refusal>) {
        Ok(remark) => {
            ledger.seal(&mut after)?;
            if before.is_playing() && before.roles() == after.roles() {
                return Ok(Showing { shown: ledger.save_move(after)?, remark });
            }
            showing(ledger, after, remark)
        }
        Err(Err(failure)) => Err(failure),
        Err(Ok(refusal)) => {
            // A board is ahead of the database after a power cut or a restored backup.
            let is_ahead = button.version > before.version;
            let is_behind = button.version < before.version && !before.screen.is_current(message, ledger.now);
            if is_ahead || is_behind {
                showing(ledger, before, Some(Remark::Refused(refusal)))
            } else {
                Err(refusal.into())
            }
        }
    }
}

fn apply(ledger: &mut Ledger, request: &Request, button: ButtonId, pressed: &mut Match) -> Result<Option<Remark>> {
    let next = pressed.press(request.user, button, ledger.now, ledger.random)?;
    if matches!(button.action, Action::Join | Action::Rematch) {
        ensure_free(ledger, request, request.user)?;
    }
    if next == Next::Nothing {
        return Ok(None);
    }
    begin(ledger, request, pressed)?;
    let others: Vec<UserId> = pressed.users().into_iter().filter(|&user| user != request.user).collect();
    Ok((!others.is_empty()).then_some(Remark::Begun(others)))
}

/// The user's game in this channel, or else the newest invitation that they have a part in.
pub fn repost(ledger: &mut Ledger, request: &Request) -> Result<Showing> {
    for role in [Role::Playing, Role::Waiting, Role::Invited] {
        if let Some(&id) = ledger.tables.matches_in(request.place.channel, request.user, role)?.first() {
            let found = ledger.load(id)?;
            if request.place.setting == Setting::VisitingUnseen && found.roles().len() > 1 {
                refuse!("This server shows my replies to you alone, so I can't post a shared board for you.");
            }
            return showing(ledger, found, None);
        }
    }
    refuse!("You have no game in this channel. Start one with `/collatz chase` or `/clap play`.")
}

/// Resigns the user's games, and takes their id out of everything stored.
pub fn forget(ledger: &mut Ledger, user: UserId) -> Result<()> {
    for id in ledger.tables.matches_of(user)? {
        let Some(mut theirs) = ledger.find_or_shelve(id)? else {
            // It is too damaged to take one id out of.
            ledger.tables.delete_match(id)?;
            continue;
        };
        if theirs.walk_out(user, ledger.now, ledger.random) {
            ledger.seal(&mut theirs)?;
        }
        theirs.erase(user);
        ledger.save(&theirs)?;
    }
    ledger.tables.erase_standings(user)
}

/// Starts a game, and takes its players out of their other invitations in the channel.
fn begin(ledger: &mut Ledger, request: &Request, ready: &mut Match) -> Result<()> {
    let users = ready.users();
    users.iter().try_for_each(|&user| ensure_free(ledger, request, user))?;
    for user in users {
        for id in ledger.tables.matches_in(request.place.channel, user, Role::Waiting)? {
            if id != ready.id {
                let mut other = ledger.load(id)?;
                other.withdraw(user, ledger.now);
                ledger.seal(&mut other)?;
                ledger.save(&other)?;
            }
        }
    }
    // The bot may have joined or left the server since the last game.
    ready.place = request.place;
    note_server(ledger, request)?;
    ready.begin(ledger.now, ledger.random);
    results::note_begun(ledger.tables, ready, ledger.now)
}

fn ensure_free(ledger: &Ledger, request: &Request, user: UserId) -> Result<()> {
    if ledger.tables.matches_in(request.place.channel, user, Role::Playing)?.is_empty() {
        Ok(())
    } else if user == request.user {
        refuse!("You're already in a game in this channel. Finish or resign it first; `/board` shows it.")
    } else {
        refuse!("{user} is in another game in this channel. Try again when it's over.")
    }
}

fn may_ping(ledger: &Ledger, challenger: UserId, target: UserId) -> Result<bool> {
    let recent = ledger.tables.unaccepted_challenges(target, ledger.now - PING_WINDOW, MOST_PINGS)?;
    let hosts: Vec<Player> = recent.into_iter().map(|id| Ok(ledger.load(id)?.host())).collect::<Result<_>>()?;
    Ok(hosts.len() < MOST_PINGS as usize && !hosts.contains(&Player::Human(challenger)))
}

fn note_server(ledger: &Ledger, request: &Request) -> Result<()> {
    request.place.server().map_or(Ok(()), |server| ledger.tables.note_server_present(server))
}

fn showing(ledger: &Ledger, shown: Match, remark: Option<Remark>) -> Result<Showing> {
    Ok(Showing { shown: ledger.save_for_sending(shown)?, remark })
}
