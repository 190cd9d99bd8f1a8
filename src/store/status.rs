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
        let is_healthy = status.is_api_up && status.shards_connected == status.shards;
        let last_healthy = match self.last_healthy()? {
            Some(earlier) if !is_healthy => earlier.min(status.written),
            _ => status.written,
        };
        let values = (
            status.written,
            status.shards,
            status.shards_connected,
            status.is_api_up,
            status.last_heard,
            last_healthy,
        );
        let sql = "REPLACE INTO status VALUES (1, ?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(sql, values)
    }

    /// The time of the last status at which every shard was connected and the API was up. Until there has
    /// been one, this is the time of the first status.
    pub fn last_healthy(&self) -> Result<Option<Time>> {
        self.value("SELECT last_healthy FROM status", [])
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
