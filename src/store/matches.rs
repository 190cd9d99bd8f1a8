//! Matches, and who has a part in each.

use anyhow::Result;

use super::columns::server_column;
use super::tables::Tables;
use crate::protocol::ids::{ChannelId, MatchId, ServerId, UserId};
use crate::protocol::outage::Scope;
use crate::protocol::time::Time;

/// A user's part in a match. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Past = 0,
    DidNotAccept = 1,
    Invited = 2,
    Waiting = 3,
    Playing = 4,
    /// These two are `Waiting` and `Playing` in a slow game, which blocks no other.
    SlowWaiting = 5,
    SlowPlaying = 6,
}

/// When the timer next has something to do for a match.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Due {
    pub deadline: Option<Time>,
    pub edit: Option<Time>,
}

pub struct MatchRow {
    pub id: MatchId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub opened: Time,
    pub due: Due,
    pub ended: Option<Time>,
    pub state: String,
    pub roles: Vec<(UserId, Role)>,
}

impl Tables<'_> {
    pub fn match_state(&self, id: MatchId) -> Result<Option<String>> {
        Ok(self
            .column("SELECT state FROM matches WHERE id = ?1", [id])?
            .pop())
    }

    pub fn save_match(&self, row: &MatchRow) -> Result<()> {
        let sql = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET server = ?2, due = ?4, ended = ?5, state = ?6, edit_due = ?7";
        self.run(
            sql,
            (
                row.id,
                server_column(row.server),
                row.opened,
                row.due.deadline,
                row.ended,
                &row.state,
                row.due.edit,
            ),
        )?;
        self.run("DELETE FROM seats WHERE match_id = ?1", [row.id])?;
        row.roles.iter().try_for_each(|&(user, role)| {
            self.run(
                "INSERT INTO seats VALUES (?1, ?2, ?3, ?4)",
                (row.id, user, row.channel, role as u8),
            )
        })
    }

    /// Writes one page, where `save_match` writes several.
    pub fn save_state(&self, id: MatchId, state: &str) -> Result<()> {
        self.run("UPDATE matches SET state = ?2 WHERE id = ?1", (id, state))
    }

    pub fn save_state_and_due(&self, id: MatchId, state: &str, due: Due) -> Result<()> {
        self.run(
            "UPDATE matches SET state = ?2, due = ?3, edit_due = ?4 WHERE id = ?1",
            (id, state, due.deadline, due.edit),
        )
    }

    pub fn delete_match(&self, id: MatchId) -> Result<()> {
        self.run("DELETE FROM matches WHERE id = ?1", [id])
    }

    /// The deadline that comes first.
    pub fn next_deadline(&self, scope: Scope) -> Result<Option<(MatchId, Time)>> {
        let sql = "SELECT id, due FROM matches WHERE due IS NOT NULL
                   AND (?1 IS NULL OR iif(server = 0, -1, (server >> 22) % ?2) = ?1) ORDER BY due LIMIT 1";
        Ok(self
            .rows(sql, shard_columns(scope), |row| row.try_into())?
            .pop())
    }

    /// The edit that comes first.
    pub fn next_edit(&self, scope: Scope) -> Result<Option<(MatchId, Time)>> {
        let sql = "SELECT id, edit_due FROM matches WHERE edit_due IS NOT NULL
                   AND (?1 IS NULL OR iif(server = 0, -1, (server >> 22) % ?2) = ?1) ORDER BY edit_due LIMIT 1";
        Ok(self
            .rows(sql, shard_columns(scope), |row| row.try_into())?
            .pop())
    }

    /// Those with a clock running or a board to edit.
    pub fn live_matches(&self) -> Result<Vec<MatchId>> {
        self.column(
            "SELECT id FROM matches WHERE due IS NOT NULL UNION SELECT id FROM matches WHERE edit_due IS NOT NULL",
            [],
        )
    }

    /// Takes a match off the timer's list.
    pub fn quarantine_match(&self, id: MatchId, now: Time) -> Result<()> {
        self.run(
            "UPDATE matches SET due = NULL, edit_due = NULL, ended = ?2 WHERE id = ?1",
            (id, now),
        )?;
        self.run("UPDATE seats SET role = 0 WHERE match_id = ?1", [id])
    }

    /// The newest first.
    pub fn matches_in(&self, channel: ChannelId, user: UserId, role: Role) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM seats WHERE user = ?1 AND role = ?2 AND channel = ?3 ORDER BY 1 DESC";
        self.column(sql, (user, role as u8, channel))
    }

    /// In every channel, the newest first.
    pub fn matches_as(&self, user: UserId, role: Role) -> Result<Vec<MatchId>> {
        self.column(
            "SELECT match_id FROM seats WHERE user = ?1 AND role = ?2 ORDER BY 1 DESC",
            (user, role as u8),
        )
    }

    pub fn matches_of(&self, user: UserId) -> Result<Vec<MatchId>> {
        self.column("SELECT match_id FROM seats WHERE user = ?1", [user])
    }

    /// Challenges to this user, anywhere, that they have not accepted.
    pub fn unaccepted_challenges(
        &self,
        user: UserId,
        since: Time,
        max: u32,
    ) -> Result<Vec<MatchId>> {
        self.column(
            "SELECT id FROM seats JOIN matches ON id = match_id
             WHERE user = ?1 AND role IN (1, 2) AND opened > ?2 LIMIT ?3",
            (user, since, max),
        )
    }
}

/// The shard to pick out, with −1 for places outside servers, and the count of shards.
fn shard_columns(scope: Scope) -> (Option<i64>, u32) {
    match scope {
        Scope::All => (None, 1),
        Scope::Shard(shard) => (Some(shard.index.into()), shard.count),
        Scope::OutsideServers => (Some(-1), 1),
    }
}
