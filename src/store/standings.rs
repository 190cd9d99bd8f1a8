//! Results, ratings and best counts. Each server has its own.

use std::time::Duration;

use anyhow::Result;
use rusqlite::Row;
use skillratings::glicko2::Glicko2Rating;

use super::columns::server_column;
use super::tables::Tables;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::score::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tables<'_> {
    pub fn add_tally(
        &self,
        server: Option<ServerId>,
        user: UserId,
        game: &str,
        versus: &str,
        tally: Tally,
    ) -> Result<()> {
        let sql = "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET wins = wins + ?5, losses = losses + ?6, draws = draws + ?7";
        self.run(
            sql,
            (
                server_column(server),
                user,
                game,
                versus,
                tally.wins,
                tally.losses,
                tally.draws,
            ),
        )
    }

    pub fn tally(
        &self,
        server: Option<ServerId>,
        user: UserId,
        game: &str,
        versus: &str,
    ) -> Result<Option<Tally>> {
        let sql =
            "SELECT * FROM tallies WHERE server = ?1 AND user = ?2 AND game = ?3 AND versus = ?4";
        self.row(sql, (server_column(server), user, game, versus), tally)
    }

    pub fn add_rivalry(
        &self,
        server: Option<ServerId>,
        user: UserId,
        rival: UserId,
        tally: Tally,
    ) -> Result<()> {
        let sql = "INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT DO UPDATE SET wins = wins + ?4, losses = losses + ?5, draws = draws + ?6";
        self.run(
            sql,
            (
                server_column(server),
                user,
                rival,
                tally.wins,
                tally.losses,
                tally.draws,
            ),
        )
    }

    pub fn rivalry(
        &self,
        server: Option<ServerId>,
        user: UserId,
        rival: UserId,
    ) -> Result<Option<Tally>> {
        let sql = "SELECT * FROM rivalries WHERE server = ?1 AND user = ?2 AND rival = ?3";
        self.row(sql, (server_column(server), user, rival), tally)
    }

    pub fn set_rating(
        &self,
        server: Option<ServerId>,
        game: &str,
        user: UserId,
        new: Glicko2Rating,
    ) -> Result<()> {
        let values = (
            server_column(server),
            game,
            user,
            new.rating,
            new.deviation,
            new.volatility,
        );
        self.run(
            "REPLACE INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            values,
        )
    }

    pub fn rating(
        &self,
        server: Option<ServerId>,
        game: &str,
        user: UserId,
    ) -> Result<Option<Glicko2Rating>> {
        let sql = "SELECT * FROM ratings WHERE server = ?1 AND game = ?2 AND user = ?3";
        self.row(sql, (server_column(server), game, user), rating)
    }

    pub fn server_record(&self, server: ServerId, game: &str) -> Result<Option<Score>> {
        let sql = "SELECT user FROM best_scores WHERE server = ?1 AND game = ?2 ORDER BY score DESC LIMIT 1";
        match self.value(sql, (server, game))? {
            Some(holder) => self.best(Some(server), game, holder),
            None => Ok(None),
        }
    }

    pub fn set_best(
        &self,
        server: Option<ServerId>,
        game: &str,
        user: UserId,
        best: Score,
    ) -> Result<()> {
        let millis = u32::try_from(best.time.as_millis()).unwrap_or(u32::MAX);
        let values = (server_column(server), game, user, best.count, millis);
        self.run("REPLACE INTO bests VALUES (?1, ?2, ?3, ?4, ?5)", values)
    }

    pub fn best(
        &self,
        server: Option<ServerId>,
        game: &str,
        user: UserId,
    ) -> Result<Option<Score>> {
        let sql = "SELECT * FROM bests WHERE server = ?1 AND game = ?2 AND user = ?3";
        self.row(sql, (server_column(server), game, user), score)
    }
}

fn tally(row: &Row) -> rusqlite::Result<Tally> {
    Ok(Tally {
        wins: row.get("wins")?,
        losses: row.get("losses")?,
        draws: row.get("draws")?,
    })
}

fn rating(row: &Row) -> rusqlite::Result<Glicko2Rating> {
    Ok(Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    })
}

fn score(row: &Row) -> rusqlite::Result<Score> {
    Ok(Score {
        count: row.get("count")?,
        time: Duration::from_millis(row.get::<_, u32>("millis")?.into()),
    })
}
