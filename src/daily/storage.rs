//! Loads and saves a user's tries.

use anyhow::{Context, Result};

use super::rules::{Daily, Progress};
use super::streaks;
use crate::protocol::ids::UserId;
use crate::protocol::time::{Day, Time};
use crate::store::{PuzzleRow, Tables};

pub fn load(tables: &Tables, user: UserId, day: Day) -> Result<Option<Daily>> {
    let Some(stored) = tables.puzzle_tries(user, day)? else {
        return Ok(None);
    };
    let tries = serde_json::from_str(&stored)?;
    let daily = Daily::from_tries(day, tries).context("a puzzle has no tries")?;
    Ok(Some(daily))
}

/// Saves the user's tries at `daily`, and brings their streak and its leaderboards up to date.
pub fn save(tables: &Tables, user: UserId, daily: &Daily, now: Time) -> Result<()> {
    let progress = daily.progress(now);
    tables.save_puzzle_tries(&PuzzleRow {
        user,
        day: daily.day,
        tries: serde_json::to_string(&daily.tries())?,
        is_failed: progress == Progress::Failed,
    })?;
    if progress == Progress::Solved {
        streaks::extend(tables, user, daily.day)?;
    }
    streaks::publish(tables, user, now.day())
}
