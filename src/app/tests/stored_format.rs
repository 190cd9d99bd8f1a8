//! The stored form of every variant, as a release wrote it.
//!
//! A new variant stops this file compiling. Pin it under a new format version, whose fixture holds
//! it: an older release must refuse the whole file, not stumble on one match.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::fixture::{fixture, open_copy};
use crate::games::catalog;
use crate::games::catalog::{Game, Terms};
use crate::games::clap::TableTerms;
use crate::games::clap::rules::Exit;
use crate::games::game::Forfeit;
use crate::games::kind::Pace;
use crate::matches::clock::Clock;
use crate::matches::delivery::{Carrier, Route, Via};
use crate::matches::interruption::Attendance;
use crate::matches::phase::{Announcement, Attempt, CloseReason, Phase, Reminder};
use crate::matches::posted::Reach;
use crate::matches::results::versus;
use crate::matches::state::Match;
use crate::protocol::call::Denial;
use crate::protocol::ids::MatchId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::request::PlaceKind;
use crate::puzzle::level::Stage;
use crate::rules::cards::Rule;
use crate::rules::choice::Pick;
use crate::rules::clap::ClapRules;
use crate::store::{PostProblem, Role};

/// For each format from 1, the fixture that holds all of its variants.
const FIXTURES: [&str; 6] = [
    "format-1-variants",
    "format-2",
    "format-3",
    "format-4",
    "format-5",
    "format-6",
];

/// Lists the variants of each stored type, as `Type { Variant, … }`. A variant's name here is its stored
/// name.
macro_rules! pin {
    ($($name:ident { $($variant:ident),* $(,)? })*) => {$(
        let stored_name = |value: &$name| match value { $($name::$variant { .. } => stringify!($variant),)* };
        $(assert_stored(stringify!($variant), stored_name);)*
    )*};
}

#[test]
fn every_variant_is_in_the_newest_fixture_and_reads_back_as_itself() {
    pin! {
        Terms { Classic, Choice, Clap, Cards }
        Game { Classic, Choice, Clap, Cards }
        Phase { Inviting, Playing, Finished, Closed }
        CloseReason { Declined, Cancelled, Expired, BoardLost, Moderated, Interrupted, Superseded }
        Stage { Missed, Over }
        Announcement { Rated, PersonalBest, ServerRecord, NoRatingGained }
        Clock { Stopped, AwaitingBoard, Paused, Running, BoardLost, Dormant }
        Attendance { Assumed, InDoubt }
        Carrier { Board, Notice }
        Via { Response, Channel }
        Route { ChannelEdit, ChannelPost, FollowUp }
        Reach { Original, FollowUp }
        PlaceKind { Server, BotDm, Visiting, VisitingUnseen }
        Player { Human, Bot, Forgotten }
        Difficulty { Easy, Hard }
        Forfeit { Resigned, TimedOut }
        Pick { Minus, Plus }
        ClapRules { Classic, Korean }
        TableTerms { Brisk, Relaxed }
        Pace { Live, Hour, Day }
        Rule { FourCards, PlainIsFree }
        Attempt { First, Repeat }
        Reminder { Pending, Given }
        Exit { Missed, Resigned }
        PostProblem { Refused, HeldUp, Unconfirmed, ChannelDeleted }
        Denial { NoAccess, NoPermission, LockedThread, AutoMod, Other }
    }
}

#[test]
fn migrating_keeps_each_game_its_players_and_their_score() {
    for name in ["format-1"].into_iter().chain(FIXTURES) {
        let (store, _folder) = open_copy(name);
        for old in stored_matches(name) {
            let id = MatchId(old["id"].as_u64().unwrap());
            let migrated = store
                .read(|tables| tables.match_state(id))
                .unwrap()
                .unwrap();
            let read: Match = serde_json::from_str(&migrated).unwrap();
            let new = serde_json::to_value(read).unwrap();
            let mut kept = old.clone();
            if let Some(entrants) = old["entrants"].as_array() {
                kept = as_in_format_4(&old, entrants);
            }
            if kept["clock"] == "AwaitingBoard" {
                kept["clock"] = json!({ "AwaitingBoard": {} });
            }
            if kept["clock"]["Paused"].is_object() {
                kept["clock"] = json!({ "Paused": {} });
            }
            for phase in ["Playing", "Finished"] {
                for mode in ["Choice", "Cards"] {
                    if let Some(Value::Object(game)) =
                        kept.pointer_mut(&format!("/phase/{phase}/game/{mode}"))
                    {
                        game.remove("last_attempt");
                    }
                }
            }
            assert!(is_within(&kept, &new), "{old}\nbecame\n{new}");
        }
    }
}

