//! When a server's daily post is due, and what follows each try at sending it. The post comes once a day, and
//! pauses while nobody in the server opens the puzzle.

use std::time::Duration;

use anyhow::Result;

use super::post;
use crate::protocol::call::{Outcome, Target};
use crate::protocol::ids::{ChannelId, ServerId};
use crate::protocol::repeat::{Tries, nonce_holds};
use crate::protocol::request::Request;
use crate::protocol::time::{Day, Time};
use crate::store::{DailyPostRow, PostProblem, Tables};
use crate::text::Language;

/// For how many days the post goes on after someone in the server last opened the puzzle. After that the post
/// rests until someone opens the puzzle again. The text of `/moderate daily` calls this "a week".
const QUIET_DAYS: u64 = 7;
/// The first pause between two tries at a post. It is longer than a front end waits for Discord's answer, so
/// that a try has ended before the next begins.
const RETRY_AFTER: Duration = Duration::from_secs(15);
/// How many times the pause between two tries may double. The longest pause is then 16 minutes.
const MAX_DOUBLINGS: u8 = 6;

/// Identifies one try at a daily post. A front end hands the ticket back with the call's outcome.
#[derive(Clone, Copy, Debug)]
pub struct PostTicket {
    server: ServerId,
    first_try: Time,
    /// Whether this call was counted as one of the post's two tries. If so, the try is given back when the
    /// call turns out to have done nothing. A repeat while the nonce holds is not counted, because it cannot
    /// make a second copy.
    spends_a_try: bool,
}

/// A daily post for a front end to send. The database already records that it has been begun.
pub struct BegunPost {
    pub target: Target,
    pub text: String,
    pub day: Day,
    pub language: Language,
    pub ticket: PostTicket,
}

/// Whether a server's daily post is off, resting or on, as `/moderate daily` shows it.
pub enum Setting {
    Off,
    /// Nobody in the server has opened the puzzle for [`QUIET_DAYS`].
    Resting(ChannelId),
    On {
        channel: ChannelId,
        next: Time,
    },
}

/// The post's setting, and why the last post failed if it did.
pub fn inspect(
    tables: &Tables,
    server: ServerId,
    now: Time,
) -> Result<(Setting, Option<PostProblem>)> {
    let Some(row) = tables.daily_post(server)? else {
        return Ok((Setting::Off, None));
    };
    let setting = match (row.channel, due(&row, now)) {
        (None, _) => Setting::Off,
        (Some(channel), None) => Setting::Resting(channel),
        (Some(channel), Some(due)) => Setting::On {
            channel,
            next: due.max(now),
        },
    };
    Ok((setting, row.problem))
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
    let under_way = before.filter(|row| row.channel == channel && row.unconfirmed.is_some());
    let row = DailyPostRow {
        server,
        channel,
        parent: request.place.parent,
        hour,
        language: request.shared_language().tag().into(),
        posted: before.map_or(Day(0), |row| row.posted),
        unconfirmed: under_way.and_then(|row| row.unconfirmed),
        not_before: under_way.map_or(now, |row| row.not_before),
        opened: now.day(),
        streak: before.map_or(0, |row| row.streak),
        streak_day: before.map_or(Day(0), |row| row.streak_day),
        tries: under_way.map_or(Tries::NONE, |row| row.tries),
        failures: 0,
        problem: None,
        last_made: before.and_then(|row| row.last_made),
    };
    save(tables, &row, now)?;
    Ok(next_post(&row, now).max(now))
}

/// Turns the server's post off, because a moderator asked or because the bot was removed from the server.
pub fn turn_off(tables: &Tables, server: ServerId, now: Time) -> Result<()> {
    let Some(mut row) = tables.daily_post(server)? else {
        return Ok(());
    };
    switch_off(&mut row);
    save(tables, &row, now)
}

