//! Lets tests look into the database, and count what it does.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::Store;

impl Store {
    /// Counts the steps of SQLite's virtual machine from now on.
    pub fn count_steps(&self) -> Arc<AtomicU32> {
        let steps = Arc::default();
        let mut connection = self.connection.lock();
        connection
            .progress_handler(1, Some(counter(&steps)))
            .unwrap();
        steps
    }

    /// Counts, from now on, the commits of transactions that write.
    pub fn count_commits(&self) -> Arc<AtomicU32> {
        let commits = Arc::default();
        let mut connection = self.connection.lock();
        connection.commit_hook(Some(counter(&commits))).unwrap();
        commits
    }

    pub fn on_a_full_disk(self) -> Self {
        Self {
            free_space: |_| Ok(0),
            ..self
        }
    }

    /// A database in memory with the same rows as this one.
    pub fn copy(&self) -> Store {
        let copy = Store::in_memory().unwrap();
        for table in self.texts("SELECT name FROM sqlite_schema WHERE type = 'table'") {
            let (from, to) = (self.connection.lock(), copy.connection.lock());
            to.execute_batch(&format!("PRAGMA foreign_keys = OFF; DELETE FROM {table}"))
                .unwrap();
            let mut select = from.prepare(&format!("SELECT * FROM {table}")).unwrap();
            let columns = select.column_count();
            let insert = format!(
                "INSERT INTO {table} VALUES ({})",
                vec!["?"; columns].join(",")
            );
            let mut rows = select.query([]).unwrap();
            while let Some(row) = rows.next().unwrap() {
                let values = (0..columns).map(|column| row.get_unwrap::<_, Value>(column));
                to.execute(&insert, params_from_iter(values)).unwrap();
            }
        }
        copy.execute("PRAGMA foreign_keys = ON");
        copy
    }

    pub fn execute(&self, sql: &str) {
        self.connection.lock().execute_batch(sql).unwrap();
    }

    pub fn texts(&self, sql: &'static str) -> Vec<String> {
        self.read(|tables| tables.column(sql, [])).unwrap()
    }

    pub fn number(&self, sql: &str) -> i64 {
        let connection = self.connection.lock();
        connection.query_row(sql, [], |row| row.get(0)).unwrap()
    }
}

/// A hook that counts its calls. By returning false, it lets SQLite go on.
fn counter(count: &Arc<AtomicU32>) -> impl FnMut() -> bool + use<> {
    let count = count.clone();
    move || {
        count.fetch_add(1, Ordering::Relaxed);
        false
    }
}