fn as_in_format_4(old: &Value, entrants: &[Value]) -> Value {
    let mut kept = json!({
        "place": { "channel": old["place"]["channel"], "kind": old["place"]["setting"] },
        "players": Vec::from_iter(entrants.iter().map(|entrant| &entrant["player"])),
        "series": { "draws": old["draws"] },
        "delivery": { "board": { "id": old["screen"]["message"] } },
    });
    for field in [
        "id",
        "opened",
        "language",
        "phase",
        "attempt",
        "over_daily_limit",
        "version",
    ] {
        if !old[field].is_null() {
            kept[field] = old[field].clone();
        }
    }
    if let Some(Value::Object(finished)) = kept["phase"].get_mut("Finished") {
        finished.remove("want_rematch");
        kept["series"]["wins"] = entrants
            .iter()
            .map(|entrant| json!([entrant["player"], entrant["wins"]]))
            .collect();
    }
    if old["screen"]["message"].is_null() {
        kept["delivery"] = json!({ "board": null });
    }
    kept
}

#[test]
fn the_values_in_columns_keep_their_meaning() {
    for role in [
        Role::Past,
        Role::DidNotAccept,
        Role::Invited,
        Role::Waiting,
        Role::Playing,
        Role::SlowWaiting,
        Role::SlowPlaying,
        Role::Dormant,
    ] {
        let stored = match role {
            Role::Past => 0,
            Role::DidNotAccept => 1,
            Role::Invited => 2,
            Role::Waiting => 3,
            Role::Playing => 4,
            Role::SlowWaiting => 5,
            Role::SlowPlaying => 6,
            Role::Dormant => 7,
        };
        assert_eq!(role as u8, stored);
    }
    assert_eq!(
        Vec::from_iter(catalog::kinds().map(|kind| kind.key)),
        ["choice", "cards", "classic", "clap-classic", "clap-korean"]
    );
    assert_eq!(
        [None, Some(Difficulty::Easy), Some(Difficulty::Hard)].map(versus),
        ["people", "easy", "hard"]
    );
}

#[test]
fn the_newest_fixture_is_of_the_format_that_is_written_now() {
    for (format, name) in (1..).zip(FIXTURES) {
        // SQLite keeps `user_version` at this place in its header.
        assert_eq!(
            std::fs::read(fixture(&format!("{name}.db"))).unwrap()[60..64],
            u32::to_be_bytes(format)
        );
    }
    assert_eq!(
        open_copy(FIXTURES[0]).0.number("PRAGMA user_version"),
        FIXTURES.len() as i64
    );
}

#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned>(
    variant: &str,
    stored_name: fn(&T) -> &'static str,
) {
    let sql = "SELECT state FROM matches UNION ALL SELECT level FROM puzzle_levels
               UNION ALL SELECT problem FROM daily_posts WHERE problem NOT NULL";
    let states = stored_json(FIXTURES[FIXTURES.len() - 1], sql);
    let tagged = states
        .iter()
        .flat_map(parts)
        .filter(|part| *part == variant || part.get(variant).is_some());
    let mut read = tagged.filter_map(|part| Some((part, T::deserialize(part).ok()?)));
    let found = read.any(|(part, value)| {
        stored_name(&value) == variant && is_within(part, &serde_json::to_value(&value).unwrap())
    });
    assert!(
        found,
        "the fixture has no {}::{variant}",
        std::any::type_name::<T>()
    );
}

fn stored_matches(name: &str) -> Vec<Value> {
    stored_json(name, "SELECT state FROM matches")
}

/// What `sql` selects from a fixture as the release wrote it, before any migration.
fn stored_json(name: &str, sql: &str) -> Vec<Value> {
    let uri = format!(
        "file:{}?immutable=1",
        fixture(&format!("{name}.db")).display()
    );
    let database = rusqlite::Connection::open(uri).unwrap();
    let mut query = database.prepare(sql).unwrap();
    let states = query.query_map([], |row| row.get::<_, String>(0)).unwrap();
    states
        .map(|state| serde_json::from_str(&state.unwrap()).unwrap())
        .collect()
}

/// The value, and every value inside it.
fn parts(value: &Value) -> Vec<&Value> {
    let inside = value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|map| map.values()));
    inside.flat_map(parts).chain([value]).collect()
}

/// Whether `new` is `old`, perhaps with further fields.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old
            .iter()
            .all(|(key, old)| new.get(key).is_some_and(|new| is_within(old, new))),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}