/// Turns the post off if it is in the deleted channel, or in one of that channel's threads.
pub fn lose_channel(
    tables: &Tables,
    server: ServerId,
    deleted: ChannelId,
    now: Time,
) -> Result<()> {
    let Some(mut row) = tables.daily_post(server)? else {
        return Ok(());
    };
    if [row.channel, row.parent].contains(&Some(deleted)) {
        fail(&mut row, PostProblem::ChannelDeleted);
    }
    save(tables, &row, now)
}

/// Works out afresh when each post is due, since the host's clock may have been wrongly set ahead and then
/// corrected. Otherwise the next post would stay scheduled for the wrong date, and none would come before it.
pub fn follow_clock(tables: &Tables, now: Time) -> Result<()> {
    let today = now.day();
    for server in tables.servers_with_daily_post()? {
        let Some(mut row) = tables.daily_post(server)? else {
            continue;
        };
        if row.unconfirmed > Some(now) {
            row.unconfirmed = None;
            row.posted = row.posted.previous();
            row.not_before = now;
        }
        if row.posted > today || row.not_before > today.next().start() {
            row.not_before = now;
        }
        save(tables, &row, now)?;
    }
    Ok(())
}

/// Counts today's post as made in each server whose hour has passed. Call this on a backup that is being
/// restored, which cannot know whether that post was made.
pub fn skip_posts_already_due(tables: &Tables, now: Time) -> Result<()> {
    let today = now.day();
    for server in tables.servers_with_daily_post()? {
        if let Some(mut row) = tables.daily_post(server)?
            && time_of_post(&row, today) <= now
        {
            row.posted = today;
            row.unconfirmed = None;
            save(tables, &row, now)?;
        }
    }
    Ok(())
}

/// Notes that someone has opened the puzzle in `server`, which restarts a post that was resting. The post's
/// language is also brought up to date with the server's.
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

/// Begins a try at the post of `server`, which the timer has found due, and returns what to send. The try is
/// saved before it is made. Returns `None` if no post turns out to be due.
pub fn begin(tables: &Tables, server: ServerId, now: Time) -> Result<Option<BegunPost>> {
    let Some(mut row) = tables.daily_post(server)? else {
        return Ok(None);
    };
    if counts_as_sent(&row, now) {
        row.last_made = Some(row.posted);
        fail(&mut row, PostProblem::Unconfirmed);
    }
    let is_due = due(&row, now).is_some_and(|at| at <= now);
    let Some(channel) = row.channel.filter(|_| is_due) else {
        return save(tables, &row, now).map(|()| None);
    };

    let spends_a_try = match row.unconfirmed {
        Some(first_try) => !nonce_holds(first_try, now),
        None => {
            row.tries = Tries::NONE;
            true
        }
    };
    if spends_a_try {
        row.tries.spend();
    }
    let first_try = *row.unconfirmed.get_or_insert(now);
    let day = first_try.day();
    row.posted = day;
    row.not_before = now + RETRY_AFTER;
    row.streak = streak_up_to(tables, &row, day.previous())?;
    row.streak_day = day.previous();
    save(tables, &row, now)?;

    let language = Language::tagged(&row.language).unwrap_or_default();
    let nonce = format!("{:x}-{:x}", server.0, day.0);
    Ok(Some(BegunPost {
        target: Target::Channel { channel, nonce },
        text: post::text(tables, &row, day, language)?,
        day,
        language,
        ticket: PostTicket {
            server,
            first_try,
            spends_a_try,
        },
    }))
}

