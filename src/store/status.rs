//! The report that the running bot writes about its own health, which `hailstone status` reads.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::time::Time;

#[derive(Clone, Copy, Default)]
pub struct Status {
    pub written: Time,
    pub shards: u32,
    pub shards_connected: u32,
    pub is_api_up: bool,
    /// When the gateway last sent anything.
    pub last_heard: Option<Time>,
}

impl Tables<'_> {
    pub fn set_status(&self, status: Status) -> Result<()> {
        let values = (
            status.written,
            status.shards,
            status.shards_connected,
            status.is_api_up,
            status.last_heard,
        );
        self.run("REPLACE INTO status VALUES (1, ?1, ?2, ?3, ?4, ?5)", values)
    }

    pub fn status(&self) -> Result<Option<Status>> {
        self.row("SELECT * FROM status", [], |row| {
            Ok(Status {
                written: row.get("written")?,
                shards: row.get("shards")?,
                shards_connected: row.get("shards_connected")?,
                is_api_up: row.get("is_api_up")?,
                last_heard: row.get("last_heard")?,
            })
        })
    }

    pub fn games_in_progress(&self) -> Result<u32> {
        Ok(self
            .value(
                "SELECT count(DISTINCT match_id) FROM seats WHERE role IN (4, 6)",
                [],
            )?
            .unwrap_or(0))
    }
}
