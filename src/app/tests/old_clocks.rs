//! Formats 1 and 2 kept a clock's state in several fields. Each case must read into the right named state.

use serde_json::{Value, json};

use super::fixture::copy_of;
use super::*;
use crate::matches::clock::ClockState;
use crate::matches::state::Match;

const STARTED: u64 = 1_800_000_000_000;

/// Opens a fixture, after patching into it a game of 60 s a move that is as `patch` says.
fn migrated(name: &str, patch: Value) -> Match {
    let (path, _folder) = copy_of(name);
    let old = rusqlite::Connection::open(&path).unwrap();
    // The newest match of each fixture is a game against the bot.
    let sql = "UPDATE matches SET state = json_patch(json_set(state, '$.screen.delivery', 0, '$.clock_started', ?2), ?1)
               WHERE id = (SELECT max(id) FROM matches) RETURNING id";
    let values = (patch.to_string(), STARTED.cast_signed());
    let id = old.query_one(sql, values, |row| row.get(0)).unwrap();
    drop(old);
    let state = Store::open(&path)
        .unwrap()
        .read(|tables| tables.match_state(id));
    serde_json::from_str(&state.unwrap().unwrap()).unwrap()
}

fn waiting() -> Value {
    json!({ "Waiting": { "until": STARTED, "attempts": 1 } })
}

fn under_way() -> Value {
    json!({ "UnderWay": { "since": STARTED, "attempts": 1 } })
}

#[test]
fn a_turn_waits_for_its_board_unless_it_was_seen_or_given_up() {
    for name in ["format-1-variants", "format-2"] {
        for (seen, delivery, state, deadline) in [
            (true, json!("Done"), ClockState::Running, Some(60_000)),
            (true, waiting(), ClockState::Running, Some(60_000)),
            (true, json!("GivenUp"), ClockState::Running, Some(60_000)),
            (false, waiting(), ClockState::AwaitingBoard, None),
            (false, under_way(), ClockState::AwaitingBoard, None),
            (false, json!("GivenUp"), ClockState::BoardLost, Some(60_000)),
        ] {
            let read = migrated(
                name,
                json!({ "screen": { "seen": seen, "delivery": delivery } }),
            );
            assert_eq!(read.clock.state(), state, "{name}: {seen}, {delivery}");
            assert_eq!(
                read.deadline(),
                deadline.map(|millis| Time(STARTED + millis))
            );
        }
    }
}

#[test]
fn a_match_stored_in_an_outage_keeps_the_time_that_it_had_left() {
    let left = Duration::from_millis(12_500);
    let resent = Time(STARTED + 500_000);
    for (seen, delivery, state, time_to_move) in [
        (true, waiting(), ClockState::Paused { left }, left),
        (true, under_way(), ClockState::Resuming { left }, left),
        (
            false,
            waiting(),
            ClockState::AwaitingBoard,
            Duration::from_secs(60),
        ),
    ] {
        let credit = json!({ "extra": Duration::from_secs(30), "counted_until": STARTED + 77_500, "paused": left });
        let screen = json!({ "seen": seen, "delivery": delivery });
        let mut read = migrated("format-2", json!({ "credit": credit, "screen": screen }));
        assert_eq!(read.clock.state(), state);
        assert_eq!(read.deadline(), None);
        read.note_sending(resent);
        let shown = Receipt::Shown {
            message_id: None,
            token: None,
        };
        read.note_receipt(read.version, &shown, resent);
        assert_eq!(read.deadline(), Some(resent + time_to_move));
    }
}

#[test]
fn an_outage_that_was_given_back_in_format_2_is_not_given_back_again() {
    let outage = Outage {
        shard: None,
        began: Time(STARTED + 10_000),
        ended: Time(STARTED + 40_000),
    };
    let credit = json!({ "extra": Duration::from_secs(30), "counted_until": outage.ended });
    let screen = json!({ "seen": true, "delivery": "Done" });
    let mut read = migrated("format-2", json!({ "credit": credit, "screen": screen }));
    read.give_back(vec![outage], Time(STARTED + 90_000));
    assert_eq!(read.deadline(), Some(Time(STARTED + 90_000)));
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
    let mut club = Club::on(Store::open(&path).unwrap(), 1, Time(STARTED + 500_000));
    assert_eq!(club.wait(1).len(), 15);
}
