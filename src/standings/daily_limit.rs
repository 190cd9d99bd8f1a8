//! The limit on ranked games between the same two people.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::protocol::time::{DAY, Time};
use crate::store::{FORGOTTEN, Pairing, RankedGame, Tables};

const MAX_RANKED_GAMES_PER_DAY: usize = 3;

pub fn is_reached(tables: &Tables, pair: Pairing, game: &str, now: Time) -> Result<bool> {
    Ok(games_in_last_day(tables, pair, game, now)?.len() >= MAX_RANKED_GAMES_PER_DAY)
}

/// Counts the ranked game `begun` towards the limit of `pair`. A game counts from its start, because
/// otherwise several games played at once could all pass the limit.
pub fn count(tables: &Tables, pair: Pairing, game: &str, begun: RankedGame) -> Result<()> {
    // Games against forgotten players count for this pair only while the opponent has no rating. They are
    // copied to the pair here, so that they still count once the opponent is rated.
    for earlier in games_in_last_day(tables, pair, game, begun.began)? {
        tables.add_ranked_game(pair, earlier)?;
    }
    tables.add_ranked_game(pair, begun)
}

/// The ranked games of the last 24 hours that count towards the limit of `pair`. A player with no rating in
/// `game` may be someone whose data was erased (who was "forgotten"). In that case, the other player's games
/// against forgotten players count too.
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
