//! Results, ratings and best counts. Each server has its own.

use std::time::Duration;

use anyhow::Result;
use rusqlite::Row;
use skillratings::glicko2::Glicko2Rating;

use super::columns::server_column;
use super::tables::Tables;
use crate::protocol::ids::{MatchId, ServerId, UserId};
use crate::protocol::score::Score;
use crate::protocol::time::{DAY, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// Two users of one server, in either order.
#[derive(Clone, Copy)]
pub struct Pairing(ServerId, UserId, UserId);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankedGame {
    pub match_id: MatchId,
    pub round: u32,
    pub began: Time,
}

/// Stands for a forgotten player in the limits on pairs.
pub const FORGOTTEN: UserId = UserId(0);

impl Pairing {
    pub fn new(server: ServerId, a: UserId, b: UserId) -> Self {
        Self(server, a.min(b), a.max(b))
    }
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
        Ok(self
            .rows(sql, (server_column(server), user, game, versus), tally)?
            .pop())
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
        Ok(self
            .rows(sql, (server_column(server), user, rival), tally)?
            .pop())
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
        Ok(self
            .rows(sql, (server_column(server), game, user), rating)?
            .pop())
    }

    pub fn server_record(&self, server: ServerId, game: &str) -> Result<Option<Score>> {
        let sql = "SELECT user FROM best_scores WHERE server = ?1 AND game = ?2 ORDER BY score DESC LIMIT 1";
        self.column(sql, (server, game))?
            .pop()
            .map_or(Ok(None), |user| self.best(Some(server), game, user))
    }

    pub fn set_best(
        &self,
        server: Option<ServerId>,
        game: &str,
        user: UserId,
        best: Score,
    ) -> Result<()> {
        let values = (
            server_column(server),
            game,
            user,
            best.count,
            u32::try_from(best.time.as_millis()).unwrap_or(u32::MAX),
        );
        self.run("REPLACE INTO bests VALUES (?1, ?2, ?3, ?4, ?5)", values)
    }

    pub fn best(
        &self,
        server: Option<ServerId>,
        game: &str,
        user: UserId,
    ) -> Result<Option<Score>> {
        let sql = "SELECT * FROM bests WHERE server = ?1 AND game = ?2 AND user = ?3";
        Ok(self
            .rows(sql, (server_column(server), game, user), score)?
            .pop())
    }

    /// The pair's games. An opponent with no rating in `game` may be someone who has been forgotten,
    /// so then the other's games against forgotten players count too.
    pub fn ranked_games_in_last_day(
        &self,
        Pairing(server, a, b): Pairing,
        game: &str,
        now: Time,
    ) -> Result<Vec<RankedGame>> {
        let sql = "SELECT match_id, round, began FROM ranked_games WHERE server = ?1 AND user = ?2 AND rival = ?3 AND began > ?4";
        let between = |low, high| {
            self.rows(sql, (server, low, high, now - DAY), |row| {
                Ok(RankedGame {
                    match_id: row.get(0)?,
                    round: row.get(1)?,
                    began: row.get(2)?,
                })
            })
        };
        let mut games = between(a, b)?;
        for (user, opponent) in [(a, b), (b, a)] {
            if self.rating(Some(server), game, opponent)?.is_none() {
                games.extend(between(FORGOTTEN, user)?);
            }
        }
        games.sort();
        games.dedup();
        Ok(games)
    }

    pub fn add_ranked_game(&self, Pairing(server, a, b): Pairing, game: RankedGame) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO ranked_games VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(sql, (server, a, b, game.began, game.match_id, game.round))
    }

    /// Blanks the user's id in their ranked games, which go on counting for their opponents.
    pub fn blank_ranked_games(&self, user: UserId) -> Result<()> {
        let sql = "UPDATE OR REPLACE ranked_games SET user = ?2, rival = iif(rival = ?1, user, rival) WHERE user = ?1 OR rival = ?1";
        self.run(sql, (user, FORGOTTEN))
    }

    pub fn remove_ranked_game(
        &self,
        Pairing(server, a, b): Pairing,
        id: MatchId,
        round: u32,
    ) -> Result<()> {
        let sql = "DELETE FROM ranked_games WHERE (server, user, rival, match_id, round) = (?1, ?2, ?3, ?4, ?5)";
        self.run(sql, (server, a, b, id, round))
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
