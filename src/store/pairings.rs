//! The games that each pair of users has played in the last day. The daily limits on ranked games and on
//! counted wins are checked against these rows.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::ids::{MatchId, ServerId, UserId};
use crate::protocol::time::{Day, Time};

/// The id that replaces any player who has been erased with `/forget`.
pub const FORGOTTEN: UserId = UserId(0);

/// Two users of one server. The lower id comes first, so the pair is the same whichever user is named first.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub server: ServerId,
    pub lower: UserId,
    pub higher: UserId,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankedGame {
    pub match_id: MatchId,
    pub round: u32,
    pub began: Time,
}

impl Pairing {
    pub fn new(server: ServerId, one: UserId, other: UserId) -> Self {
        Self {
            server,
            lower: one.min(other),
            higher: one.max(other),
        }
    }
}

impl Tables<'_> {
    pub fn ranked_games_after(&self, pair: Pairing, time: Time) -> Result<Vec<RankedGame>> {
        let sql = "SELECT match_id, round, began FROM ranked_games
                   WHERE server = ?1 AND user = ?2 AND rival = ?3 AND began > ?4";
        self.rows(sql, (pair.server, pair.lower, pair.higher, time), |row| {
            Ok(RankedGame {
                match_id: row.get("match_id")?,
                round: row.get("round")?,
                began: row.get("began")?,
            })
        })
    }

    pub fn add_ranked_game(&self, pair: Pairing, game: RankedGame) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO ranked_games VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(
            sql,
            (
                pair.server,
                pair.lower,
                pair.higher,
                game.began,
                game.match_id,
                game.round,
            ),
        )
    }

    pub fn remove_ranked_game(&self, pair: Pairing, id: MatchId, round: u32) -> Result<()> {
        let sql = "DELETE FROM ranked_games
                   WHERE (server, user, rival, match_id, round) = (?1, ?2, ?3, ?4, ?5)";
        self.run(sql, (pair.server, pair.lower, pair.higher, id, round))
    }

    /// Returns how many wins of `user` over `rival` on `day` have counted towards the month's leaderboard.
    pub fn counted_wins(
        &self,
        server: ServerId,
        user: UserId,
        rival: UserId,
        day: Day,
    ) -> Result<u32> {
        let sql = "SELECT count(*) FROM counted_wins
                   WHERE user = ?1 AND server = ?2 AND day = ?3 AND rival = ?4";
        Ok(self.value(sql, (user, server, day, rival))?.unwrap_or(0))
    }

    pub fn add_counted_win(
        &self,
        server: ServerId,
        user: UserId,
        rival: UserId,
        day: Day,
    ) -> Result<()> {
        let sql = "INSERT INTO counted_wins VALUES (?1, ?2, ?3, ?4)";
        self.run(sql, (server, user, rival, day))
    }

    /// Replaces `user` with [`FORGOTTEN`] in their ranked games, so that those games still count towards their
    /// opponents' limits. Also deletes the counted wins in which `user` was either player.
    pub fn blank_pairings(&self, user: UserId) -> Result<()> {
        let sql = "DELETE FROM counted_wins WHERE user = ?1 OR rival = ?1";
        self.run(sql, [user])?;
        let sql =
            "UPDATE OR REPLACE ranked_games SET user = ?2, rival = iif(rival = ?1, user, rival)
                   WHERE user = ?1 OR rival = ?1";
        self.run(sql, (user, FORGOTTEN))
    }
}
