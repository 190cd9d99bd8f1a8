//! Which servers have the bot.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::ids::ServerId;
use crate::protocol::time::{DAY, Time};

impl Tables<'_> {
    /// Records that the bot is in `server`, which calls off any deletion of the server's data.
    pub fn mark_server_present(&self, server: ServerId) -> Result<()> {
        let sql =
            "INSERT INTO servers VALUES (?1, NULL, NULL) ON CONFLICT DO UPDATE SET removed = NULL, last_used = NULL
                   WHERE coalesce(removed, last_used) NOT NULL";
        self.run(sql, [server])
    }

    /// Records that `server` has used a command at `now`, writing the time at most once a day. A server can
    /// add the commands without the bot. The bot is never told of its removal from such a server, so the
    /// server's data is kept for as long as it is in use. Nothing changes for a server that has the bot.
    pub fn mark_server_used(&self, server: ServerId, now: Time) -> Result<()> {
        let sql = "INSERT INTO servers VALUES (?1, NULL, ?2) ON CONFLICT DO UPDATE SET removed = NULL, last_used = ?2
                   WHERE removed NOT NULL OR last_used < ?3";
        self.run(sql, (server, now, now - DAY))
    }

    pub fn lacks_bot(&self, server: ServerId) -> Result<bool> {
        let sql = "SELECT coalesce(removed, last_used) NOT NULL FROM servers WHERE id = ?1";
        Ok(self.value(sql, [server])?.unwrap_or(true))
    }

    pub fn mark_server_removed(&self, server: ServerId, now: Time) -> Result<()> {
        self.run(
            "UPDATE servers SET removed = ?2 WHERE id = ?1 AND removed IS NULL",
            (server, now),
        )
    }

    pub fn present_servers(&self) -> Result<Vec<ServerId>> {
        self.column(
            "SELECT id FROM servers WHERE removed IS NULL AND last_used IS NULL",
            [],
        )
    }
}
