//! Tests that data which formats 1 to 3 stored differently is carried over to the present format.

use serde_json::{Value, json};

use super::fixture::copy_of;
use super::*;
use crate::matches::clock::Clock;
use crate::matches::state::Match;
use crate::protocol::ids::MatchId;
use crate::protocol::time::DAY;

const STARTED: u64 = 1_800_000_000_000;

/// Runs `sql` on the fixture `name` and applies `patch` to its slow game with a day for a move. Then migrates
/// the fixture, and returns that game.
fn migrated(name: &str, patch: Value, sql: &str) -> Match {
    let (path, _folder) = copy_of(name);
    let old = rusqlite::Connection::open(&path).unwrap();
    old.execute_batch(sql).unwrap();
    let sql = "UPDATE matches SET state = json_patch(json_set(state, '$.clock_started', ?2), ?1)
               WHERE state ->> '$.phase.Playing.game.Classic.terms.pace' = 'Day' RETURNING id";
    let values = (patch.to_string(), STARTED.cast_signed());
    let id: MatchId = old.query_one(sql, values, |row| row.get(0)).unwrap();
    drop(old);
    let state = Store::open(&path)
        .unwrap()
        .read(|tables| tables.match_state(id));
    serde_json::from_str(&state.unwrap().unwrap()).unwrap()
}

#[test]
fn a_slow_clock_keeps_its_time_and_gets_the_outages_that_it_was_owed() {
    let outages = format!(
        "DELETE FROM outages;
         INSERT INTO outages VALUES ({STARTED} + 10000, {STARTED} + 40000, NULL, NULL),
             ({STARTED} + 50000, {STARTED} + 70000, NULL, NULL), ({STARTED} + 60000, {STARTED} + 75000, 0, 1)"
    );
    let extra = Duration::from_secs(30);
    let counted = STARTED + 40_000;
    let deadline = Time(STARTED + 55_000) + DAY;
    for (name, patch) in [
        (
            "format-2",
            json!({ "credit": { "extra": extra, "counted_until": counted } }),
        ),
        (
            "format-3",
            json!({ "clock_extra": extra, "clock_last_set": counted }),
        ),
    ] {
        assert_eq!(
            migrated(name, patch, &outages).clock,
            Clock::Running { deadline }
        );
    }
}

#[test]
fn a_slow_clock_that_was_waiting_for_its_board_still_is() {
    let left = Duration::from_millis(12_500);
    let since = Time(STARTED);
    let deadline = since + left;
    let last_run = format!("UPDATE status SET written = {STARTED}");
    for (name, patch, clock) in [
        (
            "format-2",
            json!({ "credit": { "paused": left } }),
            Clock::Paused { deadline, since },
        ),
        (
            "format-2",
            json!({ "screen": { "seen": false } }),
            Clock::AwaitingBoard { since },
        ),
        (
            "format-3",
            json!({ "clock_state": { "Resuming": { "left": left } } }),
            Clock::Paused { deadline, since },
        ),
        (
            "format-3",
            json!({ "clock_state": "BoardLost" }),
            Clock::AwaitingBoard { since },
        ),
    ] {
        assert_eq!(migrated(name, patch, &last_run).clock, clock);
    }
}

#[test]
fn a_damaged_match_does_not_stop_the_migration() {
    let (path, _folder) = copy_of("format-2");
    let damage = "UPDATE matches SET state = '{' WHERE id = (SELECT max(id) FROM matches);
                  UPDATE matches SET state = '[]' WHERE id = (SELECT min(id) FROM matches)";
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(damage)
        .unwrap();
    let mut chat = Chat::on(Store::open(&path).unwrap(), 1, Time(STARTED + 500_000));
    chat.gets("dave", "/leaderboard daily", "@dave");
    assert_eq!(
        chat.stored("SELECT count(*) FROM matches WHERE state IN ('{', '[]')"),
        2
    );
}

#[test]
fn a_post_of_format_4_with_an_unknown_outcome_has_had_one_try() {
    let (store, _folder) = super::fixture::open_copy("format-4");
    let tries = "SELECT sum(state ->> '$.delivery.tries') FROM matches";
    let posts = r#"SELECT count(*) FROM matches WHERE state LIKE '%"via":"Channel"%'"#;
    assert!(store.number(posts) > 0);
    assert_eq!(store.number(tries), store.number(posts));
}
