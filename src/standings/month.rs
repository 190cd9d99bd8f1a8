//! The month's leaderboard, which counts wins in every game.

use std::time::Duration;

use anyhow::Result;

use super::places;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::{DAY, Time};
use crate::store::{Ladder, Tables};
use crate::text::{Language, tr};

const MAX_WINNERS_NAMED: u32 = 5;
/// How many wins over the same person count in one day. The leaderboard's text spells this figure out in
/// words, so change the two together.
const MAX_COUNTED_WINS_PER_DAY: u32 = 3;
/// How long a month's scores are kept. It is long enough for next month's leaderboard to name this month's
/// winner.
const RETENTION: Duration = DAY.saturating_mul(62);

/// The leaderboard of wins for the UTC month that is `months_ago` months before the month of `now`.
pub fn ladder(tables: &Tables, now: Time, months_ago: u32) -> Result<Ladder> {
    Ok(Ladder::Scores(key(tables, now, months_ago)?))
}

/// A line that names whoever won the month before that of `now`. Empty if nobody did.
pub fn last_winners(
    tables: &Tables,
    server: ServerId,
    now: Time,
    language: Language,
) -> Result<String> {
    let last_month = ladder(tables, now, 1)?;
    let mut top = places::entries(tables, server, &last_month, 0, MAX_WINNERS_NAMED)?;
    top.retain(|entry| entry.place == 1);
    let Some(first) = top.first() else {
        return Ok(String::new());
    };
    let players = language.list(top.iter().map(|entry| entry.user));
    let wins = tr!(
        language,
        "leaderboard-wins",
        wins = first.score.unsigned_abs()
    );
    Ok(tr!(
        language,
        "leaderboard-last-month",
        players = players,
        wins = wins
    ))
}

/// Adds one win to the month's score of `winner`, however many `losers` there were. Nothing is added if the
/// winner already has [`MAX_COUNTED_WINS_PER_DAY`] counted wins today over every one of the losers.
pub fn count_win(
    tables: &Tables,
    server: ServerId,
    winner: UserId,
    losers: &[UserId],
    now: Time,
) -> Result<()> {
    if losers.is_empty() {
        return Ok(());
    }
    let today = now.day();
    let mut earlier_wins = Vec::new();
    for &loser in losers {
        earlier_wins.push(tables.counted_wins(server, winner, loser, today)?);
    }
    if earlier_wins
        .iter()
        .all(|&wins| wins >= MAX_COUNTED_WINS_PER_DAY)
    {
        return Ok(());
    }
    for &loser in losers {
        tables.add_counted_win(server, winner, loser, today)?;
    }
    tables.add_to_score(server, &key(tables, now, 0)?, winner, 1, now + RETENTION)
}

fn key(tables: &Tables, now: Time, months_ago: u32) -> Result<String> {
    Ok(format!("month {}", tables.month_name(now, months_ago)?))
}
