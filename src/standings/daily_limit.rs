//! The limit on ranked games between the same two people.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::protocol::time::{DAY, Time};
use crate::store::{FORGOTTEN, Pairing, RankedGame, Tables};

const MAX_RANKED_GAMES_PER_DAY: usize = 3;

pub fn is_reached(tables: &Tables, pair: Pairing, game: &str, now: Time) -> Result<bool> {
    Ok(games_in_last_day(tables, pair, game, now)?.len() >= MAX_RANKED_GAMES_PER_DAY)
}

/// A ranked game counts from its start, or several at once could all slip in.
pub fn count(tables: &Tables, pair: Pairing, game: &str, begun: RankedGame) -> Result<()> {
    // The games of a forgotten opponent stay with this pair, or they would stop counting once it is rated.
    for earlier in games_in_last_day(tables, pair, game, begun.began)? {
        tables.add_ranked_game(pair, earlier)?;
    }
    tables.add_ranked_game(pair, begun)
}

/// An opponent with no rating in `game` may be someone who has been forgotten, so then the other's
/// games against forgotten players count too.
fn games_in_last_day(
    tables: &Tables,
    pair: Pairing,
    game: &str,
    now: Time,
) -> Result<BTreeSet<RankedGame>> {
    let since = now - DAY;
    let mut games = BTreeSet::from_iter(tables.ranked_games_after(pair, since)?);
    for (user, opponent) in [(pair.lower, pair.higher), (pair.higher, pair.lower)] {
        if tables.rating(Some(pair.server), game, opponent)?.is_none() {
            let with_forgotten = Pairing::new(pair.server, user, FORGOTTEN);
            games.extend(tables.ranked_games_after(with_forgotten, since)?);
        }
    }
    Ok(games)
}
