//! Tries at the daily puzzle, streaks, and levels at `/puzzle`. They belong to a user, not to a server.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::time::Day;

/// How one day's puzzle stands for one user.
pub struct PuzzleResult {
    pub is_failed: bool,
    /// How many days in a row the user has solved the puzzle, ending with this day. 0 if this day's is
    /// unsolved.
    pub streak: u32,
}

/// A user's tries at one day's puzzle.
pub struct PuzzleRow {
    pub user: UserId,
    pub day: Day,
    pub tries: String,
    pub is_failed: bool,
}

impl Tables<'_> {
    pub fn puzzle_tries(&self, user: UserId, day: Day) -> Result<Option<String>> {
        let sql = "SELECT tries FROM puzzle_days WHERE user = ?1 AND day = ?2";
        self.value(sql, (user, day))
    }

    pub fn save_puzzle_tries(&self, row: &PuzzleRow) -> Result<()> {
        let sql = "INSERT INTO puzzle_days VALUES (?1, ?2, ?3, ?4, 0)
                   ON CONFLICT DO UPDATE SET tries = ?3, is_failed = ?4";
        self.run(sql, (row.user, row.day, &row.tries, row.is_failed))
    }

    /// Returns the results of `user` for `day` and every later day, the latest first.
    pub fn puzzle_results_from(&self, user: UserId, day: Day) -> Result<Vec<PuzzleResult>> {
        let sql = "SELECT is_failed, streak FROM puzzle_days
                   WHERE user = ?1 AND day >= ?2 ORDER BY day DESC";
        self.rows(sql, (user, day), |row| {
            Ok(PuzzleResult {
                is_failed: row.get("is_failed")?,
                streak: row.get("streak")?,
            })
        })
    }

    /// Returns an entry for each daily puzzle from `day` on in which `user` has made a move. The entry is the
    /// number of the try that solved the puzzle, or `None` if none did.
    pub fn solving_tries_from(&self, user: UserId, day: Day) -> Result<Vec<Option<u32>>> {
        let sql = "SELECT CASE WHEN streak > 0 THEN json_array_length(tries) END FROM puzzle_days
                   WHERE user = ?1 AND day >= ?2 AND json_array_length(tries, '$[0].steps') > 0";
        self.column(sql, (user, day))
    }

    /// Returns how many days in a row `user` has solved the puzzle, ending with `day`. Returns 0 if the
    /// puzzle of `day` is unsolved.
    pub fn streak_up_to(&self, user: UserId, day: Day) -> Result<u32> {
        let sql = "SELECT streak FROM puzzle_days WHERE user = ?1 AND day = ?2";
        Ok(self.value(sql, (user, day))?.unwrap_or(0))
    }

    pub fn set_streak(&self, user: UserId, day: Day, streak: u32) -> Result<()> {
        let sql = "UPDATE puzzle_days SET streak = ?3 WHERE user = ?1 AND day = ?2";
        self.run(sql, (user, day, streak))
    }

    pub fn best_streak(&self, user: UserId) -> Result<Option<u32>> {
        self.value("SELECT days FROM best_streaks WHERE user = ?1", [user])
    }

    pub fn set_best_streak(&self, user: UserId, days: u32) -> Result<()> {
        self.run("REPLACE INTO best_streaks VALUES (?1, ?2)", (user, days))
    }

    pub fn add_puzzle_player(&self, server: ServerId, user: UserId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO puzzle_players VALUES (?1, ?2)";
        self.run(sql, (user, server))
    }

    /// Counts the users who have solved the puzzle of `day`, among those who have opened any puzzle in
    /// `server`.
    pub fn count_solvers(&self, server: ServerId, day: Day) -> Result<u32> {
        let sql = "SELECT count(*) FROM puzzle_players JOIN puzzle_days USING (user)
                   WHERE server = ?1 AND day = ?2 AND streak > 0";
        Ok(self.value(sql, (server, day))?.unwrap_or(0))
    }

    /// Returns up to `limit` users who have solved the puzzle of `day`, among those who have opened any
    /// puzzle in `server`. Each comes with the number of tries that they took, the fewest first.
    pub fn solvers(&self, server: ServerId, day: Day, limit: u32) -> Result<Vec<(UserId, u32)>> {
        let sql = "SELECT user, json_array_length(tries) FROM puzzle_players JOIN puzzle_days USING (user)
                   WHERE server = ?1 AND day = ?2 AND streak > 0 ORDER BY 2, streak DESC, user LIMIT ?3";
        self.rows(sql, (server, day, limit), |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }

    pub fn puzzle_level(&self, user: UserId) -> Result<Option<String>> {
        self.value("SELECT level FROM puzzle_levels WHERE user = ?1", [user])
    }

    pub fn set_puzzle_level(&self, user: UserId, level: &str) -> Result<()> {
        self.run("REPLACE INTO puzzle_levels VALUES (?1, ?2)", (user, level))
    }

    /// The servers in which the user has opened a puzzle.
    pub fn puzzle_servers(&self, user: UserId) -> Result<Vec<ServerId>> {
        self.column("SELECT server FROM puzzle_players WHERE user = ?1", [user])
    }
}
