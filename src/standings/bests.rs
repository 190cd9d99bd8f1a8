//! Each player's best count in a game played alone.

use anyhow::Result;

use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::score::Score;
use crate::store::Tables;

/// The lowest count that is announced as a server's record. A lower count is only a personal best, even if
/// nobody in the server has done better.
const MIN_RECORD: u32 = 10;

pub enum NewBest {
    Personal,
    ServerRecord,
}

/// Stores `score` if it is the user's best in `game`, and returns which kind of best it is. Returns `None` if
/// it is no new best.
pub fn record(
    tables: &Tables,
    server: Option<ServerId>,
    game: &str,
    user: UserId,
    score: Score,
) -> Result<Option<NewBest>> {
    let own_best = tables.best(server, game, user)?;
    if score.count == 0 || own_best.is_some_and(|best| !score.beats(best)) {
        return Ok(None);
    }
    let mut new_best = NewBest::Personal;
    if let Some(server) = server
        && score.count >= MIN_RECORD
    {
        let record = tables.server_record(server, game)?;
        if record.is_none_or(|record| score.beats(record)) {
            new_best = NewBest::ServerRecord;
        }
    }
    tables.set_best(server, game, user, score)?;
    Ok(Some(new_best))
}
