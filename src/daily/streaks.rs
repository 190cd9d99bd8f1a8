//! Streaks: how many days in a row a user has solved the puzzle.

use anyhow::Result;

use crate::protocol::ids::UserId;
use crate::protocol::time::Day;
use crate::store::{Ladder, Tables};

pub fn extend(tables: &Tables, user: UserId, day: Day) -> Result<()> {
    let mut streak = tables.streak_up_to(user, day.previous())? + 1;
    tables.set_streak(user, day, streak)?;
    // A try at `day`'s puzzle may go on until 01:00 on the next day. By then the user may have solved the
    // next day's puzzle too, and that day's streak must now include `day`.
    if tables.streak_up_to(user, day.next())? > 0 {
        streak += 1;
        tables.set_streak(user, day.next(), streak)?;
    }
    if tables.best_streak(user)?.is_none_or(|best| streak > best) {
        tables.set_best_streak(user, streak)?;
    }
    Ok(())
}

/// The user's streak as it stands on `today`. A streak that reached yesterday still counts until the user
/// fails today's puzzle.
pub fn current(tables: &Tables, user: UserId, today: Day) -> Result<u32> {
    let results = tables.puzzle_results_from(user, today.previous())?;
    let last_decided = results
        .iter()
        .find(|result| result.streak > 0 || result.is_failed);
    Ok(last_decided.map_or(0, |result| result.streak))
}

/// Copies the streak of `user` to the leaderboard of each server where they have played. It writes both
/// today's streak and the streak as it will stand tomorrow if they play no more.
pub fn publish(tables: &Tables, user: UserId, today: Day) -> Result<()> {
    let servers = tables.puzzle_servers(user)?;
    for day in [today, today.next()] {
        tables.remove_scores(&key(day), user)?;
        let streak = current(tables, user, day)?;
        if streak == 0 {
            continue;
        }
        for &server in &servers {
            tables.add_to_score(server, &key(day), user, streak, day.next().start())?;
        }
    }
    Ok(())
}

/// The leaderboard of streaks as they stand on `day`.
pub fn ladder(day: Day) -> Ladder {
    Ladder::Scores(key(day))
}

fn key(day: Day) -> String {
    format!("daily {}", day.0)
}
