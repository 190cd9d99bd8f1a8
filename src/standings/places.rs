//! Places on a leaderboard. Players with equal scores share a place.

use anyhow::Result;

use crate::protocol::ids::{ServerId, UserId};
use crate::store::{Ladder, Tables};

pub struct Entry {
    /// The player's place on the leaderboard, counted from 1.
    pub place: u32,
    pub user: UserId,
    pub score: i64,
}

/// Returns up to `count` entries of the leaderboard `ladder`, best first, after skipping the top `offset`.
pub fn entries(
    tables: &Tables,
    server: ServerId,
    ladder: &Ladder,
    offset: u32,
    count: u32,
) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for (user, score) in tables.top_scores(server, ladder, offset, count)? {
        let place = match entries.last() {
            None => place_of(tables, server, ladder, score)?,
            Some(above) if above.score == score => above.place,
            Some(_) => offset + entries.len() as u32 + 1,
        };
        entries.push(Entry { place, user, score });
    }
    Ok(entries)
}

pub fn entry(
    tables: &Tables,
    server: ServerId,
    ladder: &Ladder,
    user: UserId,
) -> Result<Option<Entry>> {
    let Some(score) = tables.score(server, ladder, user)? else {
        return Ok(None);
    };
    let place = place_of(tables, server, ladder, score)?;
    Ok(Some(Entry { place, user, score }))
}

fn place_of(tables: &Tables, server: ServerId, ladder: &Ladder, score: i64) -> Result<u32> {
    Ok(tables.count_scores_above(server, ladder, score)? + 1)
}
