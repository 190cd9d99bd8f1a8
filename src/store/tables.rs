//! An open transaction. The files beside this one add the queries.

use anyhow::Result;
use rusqlite::types::FromSql;
use rusqlite::{Params, Row};

/// The tables, inside a transaction.
pub struct Tables<'a>(pub(super) rusqlite::Transaction<'a>);

impl Tables<'_> {
    pub(super) fn run(&self, sql: &'static str, values: impl Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    pub(super) fn rows<T>(
        &self,
        sql: &'static str,
        values: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_map(values, read)?
            .collect::<Result<_, _>>()?)
    }

    pub(super) fn column<T: FromSql>(
        &self,
        sql: &'static str,
        values: impl Params,
    ) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    /// For a query that gives one value or none.
    pub(super) fn value<T: FromSql>(
        &self,
        sql: &'static str,
        values: impl Params,
    ) -> Result<Option<T>> {
        Ok(self.column(sql, values)?.pop())
    }
}
