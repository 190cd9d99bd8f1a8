//! [`Tables`], an open transaction, with the helpers that run SQL in it. The other files of `store` add the
//! queries.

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
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(values, read)?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Runs a query that gives one row or none, and converts the row with `read`.
    pub(super) fn row<T>(
        &self,
        sql: &'static str,
        values: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, values, read)?.pop())
    }

    pub(super) fn column<T: FromSql>(
        &self,
        sql: &'static str,
        values: impl Params,
    ) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    /// Runs a query that gives one row or none, and returns the value in the row's first column.
    pub(super) fn value<T: FromSql>(
        &self,
        sql: &'static str,
        values: impl Params,
    ) -> Result<Option<T>> {
        Ok(self.column(sql, values)?.pop())
    }
}
