//! `/board` and `/games`: the ways back to a user's open games.

use anyhow::{Result, bail};

use super::command::{Command, CommandButton, Invocation, arguments};
use crate::matches::actions;
use crate::matches::state::Match;
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::message::{MAX_BUTTONS_PER_ROW, MAX_CONTENT_LENGTH, Message, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::Handled;
use crate::text::{Language, lines, text, tr};

pub const BOARD: Command = Command {
    buttons: &[PICK],
    ..Command::new("board", text!("board-description"), "/board", board)
};

pub const GAMES: Command = Command::new("games", text!("games-description"), "/games", games);

/// Its argument is the match.
const PICK: CommandButton = CommandButton {
    invites: true,
    ..CommandButton::new("board", |invocation, argument| {
        let [id] = arguments(argument)?;
        invocation.show_board(|tx, request| actions::repost(tx, request, MatchId(id)))
    })
};

/// Room for a list's heading, and for the line that says how many were left out.
const LIST_MARGIN: usize = 120;

fn board(invocation: &mut Invocation) -> Result<Handled> {
    let (request, language) = (invocation.request, invocation.language);
    let mut found =
        invocation.with_matches(|tx, request| actions::open_matches(tx, request.user))?;
    found.retain(|found| found.place.channel == request.place.channel);
    // A player has one live game here at most, and it comes before any invitation.
    let live = found
        .iter()
        .find(|found| !found.terms.is_slow())
        .map(|live| live.id);
    found.retain(|found| found.terms.is_slow() || Some(found.id) == live);
    match &found[..] {
        [] => bail!(Refusal::new(text!("no-game-here"))),
        [only] => invocation.show_board(|tx, request| actions::repost(tx, request, only.id)),
        several => {
            let (list, shown) = numbered(several, request.user, language);
            let picks = (1..=shown)
                .zip(several)
                .map(|(number, found)| PICK.with(found.id.0, number.to_string(), Style::Main));
            let buttons = Vec::from_iter(picks)
                .chunks(MAX_BUTTONS_PER_ROW)
                .map(Vec::from)
                .collect();
            Ok(Message {
                buttons,
                ..Message::private(lines([tr!(language, "board-which"), list]))
            }
            .into())
        }
    }
}

fn games(invocation: &mut Invocation) -> Result<Handled> {
    let (user, language) = (invocation.request.user, invocation.language);
    let mut found = invocation.with_matches(|tx, _| {
        let mut found = actions::open_matches(tx, user)?;
        // Not saved: it only makes the time left true before the timer comes to it.
        for each in &mut found {
            each.give_back(tx.tables.outages_ended_after(each.clock.started())?, tx.now);
        }
        Ok(found)
    })?;
    found.sort_by_key(|found| {
        (
            !found.is_playing(),
            !found.awaits(user),
            found.shown_deadline(),
        )
    });
    Ok(Message::private(match found[..] {
        [] => tr!(language, "games-none"),
        _ => lines([
            tr!(language, "games-heading"),
            numbered(&found, user, language).0,
        ]),
    })
    .into())
}

/// As many as fit in a message, and how many that is.
fn numbered(found: &[Match], user: UserId, language: Language) -> (String, usize) {
    let mut length = LIST_MARGIN;
    let rows = (1..)
        .zip(found)
        .map(|(number, found)| format!("{number}. {}", found.listing(user, language)));
    let rows = Vec::from_iter(rows.take_while(|row| {
        length += row.encode_utf16().count() + 1;
        length <= MAX_CONTENT_LENGTH
    }));
    let (shown, more) = (rows.len(), found.len() - rows.len());
    (
        lines(
            rows.into_iter()
                .chain((more > 0).then(|| tr!(language, "games-more", more = more))),
        ),
        shown,
    )
}
