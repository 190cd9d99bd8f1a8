//! Pages of a leaderboard, and the scores of those that last a month or a day.

use anyhow::Result;

use super::standings::FORGOTTEN;
use super::tables::Tables;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::{DAY, Day, Time};

/// Long enough for next month's leaderboard to name this month's winner.
const MONTH_RETENTION_DAYS: u32 = 62;

/// A leaderboard: a table, and a value of its `game` column.
pub enum Ladder {
    Ratings(&'static str),
    Bests(&'static str),
    Scores(String),
}

pub struct Entry {
    /// Equal scores share one.
    pub place: u32,
    pub user: UserId,
    pub score: i64,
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

impl Ladder {
    /// The streaks as they stand on this day.
    pub fn streaks(day: Day) -> Self {
        Ladder::Scores(streaks_key(day))
    }
}

fn streaks_key(day: Day) -> String {
    format!("daily {}", day.0)
}

impl Tables<'_> {
    /// So many entries, after skipping `offset`.
    pub fn entries(
        &self,
        server: ServerId,
        ladder: &Ladder,
        offset: u32,
        count: u32,
    ) -> Result<Vec<Entry>> {
        let (sql, game) = on!(
            ladder,
            "SELECT user, score FROM",
            "WHERE server = ?1 AND game = ?2 ORDER BY score DESC, user LIMIT ?3 OFFSET ?4"
        );
        let mut entries: Vec<Entry> = Vec::new();
        for (user, score) in self.rows(sql, (server, game, count, offset), |row| row.try_into())? {
            let place = match entries.last() {
                None => self.place(server, ladder, score)?,
                Some(above) if above.score == score => above.place,
                Some(_) => offset + entries.len() as u32 + 1,
            };
            entries.push(Entry { place, user, score });
        }
        Ok(entries)
    }

    /// On all of a server's leaderboards together. It reads no more than so many.
    pub fn has_more_entries_than(&self, server: ServerId, count: u32) -> Result<bool> {
        let sql = "SELECT 1 FROM ratings WHERE server = ?1 UNION ALL SELECT 1 FROM bests WHERE server = ?1
                   UNION ALL SELECT 1 FROM scores WHERE server = ?1 LIMIT 1 OFFSET ?2";
        Ok(!self.column::<bool>(sql, (server, count))?.is_empty())
    }

    pub fn entry(&self, server: ServerId, ladder: &Ladder, user: UserId) -> Result<Option<Entry>> {
        let (sql, game) = on!(
            ladder,
            "SELECT score FROM",
            "WHERE server = ?1 AND game = ?2 AND user = ?3"
        );
        let score = self.column(sql, (server, game, user))?.pop();
        score
            .map(|score| {
                Ok(Entry {
                    place: self.place(server, ladder, score)?,
                    user,
                    score,
                })
            })
            .transpose()
    }

    fn place(&self, server: ServerId, ladder: &Ladder, score: i64) -> Result<u32> {
        let (sql, game) = on!(
            ladder,
            "SELECT count(*) + 1 FROM",
            "WHERE server = ?1 AND game = ?2 AND score > ?3"
        );
        Ok(self.column(sql, (server, game, score))?.pop().unwrap_or(1))
    }

    /// The wins of the UTC month that is so many before this one.
    pub fn month(&self, now: Time, months_ago: u32) -> Result<Ladder> {
        Ok(Ladder::Scores(self.month_key(now, months_ago)?))
    }

    fn month_key(&self, now: Time, months_ago: u32) -> Result<String> {
        let sql = "SELECT strftime('month %Y-%m', ?1 / 1000, 'unixepoch', 'start of month', '-' || ?2 || ' months')";
        Ok(self.column::<String>(sql, (now, months_ago))?.concat())
    }

    /// Today's, with those over anyone who has been forgotten since and might be this rival.
    pub fn counted_wins(
        &self,
        server: ServerId,
        user: UserId,
        rival: UserId,
        day: Day,
    ) -> Result<usize> {
        let sql = "SELECT day FROM counted_wins WHERE user = ?1 AND server = ?2 AND day = ?3 AND +rival IN (?4, ?5)";
        Ok(self
            .column::<Day>(sql, (user, server, day, rival, FORGOTTEN))?
            .len())
    }

    /// One win, however many it was over.
    pub fn add_monthly_win(
        &self,
        server: ServerId,
        user: UserId,
        rivals: &[UserId],
        now: Time,
    ) -> Result<()> {
        for rival in rivals {
            self.run(
                "INSERT INTO counted_wins VALUES (?1, ?2, ?3, ?4)",
                (server, user, rival, now.day()),
            )?;
        }
        let sql = "INSERT INTO scores VALUES (?1, ?2, ?3, 1, ?4) ON CONFLICT DO UPDATE SET score = score + 1";
        self.run(
            sql,
            (
                server,
                self.month_key(now, 0)?,
                user,
                now + DAY * MONTH_RETENTION_DAYS,
            ),
        )
    }

    pub fn add_puzzle_player(&self, server: ServerId, user: UserId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO puzzle_players VALUES (?1, ?2)",
            (user, server),
        )
    }

    pub fn puzzle_servers(&self, user: UserId) -> Result<Vec<ServerId>> {
        self.column("SELECT server FROM puzzle_players WHERE user = ?1", [user])
    }

    /// Copies a user's streak to each server where they have played: for today, and as it will stand tomorrow.
    pub fn publish_streak(&self, user: UserId, today: Day) -> Result<()> {
        for day in [today, today.next()] {
            let (game, streak) = (streaks_key(day), self.current_streak(user, day)?);
            self.run(
                "DELETE FROM scores WHERE user = ?1 AND game = ?2",
                (user, &game),
            )?;
            let sql = "INSERT INTO scores SELECT server, ?2, user, ?3, ?4 FROM puzzle_players WHERE user = ?1 AND ?3 > 0";
            self.run(sql, (user, &game, streak, day.next().start()))?;
        }
        Ok(())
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
