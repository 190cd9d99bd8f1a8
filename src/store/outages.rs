//! The record of outages.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::outage::{Outage, Shard};
use crate::protocol::time::Time;

impl Tables<'_> {
    pub fn add_outage(&self, outage: Outage) -> Result<()> {
        let index = outage.shard.map(|shard| shard.index);
        let count = outage.shard.map(|shard| shard.count);
        let sql = "INSERT INTO outages VALUES (?1, ?2, ?3, ?4)";
        self.run(sql, (outage.began, outage.ended, index, count))
    }

    /// The earliest first.
    pub fn outages_ended_after(&self, time: Time) -> Result<Vec<Outage>> {
        self.rows(
            "SELECT * FROM outages WHERE ended > ?1 ORDER BY +began",
            [time],
            |row| {
                let shard = match (row.get("shard")?, row.get("shards")?) {
                    (Some(index), Some(count)) => Some(Shard { index, count }),
                    _ => None,
                };
                Ok(Outage {
                    shard,
                    began: row.get("began")?,
                    ended: row.get("ended")?,
                })
            },
        )
    }

    pub fn rebase_outages(&self, old: Time, new: Time) -> Result<()> {
        self.run(
            "UPDATE outages SET began = began - ?1 + ?2, ended = ended - ?1 + ?2",
            (old, new),
        )
    }
}
