//! Each server's daily post. `4.sql` and `5.sql` say what the columns mean.

use anyhow::Result;
use rusqlite::params;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

use super::matches::shard_columns;
use super::tables::Tables;
use crate::protocol::call::Denial;
use crate::protocol::ids::{ChannelId, ServerId};
use crate::protocol::outage::Scope;
use crate::protocol::repeat::Tries;
use crate::protocol::time::{Day, Time};

pub struct DailyPostRow {
    pub server: ServerId,
    pub channel: Option<ChannelId>,
    pub parent: Option<ChannelId>,
    pub hour: u16,
    pub language: String,
    pub posted: Day,
    pub unconfirmed: Option<Time>,
    pub not_before: Time,
    pub opened: Day,
    pub streak: u32,
    pub streak_day: Day,
    pub tries: Tries,
    pub failures: u8,
    pub problem: Option<PostProblem>,
    pub last_made: Option<Day>,
}

/// Why a daily post failed. The names of the variants are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PostProblem {
    Refused(Denial),
    /// Several tries in a row have failed for a reason that may be temporary, and the bot is still trying.
    HeldUp,
    /// Discord never said whether the post was made.
    Unconfirmed,
    ChannelDeleted,
}

impl ToSql for PostProblem {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let json = serde_json::to_string(self);
        json.map(ToSqlOutput::from)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl FromSql for PostProblem {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

impl Tables<'_> {
    pub fn daily_post(&self, server: ServerId) -> Result<Option<DailyPostRow>> {
        let sql = "SELECT * FROM daily_posts WHERE server = ?1";
        self.row(sql, [server], |row| {
            Ok(DailyPostRow {
                server: row.get("server")?,
                channel: row.get("channel")?,
                parent: row.get("parent")?,
                hour: row.get("hour")?,
                language: row.get("language")?,
                posted: row.get("posted")?,
                unconfirmed: row.get("unconfirmed")?,
                not_before: row.get("not_before")?,
                opened: row.get("opened")?,
                streak: row.get("streak")?,
                streak_day: row.get("streak_day")?,
                tries: Tries(row.get("tries")?),
                failures: row.get("failures")?,
                problem: row.get("problem")?,
                last_made: row.get("last_made")?,
            })
        })
    }

    pub fn save_daily_post(&self, row: &DailyPostRow, due: Option<Time>) -> Result<()> {
        let sql =
            "REPLACE INTO daily_posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values = params![
            row.server,
            row.channel,
            row.parent,
            row.hour,
            row.language,
            row.posted,
            row.unconfirmed,
            row.not_before,
            row.opened,
            row.streak,
            row.streak_day,
            due,
            row.tries.0,
            row.failures,
            row.problem,
            row.last_made
        ];
        self.run(sql, values)
    }

    /// Returns every server that has a row for the daily post, whether the post is turned on or off.
    pub fn servers_with_daily_post(&self) -> Result<Vec<ServerId>> {
        self.column("SELECT server FROM daily_posts", [])
    }

    pub fn earliest_daily_post_due(&self, scope: Scope, now: Time) -> Result<Option<ServerId>> {
        let sql = "SELECT server FROM daily_posts WHERE due <= ?3
                   AND (?1 IS NULL OR (server >> 22) % ?2 = ?1) ORDER BY due LIMIT 1";
        let (shard, shards) = shard_columns(scope);
        self.value(sql, (shard, shards, now))
    }
}
