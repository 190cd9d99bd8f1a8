//! The scores by which leaderboards are ordered.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::Time;

/// Where a leaderboard's scores are stored. The variant picks the table, and its field is the value of that
/// table's `game` column.
pub enum Ladder {
    Ratings(&'static str),
    Bests(&'static str),
    /// Scores that last for one period: the wins of a month, or the puzzle streaks of a day.
    Scores(String),
}

/// Returns the SQL made of `$before`, the name of the table of `$ladder` and `$after`, together with the
/// ladder's value for the `game` column.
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
    /// Returns up to `count` users of `ladder` with their scores, the highest first, after skipping the first
    /// `offset`.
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

    /// Whether all the leaderboards of `server` together have more than `count` entries. The query stops at
    /// the first entry beyond `count`, so it stays quick on a large server.
    pub fn has_more_entries_than(&self, server: ServerId, count: u32) -> Result<bool> {
        let sql = "SELECT 1 FROM ratings WHERE server = ?1 UNION ALL SELECT 1 FROM bests WHERE server = ?1
                   UNION ALL SELECT 1 FROM scores WHERE server = ?1 LIMIT 1 OFFSET ?2";
        Ok(!self.column::<bool>(sql, (server, count))?.is_empty())
    }

    /// Adds `points` to the score of `user` on the [`Ladder::Scores`] named `game`. A new score is kept until
    /// `expires`, and an existing score keeps the expiry that it has.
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

    /// Deletes the score of `user` on the [`Ladder::Scores`] named `game`, in every server.
    pub fn remove_scores(&self, game: &str, user: UserId) -> Result<()> {
        let sql = "DELETE FROM scores WHERE user = ?1 AND game = ?2";
        self.run(sql, (user, game))
    }

    /// Returns the UTC month that is `months_ago` months before the month of `now`, in the form `2026-12`.
    /// This is a query because SQLite can do calendar arithmetic.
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
