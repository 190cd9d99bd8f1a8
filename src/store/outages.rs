//! The record of outages.

use anyhow::Result;

use super::tables::Tables;
use crate::protocol::outage::{Outage, Shard};
use crate::protocol::time::Time;

impl Tables<'_> {
    pub fn add_outage(
        &self,
        Outage {
            shard,
            began,
            ended,
        }: Outage,
    ) -> Result<()> {
        let values = (
            began,
            ended,
            shard.map(|shard| shard.index),
            shard.map(|shard| shard.count),
        );
        self.run("INSERT INTO outages VALUES (?1, ?2, ?3, ?4)", values)
    }

    /// The earliest first.
    pub fn outages_ended_after(&self, time: Time) -> Result<Vec<Outage>> {
        self.rows(
            "SELECT * FROM outages WHERE ended > ?1 ORDER BY +began",
            [time],
            |row| {
                let shard = Option::zip(row.get("shard")?, row.get("shards")?)
                    .map(|(index, count)| Shard { index, count });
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
