//! Ids and times as SQLite integers, which are signed.

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::protocol::ids::{ChannelId, MatchId, ServerId, UserId};
use crate::protocol::time::{Day, Time};

macro_rules! integer_columns {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.0.cast_signed().into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok($name(value.as_i64()?.cast_unsigned()))
            }
        }
    )*};
}

integer_columns!(ChannelId, MatchId, ServerId, UserId, Time, Day);

/// Returns the value that stands for `server` in a `server` column. A place outside any server is stored as
/// 0.
pub fn server_column(server: Option<ServerId>) -> ServerId {
    server.unwrap_or(ServerId(0))
}
