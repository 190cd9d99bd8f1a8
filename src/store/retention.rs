//! What is deleted, and when.

use std::time::Duration;

use anyhow::Result;
use rusqlite::ToSql;

use super::tables::Tables;
use super::{Store, drafts, replaced};
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::{DAY, Time};

pub const RETENTION: Duration = DAY.saturating_mul(30);
/// How long the data of a server is kept after its last use, if the server has added the commands without the
/// bot.
const UNUSED_RETENTION: Duration = DAY.saturating_mul(365);
/// The tables that make up a server's standings. Each has a `server` column and a `user` column.
const STANDINGS: [&str; 6] = [
    "tallies",
    "rivalries",
    "ratings",
    "bests",
    "scores",
    "puzzle_players",
];

impl Store {
    /// Deletes everything whose time to be kept has run out by `now`. It works in small transactions, so that
    /// games go on meanwhile.
    pub fn sweep(&self, now: Time) -> Result<()> {
        let long_ago = now - RETENTION;
        self.delete_in_batches("matches", "id", "ended <= ?1", long_ago)?;
        self.delete_in_batches("erasures", "hash", "erased <= ?1", long_ago)?;
        self.delete_in_batches("scores", "server, game, user", "expires <= ?1", now)?;
        self.delete_in_batches("counted_wins", "rowid", "day < ?1", now.day())?;
        self.delete_in_batches("puzzle_days", "user, day", "day <= ?1", long_ago.day())?;
        self.delete_in_batches(
            "ranked_games",
            "server, user, rival, match_id, round",
            "began <= ?1",
            now - DAY,
        )?;
        while let Some(server) = self.read(|tables| tables.expired_server(now))? {
            self.delete_server(server, now)?;
        }
        if let Some(path) = &self.path {
            drafts::delete_abandoned_beside(path);
            replaced::delete_expired(path, long_ago)?;
        }
        Ok(())
    }

    fn delete_server(&self, server: ServerId, now: Time) -> Result<()> {
        self.clear_standings(server)?;
        let sql = "SELECT id FROM matches WHERE server = ?1";
        let matches = self.read(|tables| tables.column(sql, [server]))?;
        self.in_batches(&matches, |tables, id| tables.delete_match(id))?;
        // The conditions are checked again, so that a server that has just invited the bot back keeps its
        // row.
        let sql = "DELETE FROM servers WHERE id = ?1 AND (removed <= ?2 OR last_used <= ?3)";
        self.transaction(|tables| {
            tables.run("DELETE FROM daily_posts WHERE server = ?1", [server])?;
            tables.run(sql, (server, now - RETENTION, now - UNUSED_RETENTION))
        })
    }

    fn delete_in_batches(
        &self,
        table: &'static str,
        key: &'static str,
        condition: &'static str,
        value: impl ToSql,
    ) -> Result<()> {
        let sql = format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT 100)"
        );
        loop {
            let deleted =
                self.bookkeeping(|tables| Ok(tables.0.prepare_cached(&sql)?.execute([&value])?))?;
            if deleted == 0 {
                return Ok(());
            }
        }
    }

    /// Deletes all the standings of `server`, a few players to a transaction. If this is cut short, some
    /// players' standings remain, and it can be run again.
    pub fn clear_standings(&self, server: ServerId) -> Result<()> {
        let players = self.read(|tables| tables.players_in(server))?;
        self.in_batches(&players, |tables, user| {
            tables.remove_standings(user, Some(server))
        })
    }
}

impl Tables<'_> {
    fn expired_server(&self, now: Time) -> Result<Option<ServerId>> {
        let sql = "SELECT id FROM servers WHERE removed <= ?1 OR last_used <= ?2 LIMIT 1";
        self.value(sql, [now - RETENTION, now - UNUSED_RETENTION])
    }

    fn players_in(&self, server: ServerId) -> Result<Vec<UserId>> {
        let sql = STANDINGS
            .map(|table| format!("SELECT user FROM {table} WHERE server = ?1"))
            .join(" UNION ");
        Ok(self
            .0
            .prepare(&sql)?
            .query_map([server], |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    /// Deletes the standings of `user` in `server`, or everywhere if `server` is `None`. The user's opponents
    /// keep their totals and ratings, because those name no other user.
    pub fn remove_standings(&self, user: UserId, server: Option<ServerId>) -> Result<()> {
        let columns = STANDINGS
            .into_iter()
            .map(|table| (table, "user"))
            .chain([("rivalries", "rival")]);
        for (table, column) in columns {
            let sql =
                format!("DELETE FROM {table} WHERE {column} = ?1 AND (?2 IS NULL OR server = ?2)");
            self.0.prepare_cached(&sql)?.execute((user, server))?;
        }
        Ok(())
    }

    /// Erases everything that is stored about `user` outside their matches, and asks for the database to be
    /// rewritten so that no trace remains in the file.
    pub fn erase_standings(&self, user: UserId) -> Result<()> {
        self.remove_standings(user, None)?;
        self.run("DELETE FROM puzzle_days WHERE user = ?1", [user])?;
        self.run("DELETE FROM best_streaks WHERE user = ?1", [user])?;
        self.run("DELETE FROM puzzle_levels WHERE user = ?1", [user])?;
        self.blank_pairings(user)?;
        self.ask_for_scrub()
    }
}
