//! Tries at the daily puzzle, and streaks. They belong to a user, not to a server.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::ids::UserId;
use crate::protocol::time::Day;

impl Tables<'_> {
    pub fn puzzle_tries(&self, user: UserId, day: Day) -> Result<Option<String>> {
        Ok(self
            .column(
                "SELECT tries FROM puzzle_days WHERE user = ?1 AND day = ?2",
                (user, day),
            )?
            .pop())
    }

    pub fn save_puzzle_tries(
        &self,
        user: UserId,
        day: Day,
        tries: &str,
        is_failed: bool,
    ) -> Result<()> {
        let sql = "INSERT INTO puzzle_days VALUES (?1, ?2, ?3, ?4, 0) ON CONFLICT DO UPDATE SET tries = ?3, is_failed = ?4";
        self.run(sql, (user, day, tries, is_failed))
    }

    /// Just after midnight, the next day's puzzle may have been solved first.
    pub fn note_puzzle_solved(&self, user: UserId, day: Day) -> Result<()> {
        let mut streak = self.streak_up_to(user, day.previous())?;
        for solved in [day]
            .into_iter()
            .chain((self.streak_up_to(user, day.next())? > 0).then(|| day.next()))
        {
            streak += 1;
            self.run(
                "UPDATE puzzle_days SET streak = ?3 WHERE user = ?1 AND day = ?2",
                (user, solved, streak),
            )?;
        }
        let sql = "INSERT INTO best_streaks VALUES (?1, ?2) ON CONFLICT DO UPDATE SET days = max(days, ?2)";
        self.run(sql, (user, streak))
    }

    pub fn streak_up_to(&self, user: UserId, day: Day) -> Result<u32> {
        Ok(self
            .column(
                "SELECT streak FROM puzzle_days WHERE user = ?1 AND day = ?2",
                (user, day),
            )?
            .pop()
            .unwrap_or(0))
    }

    /// Yesterday's streak stands for as long as today's puzzle can still be solved.
    pub fn current_streak(&self, user: UserId, today: Day) -> Result<u32> {
        let sql = "SELECT streak FROM puzzle_days WHERE user = ?1 AND day >= ?2 AND (streak > 0 OR is_failed) ORDER BY day";
        Ok(self
            .column(sql, (user, today.previous()))?
            .pop()
            .unwrap_or(0))
    }

    pub fn best_streak(&self, user: UserId) -> Result<Option<u32>> {
        Ok(self
            .column("SELECT days FROM best_streaks WHERE user = ?1", [user])?
            .pop())
    }
}
