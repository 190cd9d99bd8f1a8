//! `/board` and `/games`: the ways back to a user's open games.

use anyhow::{Result, bail};

use super::command::{Allowance, Command, CommandButton, Invocation, arguments};
use super::reply::Reply;
use crate::matches::state::Match;
use crate::matches::{actions, listing};
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::message::{MAX_BUTTONS_PER_ROW, MAX_CONTENT_LENGTH, Message, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::time::Time;
use crate::text::{Language, length, lines, text, tr};

pub const BOARD: Command = Command {
    buttons: &[PICK],
    ..Command::new("board", text!("board-description"), "/board", board)
};

pub const GAMES: Command = Command::new("games", text!("games-description"), "/games", games);

/// Posts a match's board again, when `/board` has offered several. The argument is the id of the match.
const PICK: CommandButton = CommandButton {
    allowance: Allowance::Invitations,
    ..CommandButton::new("board", |invocation, argument| {
        let [id] = arguments(argument)?;
        invocation.show_board(|tx, request| actions::repost(tx, request, MatchId(id)))
    })
};

/// The characters kept free in a message for a list's heading, and for the line that says how many matches
/// were left out.
const LIST_MARGIN: usize = 120;

fn board(invocation: &mut Invocation) -> Result<Reply> {
    let request = invocation.request;
    let mut found =
        invocation.with_matches(|tx, request| actions::open_matches(tx, request.user))?;
    found.retain(|found| found.place.channel == request.place.channel);
    // A player has at most one live game in a channel, and `found` lists it before any invitation. So the
    // first match that is not slow is kept, with all the slow ones.
    let live = found
        .iter()
        .find(|found| !found.terms.is_slow())
        .map(|live| live.id);
    found.retain(|found| found.terms.is_slow() || Some(found.id) == live);
    match &found[..] {
        [] => bail!(Refusal::new(text!("no-game-here"))),
        [only] => invocation.show_board(|tx, request| actions::repost(tx, request, only.id)),
        several => Ok(ask_which(several, request.user, invocation.language, invocation.now).into()),
    }
}

fn ask_which(several: &[Match], user: UserId, language: Language, now: Time) -> Message {
    let list = NumberedList::of(several, user, language, now);
    let mut picks = Vec::new();
    for (number, found) in (1..=list.shown).zip(several) {
        picks.push(PICK.with(found.id.0, number.to_string(), Style::Main));
    }
    Message {
        buttons: picks.chunks(MAX_BUTTONS_PER_ROW).map(Vec::from).collect(),
        ..Message::private(lines([tr!(language, "board-which"), list.text]))
    }
}

fn games(invocation: &mut Invocation) -> Result<Reply> {
    let user = invocation.request.user;
    let language = invocation.language;
    let now = invocation.now;
    let mut found = invocation.with_matches(|tx, _| actions::open_matches(tx, user))?;
    if found.is_empty() {
        return Ok(Message::private(tr!(language, "games-none")).into());
    }
    // Games before invitations, then those that wait for this user, then the most urgent.
    found.sort_by_key(|found| {
        (
            !found.is_playing(),
            !listing::awaits(found, user),
            found.clock.countdown(found.time_limit(), now),
        )
    });
    let list = NumberedList::of(&found, user, language, now);
    let text = lines([tr!(language, "games-heading"), list.text]);
    Ok(Message::private(text).into())
}

/// A numbered list of as many matches as fit in one message.
struct NumberedList {
    text: String,
    shown: usize,
}

impl NumberedList {
    fn of(matches: &[Match], user: UserId, language: Language, now: Time) -> Self {
        let mut rows = Vec::new();
        let mut used = LIST_MARGIN;
        for (number, listed) in (1..).zip(matches) {
            let row = format!("{number}. {}", listing::line(listed, user, language, now));
            used += length(&row) + 1;
            if used > MAX_CONTENT_LENGTH {
                break;
            }
            rows.push(row);
        }
        let shown = rows.len();
        if shown < matches.len() {
            rows.push(tr!(language, "games-more", more = matches.len() - shown));
        }
        Self {
            text: lines(rows),
            shown,
        }
    }
}
