//! The record of who has used `/forget`, with which a restore erases them again. It holds a salted hash of
//! each id, and never the id.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::retention::RETENTION;
use super::tables::Tables;
use crate::protocol::ids::UserId;
use crate::protocol::time::Time;

type Salt = [u8; 16];
type Hash = [u8; 32];

pub struct Erasure {
    salt: Salt,
    hash: Hash,
    erased: Time,
}

impl Tables<'_> {
    pub fn record_erasure(&self, user: UserId, now: Time) -> Result<()> {
        // The rows share a salt, so that a restore has to hash each stored id only once.
        let sql = "SELECT coalesce((SELECT salt FROM erasures LIMIT 1), randomblob(16))";
        let salt = self.0.query_one(sql, [], |row| row.get(0))?;
        self.add_erasure(&Erasure {
            salt,
            hash: hash(salt, user),
            erased: now,
        })?;
        Ok(())
    }

    pub fn erasures(&self) -> Result<Vec<Erasure>> {
        self.rows("SELECT * FROM erasures", [], |row| {
            Ok(Erasure {
                salt: row.get("salt")?,
                hash: row.get("hash")?,
                erased: row.get("erased")?,
            })
        })
    }

    /// The time from which every erasure is on record here. It is later than the start of the record once
    /// that is older than [`RETENTION`].
    pub fn erasures_known_since(&self, now: Time) -> Result<Time> {
        let sql = "SELECT recording_since FROM scrubbing";
        let recording_since: Time = self.0.query_one(sql, [], |row| row.get(0))?;
        Ok(recording_since.max(now - RETENTION))
    }

    /// Records `erasures`, which come from another database. Returns the users whom this database has yet to
    /// erase: those whose erasure it had not recorded, and whose id it holds.
    pub fn carry_over_erasures(&self, erasures: &[Erasure], now: Time) -> Result<BTreeSet<UserId>> {
        let mut salts = HashSet::new();
        let mut hashes = HashSet::new();
        for erasure in erasures {
            // An erasure is skipped if it is too old for its record to be kept. This database may have carried
            // it out and dropped the record, and the user may have come back since.
            let is_recent = erasure.erased > now - RETENTION;
            if is_recent && self.add_erasure(erasure)? {
                salts.insert(erasure.salt);
                hashes.insert(erasure.hash);
            }
        }
        let mut users = self.all_users()?;
        users.retain(|&user| salts.iter().any(|&salt| hashes.contains(&hash(salt, user))));
        Ok(users)
    }

    /// Returns whether `erasure` is news: no erasure of its user at the same time or later was on record.
    fn add_erasure(&self, erasure: &Erasure) -> Result<bool> {
        let sql = "INSERT INTO erasures VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET erased = ?3 WHERE erased < ?3";
        self.run(sql, (erasure.hash, erasure.salt, erasure.erased))?;
        Ok(self.0.changes() > 0)
    }

    /// Every id in a column named `user` or `rival`. The schema is asked for those columns, so that no table
    /// can be left out.
    fn all_users(&self) -> Result<BTreeSet<UserId>> {
        let sql = "SELECT format('SELECT DISTINCT %s FROM %s', columns.name, tables.name)
                   FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                   WHERE tables.type = 'table' AND columns.name IN ('user', 'rival')";
        let mut users = BTreeSet::new();
        for select in self.column::<String>(sql, [])? {
            for user in self.0.prepare(&select)?.query_map([], |row| row.get(0))? {
                users.insert(user?);
            }
        }
        Ok(users)
    }
}

fn hash(salt: Salt, user: UserId) -> Hash {
    let salted = Sha256::new_with_prefix(salt);
    salted.chain_update(user.0.to_be_bytes()).finalize().into()
}
