//! `/daily`

use anyhow::{Result, bail};

use super::command::{Command, CommandButton, Invocation, arguments};
use crate::games::chase::cards::board::labels;
use crate::games::daily;
use crate::games::daily::board::View;
use crate::games::daily::storage::{load, save};
use crate::games::daily::{Daily, Progress, streaks};

use crate::protocol::message::{Button, Message, Style, rows};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Response};
use crate::protocol::time::Day;

use crate::text::{text, tr};

pub const COMMAND: Command = Command {
    buttons: &[OPEN, RESUME, MOVE, RETRY, SHARE],
    ..Command::new("daily", text!("daily-description"), "/daily", open)
};

/// Opens today's puzzle for whoever presses it.
pub const OPEN: CommandButton = CommandButton::new("daily", |invocation, _| open(invocation));
/// Its argument is the day.
const RESUME: CommandButton = CommandButton::new("daily-resume", resume);
/// Its arguments are the day, the try, the moves made in it and the button's place.
const MOVE: CommandButton = CommandButton::new("daily-move", play);
/// Its arguments are the day and the try that missed.
const RETRY: CommandButton = CommandButton::new("daily-retry", retry);
/// Its argument is the day.
const SHARE: CommandButton = CommandButton {
    invites: true,
    ..CommandButton::new("daily-share", share)
};

fn open(invocation: &mut Invocation) -> Result<Handled> {
    let (user, now, language) = (invocation.request.user, invocation.now, invocation.language);
    let (today, yesterday) = (now.day(), now.day().previous());
    let unfinished = invocation.store.transaction(|tables| {
        if load(tables, user, today)?.is_none() {
            save(tables, user, &Daily::new(today)?, now)?;
        }
        if let Some(server) = invocation.request.place.server() {
            tables.note_server_used(server, now)?;
            tables.add_puzzle_player(server, user)?;
            streaks::publish(tables, user, today)?;
        }
        Ok(load(tables, user, yesterday)?
            .is_some_and(|daily| daily.progress(now) == Progress::Trying))
    })?;
    let mut message = change(invocation, today, |_, _| Ok(()))?;
    if unfinished {
        let label = tr!(
            language,
            "daily-button-resume",
            number = daily::number(yesterday)
        );
        message
            .buttons
            .push(vec![RESUME.with(yesterday.0, label, Style::Quiet)]);
    }
    Ok(message.into())
}

fn resume(invocation: &mut Invocation, argument: &str) -> Result<Handled> {
    let [day] = arguments(argument)?;
    Ok(change(invocation, Day(day), |_, _| Ok(()))?.into())
}

/// A press on a board that is out of date makes no move, and brings the true board.
fn play(invocation: &mut Invocation, argument: &str) -> Result<Handled> {
    let [day, tries, moves, place] = arguments(argument)?;
    let board = change(invocation, Day(day), |daily, progress| {
        if progress == Progress::Trying && stage(daily) == [tries, moves] {
            daily
                .play(place as usize)
                .map_err(|_| Refusal::new(text!("illegal-move")))?;
        }
        Ok(())
    })?;
    Ok(Response::update(board).into())
}

fn retry(invocation: &mut Invocation, argument: &str) -> Result<Handled> {
    let [day, tries] = arguments(argument)?;
    let board = change(invocation, Day(day), |daily, progress| {
        if progress == Progress::Missed && stage(daily)[0] == tries {
            daily.retry();
        }
        Ok(())
    })?;
    Ok(Response::update(board).into())
}

fn share(
    &mut Invocation {
        request,
        store,
        now,
        ..
    }: &mut Invocation,
    argument: &str,
) -> Result<Handled> {
    let ([day], user, language) = (
        arguments(argument)?.map(Day),
        request.user,
        request.shared_language(),
    );
    let (daily, streak) = store
        .transaction(|tables| Ok((load(tables, user, day)?, tables.streak_up_to(user, day)?)))?;
    let daily = daily.ok_or_else(|| Refusal::new(text!("puzzle-not-stored")))?;
    let progress @ (Progress::Solved | Progress::Failed) = daily.progress(now) else {
        bail!(Refusal::unknown_button())
    };
    let message = View {
        daily: &daily,
        user,
        progress,
        streak,
        language,
    }
    .shared();
    Ok(Message {
        buttons: vec![vec![OPEN.with(
            "",
            tr!(language, "button-daily"),
            Style::Main,
        )]],
        ..message
    }
    .into())
}

/// Applies a change to the user's tries in one transaction, and renders what comes of it.
fn change(
    &mut Invocation {
        request,
        store,
        now,
        language,
        ..
    }: &mut Invocation,
    day: Day,
    apply: impl FnOnce(&mut Daily, Progress) -> Result<()>,
) -> Result<Message> {
    let user = request.user;
    let (daily, streak) = store.transaction(|tables| {
        let mut daily =
            load(tables, user, day)?.ok_or_else(|| Refusal::new(text!("puzzle-not-stored")))?;
        let (before, progress) = (stage(&daily), daily.progress(now));
        apply(&mut daily, progress)?;
        if stage(&daily) != before {
            save(tables, user, &daily, now)?;
        }
        Ok((daily, tables.streak_up_to(user, day)?))
    })?;
    let view = View {
        daily: &daily,
        user,
        progress: daily.progress(now),
        streak,
        language,
    };
    Ok(Message {
        buttons: rows(buttons(&view)),
        ..view.board(now)
    })
}

fn buttons(
    &View {
        daily,
        progress,
        language,
        ..
    }: &View,
) -> Vec<Button> {
    let (day, [tries, moves]) = (daily.day.0, stage(daily));
    match progress {
        Progress::Trying => (labels(&daily.current, language).into_iter().enumerate())
            .map(|(place, label)| {
                MOVE.with(format!("{day}:{tries}:{moves}:{place}"), label, Style::Main)
            })
            .collect(),
        Progress::Missed => {
            vec![RETRY.with(
                format!("{day}:{tries}"),
                tr!(language, "daily-button-retry"),
                Style::Main,
            )]
        }
        Progress::Solved | Progress::Failed => {
            vec![SHARE.with(day, tr!(language, "daily-button-share"), Style::Main)]
        }
    }
}

/// The tries begun, and the moves made in the last.
fn stage(daily: &Daily) -> [u64; 2] {
    [daily.tries().len() as u64, daily.current.steps.len() as u64]
}
