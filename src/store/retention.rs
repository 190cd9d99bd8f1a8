//! What is deleted, and when.

use std::time::Duration;

use anyhow::Result;

use super::standings::FORGOTTEN;
use super::tables::Tables;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::{DAY, Time};

const RETENTION: Duration = DAY.saturating_mul(30);
/// For a server that has the commands without the bot.
const UNUSED_RETENTION: Duration = DAY.saturating_mul(365);
/// The tables with a `server` and a `user` that make up a server's standings.
const STANDINGS: [&str; 6] = ["tallies", "rivalries", "ratings", "bests", "scores", "puzzle_players"];

impl Tables<'_> {
    /// Records that the bot is in this server, which calls off any deletion.
    pub fn note_server_present(&self, server: ServerId) -> Result<()> {
        let sql =
            "INSERT INTO servers VALUES (?1, NULL, NULL) ON CONFLICT DO UPDATE SET removed = NULL, last_used = NULL
                   WHERE coalesce(removed, last_used) NOT NULL";
        self.run(sql, [server]).map(drop)
    }

    /// A server can add the commands without the bot. It is never removed, so its data stays while it is in use.
    pub fn note_server_used(&self, server: ServerId, now: Time) -> Result<()> {
        let sql = "INSERT INTO servers VALUES (?1, NULL, ?2) ON CONFLICT DO UPDATE SET removed = NULL, last_used = ?2
                   WHERE removed NOT NULL OR last_used < ?3";
        self.run(sql, (server, now, now - DAY)).map(drop)
    }

    pub fn lacks_bot(&self, server: ServerId) -> Result<bool> {
        let sql = "SELECT coalesce(removed, last_used) NOT NULL FROM servers WHERE id = ?1";
        Ok(self.column(sql, [server])?.pop().unwrap_or(true))
    }

    pub fn note_server_removed(&self, server: ServerId, now: Time) -> Result<()> {
        self.run("UPDATE servers SET removed = ?2 WHERE id = ?1 AND removed IS NULL", (server, now)).map(drop)
    }

    pub fn present_servers(&self) -> Result<Vec<ServerId>> {
        self.column("SELECT id FROM servers WHERE removed IS NULL AND last_used IS NULL", [])
    }

    /// Deletes what has been kept long enough.
    pub fn sweep(&self, now: Time) -> Result<()> {
        self.run("DELETE FROM matches WHERE ended <= ?1", [now - RETENTION])?;
        self.run("DELETE FROM scores WHERE expires <= ?1", [now])?;
        self.run("DELETE FROM counted_wins WHERE day < ?1", [now.day()])?;
        self.run("DELETE FROM outages WHERE ended <= ?1", [now - RETENTION])?;
        self.run("DELETE FROM puzzle_days WHERE day <= ?1", [(now - RETENTION).day()])?;
        self.run("DELETE FROM ranked_games WHERE began <= ?1", [now - DAY])?;
        let gone = "SELECT id FROM servers WHERE removed <= ?1 OR last_used <= ?2";
        for server in self.column::<ServerId>(gone, [now - RETENTION, now - UNUSED_RETENTION])? {
            self.clear_standings(server)?;
            self.run("DELETE FROM matches WHERE server = ?1", [server])?;
            self.run("DELETE FROM servers WHERE id = ?1", [server])?;
        }
        Ok(())
    }

    pub fn clear_standings(&self, server: ServerId) -> Result<()> {
        for table in STANDINGS {
            self.0.execute(&format!("DELETE FROM {table} WHERE server = ?1"), [server])?;
        }
        Ok(())
    }

    /// In one server, or in all. Opponents keep their totals and ratings, which name nobody else.
    pub fn remove_standings(&self, user: UserId, server: Option<ServerId>) -> Result<()> {
        let columns = STANDINGS.into_iter().map(|table| (table, "user")).chain([("rivalries", "rival")]);
        for (table, column) in columns {
            let sql = format!("DELETE FROM {table} WHERE {column} = ?1 AND (?2 IS NULL OR server = ?2)");
            self.0.execute(&sql, (user, server))?;
        }
        Ok(())
    }

    /// Everything about a user outside their matches.
    pub fn erase_standings(&self, user: UserId) -> Result<()> {
        self.remove_standings(user, None)?;
        self.run("DELETE FROM puzzle_days WHERE user = ?1", [user])?;
        self.run("DELETE FROM best_streaks WHERE user = ?1", [user])?;
        self.run("DELETE FROM counted_wins WHERE user = ?1", [user])?;
        self.run("UPDATE counted_wins SET rival = ?2 WHERE rival = ?1", (user, FORGOTTEN))?;
        self.blank_ranked_games(user)
    }
}
