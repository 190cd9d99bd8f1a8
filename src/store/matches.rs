//! Matches, and who has a part in each.

use std::collections::BTreeSet;

use anyhow::Result;
use rusqlite::Row;

use super::columns::server_column;
use super::tables::Tables;
use crate::protocol::ids::{ChannelId, MatchId, ServerId, UserId};
use crate::protocol::outage::Scope;
use crate::protocol::time::Time;

/// A user's part in a match. The numbers are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Past = 0,
    DidNotAccept = 1,
    Invited = 2,
    Waiting = 3,
    Playing = 4,
    /// [`Self::SlowWaiting`] and [`Self::SlowPlaying`] mean [`Self::Waiting`] and [`Self::Playing`] in a slow game. They are separate roles
    /// because a slow game does not keep its players from other games in the channel.
    SlowWaiting = 5,
    SlowPlaying = 6,
    /// Any part in a match that has come from a backup and has not been woken. It bars no other game.
    Dormant = 7,
}

/// A match for which the timer has something to do, and when.
pub struct Due {
    pub id: MatchId,
    pub at: Time,
}

pub struct MatchRow {
    pub id: MatchId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub opened: Time,
    /// When the match's reminder is due if one is still to come, and otherwise when its clock runs out.
    pub deadline: Option<Time>,
    /// When the match next needs a call to Discord.
    pub call_due: Option<Time>,
    pub ended: Option<Time>,
    pub state: String,
    pub roles: Vec<(UserId, Role)>,
}

impl Tables<'_> {
    pub fn match_state(&self, id: MatchId) -> Result<Option<String>> {
        self.value("SELECT state FROM matches WHERE id = ?1", [id])
    }

    pub fn save_match(&self, row: &MatchRow) -> Result<()> {
        let sql = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET server = ?2, due = ?4, ended = ?5, state = ?6, call_due = ?7";
        let server = server_column(row.server);
        self.run(
            sql,
            (
                row.id,
                server,
                row.opened,
                row.deadline,
                row.ended,
                &row.state,
                row.call_due,
            ),
        )?;
        self.save_seats(row)
    }

    fn save_seats(&self, row: &MatchRow) -> Result<()> {
        let seats: BTreeSet<(UserId, u8)> = row
            .roles
            .iter()
            .map(|&(user, role)| (user, role as u8))
            .collect();
        let sql = "SELECT user, role FROM seats WHERE match_id = ?1";
        let stored = self.rows(sql, [row.id], |seat| seat.try_into())?;
        // Most saves are moves, which change no seat.
        if seats == BTreeSet::from_iter(stored) {
            return Ok(());
        }
        self.run("DELETE FROM seats WHERE match_id = ?1", [row.id])?;
        let sql = "INSERT INTO seats VALUES (?1, ?2, ?3, ?4)";
        for (user, role) in seats {
            self.run(sql, (row.id, user, row.channel, role))?;
        }
        Ok(())
    }

    pub fn delete_match(&self, id: MatchId) -> Result<()> {
        self.run("DELETE FROM matches WHERE id = ?1", [id])
    }

    /// Returns the match in `scope` whose deadline comes first, with that deadline.
    pub fn next_deadline(&self, scope: Scope) -> Result<Option<Due>> {
        let sql = "SELECT id, due FROM matches WHERE due IS NOT NULL
                   AND (?1 IS NULL OR iif(server = 0, -1, (server >> 22) % ?2) = ?1) ORDER BY due LIMIT 1";
        self.row(sql, shard_columns(scope), due)
    }

    /// Returns the match in `scope` whose call fell due most recently, up to `now`. The latest is taken first
    /// so that a new timeout does not wait behind all the boards that are redrawn after a restart.
    pub fn latest_call_due(&self, scope: Scope, now: Time) -> Result<Option<MatchId>> {
        let sql = "SELECT id FROM matches WHERE call_due <= ?3
                   AND (?1 IS NULL OR iif(server = 0, -1, (server >> 22) % ?2) = ?1) ORDER BY call_due DESC LIMIT 1";
        let (shard, shards) = shard_columns(scope);
        self.value(sql, (shard, shards, now))
    }

    /// Returns the games and invitations that have not ended.
    pub fn open_matches(&self) -> Result<Vec<MatchId>> {
        self.column("SELECT id FROM matches WHERE ended IS NULL", [])
    }

    /// Returns the matches that have not ended, and those that have ended but still need a call to Discord.
    pub fn active_matches(&self) -> Result<Vec<MatchId>> {
        self.column(
            "SELECT id FROM matches WHERE ended IS NULL UNION SELECT id FROM matches WHERE call_due IS NOT NULL",
            [],
        )
    }

    /// Returns the games and invitations in `server` that have not ended.
    pub fn open_matches_in(&self, server: ServerId) -> Result<Vec<MatchId>> {
        self.column(
            "SELECT id FROM matches WHERE server = ?1 AND ended IS NULL",
            [server],
        )
    }

    /// Takes a match that cannot be read, or on which the timer fails, off the timer's list, so that it holds up
    /// no other. Its players are then free to start other games.
    pub fn quarantine_match(&self, id: MatchId, now: Time) -> Result<()> {
        self.run(
            "UPDATE matches SET due = NULL, call_due = NULL, ended = ?2 WHERE id = ?1",
            (id, now),
        )?;
        self.run("UPDATE seats SET role = 0 WHERE match_id = ?1", [id])
    }

    /// Returns the matches in `channel` in which `user` has `role`, the newest first.
    pub fn matches_in(&self, channel: ChannelId, user: UserId, role: Role) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM seats WHERE user = ?1 AND role = ?2 AND channel = ?3 ORDER BY 1 DESC";
        self.column(sql, (user, role as u8, channel))
    }

    /// Returns the matches in any channel in which `user` has `role`, the newest first.
    pub fn matches_as(&self, user: UserId, role: Role) -> Result<Vec<MatchId>> {
        self.column(
            "SELECT match_id FROM seats WHERE user = ?1 AND role = ?2 ORDER BY 1 DESC",
            (user, role as u8),
        )
    }

    pub fn matches_of(&self, user: UserId) -> Result<Vec<MatchId>> {
        self.column("SELECT match_id FROM seats WHERE user = ?1", [user])
    }

    /// Returns up to `max` challenges to `user`, in any channel, that were opened after `since` and that the
    /// user has not accepted.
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

fn due(row: &Row) -> rusqlite::Result<Due> {
    Ok(Due {
        id: row.get(0)?,
        at: row.get(1)?,
    })
}

/// Returns the two query parameters that select the rows of `scope`. The first is the index of the shard:
/// `None` for every shard, or −1 for places outside servers. The second is the number of shards.
pub(super) fn shard_columns(scope: Scope) -> (Option<i64>, u32) {
    match scope {
        Scope::All => (None, 1),
        Scope::Shard(shard) => (Some(shard.index.into()), shard.count),
        Scope::OutsideServers => (Some(-1), 1),
    }
}