pub fn end(tables: &Tables, ticket: PostTicket, outcome: Outcome, now: Time) -> Result<()> {
    let row = tables.daily_post(ticket.server)?;
    let Some(mut row) = row.filter(|row| row.unconfirmed == Some(ticket.first_try)) else {
        return Ok(());
    };
    if outcome.did_nothing() && ticket.spends_a_try {
        row.tries.refund();
    }
    if row.tries == Tries::NONE {
        // Nothing can have been posted, so the day is still to have its post.
        row.unconfirmed = None;
        row.posted = row.posted.previous();
    }
    match outcome {
        // `MessageGone` means that the nonce names a message that no longer exists. So the post was made, and
        // someone then deleted it.
        Outcome::Done(_) | Outcome::MessageGone => {
            row.unconfirmed = None;
            row.failures = 0;
            row.problem = None;
            row.last_made = Some(row.posted);
        }
        Outcome::Failed | Outcome::TimedOut | Outcome::NotMade => {
            row.not_before = now + RETRY_AFTER * (1 << row.failures);
            row.failures = MAX_DOUBLINGS.min(row.failures + 1);
            if row.failures == MAX_DOUBLINGS && row.problem != Some(PostProblem::HeldUp) {
                note_problem(&mut row, PostProblem::HeldUp);
            }
        }
        Outcome::RateLimited(wait) => row.not_before = now + wait,
        Outcome::Refused(denial) => {
            fail(&mut row, PostProblem::Refused(denial));
            row.not_before = ticket.first_try.day().next().start();
        }
        Outcome::ChannelDeleted => fail(&mut row, PostProblem::ChannelDeleted),
    }
    save(tables, &row, now)
}

/// Whether a post with an unknown outcome has used up its tries, or belongs to a day that is over.
fn counts_as_sent(row: &DailyPostRow, now: Time) -> bool {
    let Some(first_try) = row.unconfirmed else {
        return false;
    };
    let is_out_of_tries = row.tries.are_used_up() && !nonce_holds(first_try, now);
    is_out_of_tries || first_try.day() < now.day()
}

/// Gives up the day's post and records `problem` as the reason. If the channel was deleted, the post is also
/// turned off.
fn fail(row: &mut DailyPostRow, problem: PostProblem) {
    if problem == PostProblem::ChannelDeleted {
        switch_off(row);
    }
    row.unconfirmed = None;
    row.failures = 0;
    note_problem(row, problem);
}

/// Logs the problem for the operator, and keeps it for the server's moderators.
fn note_problem(row: &mut DailyPostRow, problem: PostProblem) {
    let what = match problem {
        PostProblem::Refused(denial) => format!("is skipped today: {denial}"),
        PostProblem::HeldUp => "is late: Discord has not taken it yet".into(),
        PostProblem::Unconfirmed => "may be missing: Discord never confirmed it".into(),
        PostProblem::ChannelDeleted => "is turned off: its channel is deleted".into(),
    };
    tracing::warn!("The daily post in server {} {what}", row.server.0);
    row.problem = Some(problem);
}

fn switch_off(row: &mut DailyPostRow) {
    row.channel = None;
    row.parent = None;
    row.unconfirmed = None;
    row.problem = None;
}

/// When the next post is due: at today's hour, even if that has passed, or tomorrow if today's post has been
/// made or skipped. Missed days are not made up.
fn next_post(row: &DailyPostRow, now: Time) -> Time {
    let mut day = now.max(row.not_before).day();
    // `day` is the first day on which a post may come, and it is passed over if it has had its post. The test
    // is `==` and not `<=`: a wrong clock can leave `row.posted` in the future, and that must not hold back
    // the posts until then.
    if day == row.posted {
        day = day.next();
    }
    time_of_post(row, day)
}

fn time_of_post(row: &DailyPostRow, day: Day) -> Time {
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

/// The server's streak: for how many days in a row, up to and including `day`, some member solved the puzzle.
/// Players' tries are kept for only a month, so the count builds on the streak saved at the last post.
fn streak_up_to(tables: &Tables, row: &DailyPostRow, mut day: Day) -> Result<u32> {
    let mut days = 0;
    // Count back from `day` to the day of the saved streak. If a wrong clock saved that streak under a later
    // date, the loop never meets that date, and the streak is counted from the players' stored tries alone.
    while day != row.streak_day {
        if tables.count_solvers(row.server, day)? == 0 {
            return Ok(days);
        }
        days += 1;
        day = day.previous();
    }
    Ok(days + row.streak)
}
