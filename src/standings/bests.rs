//! Each player's best count alone.

use anyhow::Result;

use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::score::Score;
use crate::store::Tables;

/// A lower count is no news to a server, even if nobody has done better.
const MIN_RECORD: u32 = 10;

pub enum NewBest {
    Personal,
    ServerRecord,
}

/// Stores the score if it is the user's best.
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
