//! When a server's daily post is due: once a day, and never a nuisance.

use std::time::Duration;

use anyhow::Result;

use super::post;
use crate::protocol::call::{Outcome, Target};
use crate::protocol::ids::{ChannelId, ServerId};
use crate::protocol::request::Request;
use crate::protocol::time::{Day, Time};
use crate::store::{DailyPostRow, Tables};
use crate::text::Language;

/// After so many days on which nobody in the server opened the puzzle, the post rests.
const QUIET_DAYS: u64 = 7;
/// Longer than a front end waits for a call.
const RETRY_AFTER: Duration = Duration::from_secs(15);
/// Discord promises to honour a nonce for "a few minutes". A later try could double the post.
const NONCE_HOLDS: Duration = Duration::from_mins(2);

/// A front end hands it back with the call's outcome.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    server: ServerId,
    first_try: Time,
    this_try: Time,
}

/// A post that has been saved as begun.
pub struct Begun {
    pub target: Target,
    pub text: String,
    pub language: Language,
    pub ticket: Ticket,
}

/// Turns the post on in the request's channel, and returns when the next one comes.
pub fn turn_on(
    tables: &Tables,
    server: ServerId,
    request: &Request,
    hour: u16,
    now: Time,
) -> Result<Time> {
    let before = tables.daily_post(server)?;
    let before = before.as_ref();
    let channel = Some(request.place.channel);
    let same_channel = before.filter(|row| row.channel == channel);
    let row = DailyPostRow {
        server,
        channel,
        parent: request.place.parent,
        hour,
        language: request.shared_language().tag().into(),
        posted: before.map_or(Day(0), |row| row.posted),
        unconfirmed: same_channel.and_then(|row| row.unconfirmed),
        not_before: same_channel.map_or(now, |row| row.not_before),
        opened: now.day(),
        streak: before.map_or(0, |row| row.streak),
        streak_day: before.map_or(Day(0), |row| row.streak_day),
    };
    save(tables, &row, now)?;
    Ok(next_post(&row, now).max(now))
}

/// If the post is in this channel or in one of its threads or, with `None`, wherever it is.
pub fn turn_off(
    tables: &Tables,
    server: ServerId,
    channel: Option<ChannelId>,
    now: Time,
) -> Result<()> {
    let Some(mut row) = tables.daily_post(server)? else {
        return Ok(());
    };
    if channel.is_none() || channel == row.channel || channel == row.parent {
        row.channel = None;
        row.parent = None;
        row.unconfirmed = None;
    }
    save(tables, &row, now)
}

/// Someone has opened the puzzle in this server, which wakes a post that rests.
pub fn wake(tables: &Tables, server: ServerId, request: &Request, now: Time) -> Result<()> {
    let Some(mut row) = tables.daily_post(server)? else {
        return Ok(());
    };
    row.opened = now.day();
    if let Some(language) = request.server_language {
        row.language = language.tag().into();
    }
    save(tables, &row, now)
}

/// For a server that the timer has found due.
pub fn begin(tables: &Tables, server: ServerId, now: Time) -> Result<Option<Begun>> {
    let Some(mut row) = tables.daily_post(server)? else {
        return Ok(None);
    };
    // It counts as sent.
    row.unconfirmed
        .take_if(|first_try| now.since(*first_try) > NONCE_HOLDS);
    let is_due = due(&row, now).is_some_and(|at| at <= now);
    let Some(channel) = row.channel.filter(|_| is_due) else {
        return save(tables, &row, now).map(|()| None);
    };

    let first_try = *row.unconfirmed.get_or_insert(now);
    let day = first_try.day();
    row.posted = day;
    row.not_before = now + RETRY_AFTER;
    row.streak = streak_up_to(tables, &row, day.previous())?;
    row.streak_day = day.previous();
    save(tables, &row, now)?;

    let language = Language::tagged(&row.language).unwrap_or_default();
    let nonce = format!("{:x}-{:x}", server.0, day.0);
    Ok(Some(Begun {
        target: Target::Channel { channel, nonce },
        text: post::text(tables, server, day, row.streak, language)?,
        language,
        ticket: Ticket {
            server,
            first_try,
            this_try: now,
        },
    }))
}

pub fn end(tables: &Tables, ticket: Ticket, outcome: Outcome, now: Time) -> Result<()> {
    let row = tables.daily_post(ticket.server)?;
    let Some(mut row) = row.filter(|row| row.unconfirmed == Some(ticket.first_try)) else {
        return Ok(());
    };
    match outcome {
        Outcome::Done(_) => row.unconfirmed = None,
        Outcome::Failed | Outcome::NotMade | Outcome::TimedOut => {}
        Outcome::RateLimited(wait) => {
            row.not_before = now + wait;
            // Nothing can have been posted yet, so it may wait for however long.
            if ticket.this_try == ticket.first_try {
                row.unconfirmed = None;
                row.posted = row.posted.previous();
            }
        }
        Outcome::Refused(_) | Outcome::MessageGone | Outcome::ChannelDeleted => {
            return turn_off(tables, ticket.server, None, now);
        }
    }
    save(tables, &row, now)
}

/// Today's, which may be late, unless today has had it. Missed days are not made up.
fn next_post(row: &DailyPostRow, now: Time) -> Time {
    let day = now.day().max(row.posted.next());
    day.start() + Duration::from_hours(row.hour.into())
}

fn due(row: &DailyPostRow, now: Time) -> Option<Time> {
    row.channel?;
    if row.unconfirmed.is_some() {
        return Some(row.not_before);
    }
    let next = next_post(row, now);
    let is_wanted = next.day().0 <= row.opened.0 + QUIET_DAYS;
    is_wanted.then_some(next.max(row.not_before))
}

fn save(tables: &Tables, row: &DailyPostRow, now: Time) -> Result<()> {
    tables.save_daily_post(row, due(row, now))
}

/// Tries are kept for only a month, so it builds on the streak as it stood at the last post.
fn streak_up_to(tables: &Tables, row: &DailyPostRow, mut day: Day) -> Result<u32> {
    let mut days = 0;
    while day > row.streak_day {
        if tables.count_solvers(row.server, day)? == 0 {
            return Ok(days);
        }
        days += 1;
        day = day.previous();
    }
    Ok(days + row.streak)
}
