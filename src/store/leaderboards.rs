//! The scores by which leaderboards are ordered.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::Time;

/// Where a leaderboard's scores are: a table, and a value of its `game` column.
pub enum Ladder {
    Ratings(&'static str),
    Bests(&'static str),
    /// Those that last a month or a day.
    Scores(String),
}

/// The statement for a ladder's table, and its `game`.
macro_rules! on {
    ($ladder:expr, $before:literal, $after:literal) => {
        match $ladder {
            Ladder::Ratings(game) => (concat!($before, " rating_scores ", $after), *game),
            Ladder::Bests(game) => (concat!($before, " best_scores ", $after), *game),
            Ladder::Scores(game) => (concat!($before, " scores ", $after), game.as_str()),
        }
    };
}

impl Tables<'_> {
    /// So many scores, the highest first, after skipping `offset`.
    pub fn top_scores(
        &self,
        server: ServerId,
        ladder: &Ladder,
        offset: u32,
        count: u32,
    ) -> Result<Vec<(UserId, i64)>> {
        let (sql, game) = on!(
            ladder,
            "SELECT user, score FROM",
            "WHERE server = ?1 AND game = ?2 ORDER BY score DESC, user LIMIT ?3 OFFSET ?4"
        );
        self.rows(sql, (server, game, count, offset), |row| row.try_into())
    }

    pub fn score(&self, server: ServerId, ladder: &Ladder, user: UserId) -> Result<Option<i64>> {
        let (sql, game) = on!(
            ladder,
            "SELECT score FROM",
            "WHERE server = ?1 AND game = ?2 AND user = ?3"
        );
        self.value(sql, (server, game, user))
    }

    pub fn count_scores_above(&self, server: ServerId, ladder: &Ladder, score: i64) -> Result<u32> {
        let (sql, game) = on!(
            ladder,
            "SELECT count(*) FROM",
            "WHERE server = ?1 AND game = ?2 AND score > ?3"
        );
        Ok(self.value(sql, (server, game, score))?.unwrap_or(0))
    }

    /// On all of a server's leaderboards together. It reads no more than so many.
    pub fn has_more_entries_than(&self, server: ServerId, count: u32) -> Result<bool> {
        let sql = "SELECT 1 FROM ratings WHERE server = ?1 UNION ALL SELECT 1 FROM bests WHERE server = ?1
                   UNION ALL SELECT 1 FROM scores WHERE server = ?1 LIMIT 1 OFFSET ?2";
        Ok(!self.column::<bool>(sql, (server, count))?.is_empty())
    }

    /// Adds to a score of `Ladder::Scores`. One that is new is kept until `expires`.
    pub fn add_to_score(
        &self,
        server: ServerId,
        game: &str,
        user: UserId,
        points: u32,
        expires: Time,
    ) -> Result<()> {
        let sql = "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET score = score + ?4";
        self.run(sql, (server, game, user, points, expires))
    }

    /// In every server.
    pub fn remove_scores(&self, game: &str, user: UserId) -> Result<()> {
        let sql = "DELETE FROM scores WHERE user = ?1 AND game = ?2";
        self.run(sql, (user, game))
    }

    /// The UTC month that is so many before this one, as `2026-12`. SQLite has the calendar.
    pub fn month_name(&self, now: Time, months_ago: u32) -> Result<String> {
        let sql = "SELECT strftime('%Y-%m', ?1 / 1000, 'unixepoch', 'start of month', '-' || ?2 || ' months')";
        Ok(self.value(sql, (now, months_ago))?.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use crate::store::Store;

    #[test]
    fn pages_and_places_are_read_from_an_index_alone() {
        let store = Store::in_memory().unwrap();
        for table in ["rating_scores", "best_scores", "scores"] {
            for rest in ["AND score > 5", "ORDER BY score DESC, user"] {
                let sql = format!(
                    "EXPLAIN QUERY PLAN SELECT user FROM {table} WHERE server = 1 AND game = 'a' {rest}"
                );
                let plan: String = store
                    .read(|tables| Ok(tables.0.query_one(&sql, [], |row| row.get("detail"))?))
                    .unwrap();
                assert!(
                    plan.contains("COVERING INDEX") && plan.contains("_by_score"),
                    "{plan}"
                );
            }
        }
    }
}
