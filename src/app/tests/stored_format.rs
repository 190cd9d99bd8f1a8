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
use crate::matches::clock::ClockState;
use crate::matches::delivery::DeliveryState;
use crate::matches::reminder::Reminder;
use crate::matches::results::versus;
use crate::matches::state::{Announcement, Attempt, CloseReason, Match, Phase};
use crate::protocol::ids::MatchId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::request::PlaceKind;
use crate::rules::cards::Rule;
use crate::rules::choice::Pick;
use crate::rules::clap::ClapRules;
use crate::store::Role;

/// For each format from 1, the fixture that holds all of its variants.
const FIXTURES: [&str; 3] = ["format-1-variants", "format-2", "format-3"];

/// `Type { Variant in format, … }`. The name given here is the stored one. An untagged variant
/// gives, after `as`, a name that it is stored by.
macro_rules! pin {
    ($($name:ident { $($variant:ident $(as $tag:literal)? in $format:literal),* $(,)? })*) => {$(
        let stored_name = |value: &$name| match value { $($name::$variant { .. } => [$($tag,)? stringify!($variant)][0],)* };
        $(assert_stored([$($tag,)? stringify!($variant)][0], $format, stored_name);)*
    )*};
}

#[test]
fn every_variant_is_in_a_fixture_and_reads_back_as_itself() {
    pin! {
        Terms { Classic in 1, Choice in 1, Clap in 1, Cards in 2 }
        Game { Classic in 1, Choice in 1, Clap in 1, Cards in 2 }
        Phase { Inviting in 1, Playing in 1, Finished in 1, Closed in 1 }
        CloseReason { Declined in 1, Cancelled in 1, Expired in 1, BoardLost in 1, Moderated in 2 }
        Announcement { Rated in 1, PersonalBest in 1, ServerRecord in 1, NoRatingGained in 2 }
        ClockState { Stopped in 3, AwaitingBoard in 3, Running in 3, Paused in 3, Resuming in 3, BoardLost in 3 }
        DeliveryState { Done in 1, Waiting in 1, UnderWay in 1, GivenUp in 1 }
        PlaceKind { Server in 1, BotDm in 1, Visiting in 1, VisitingUnseen in 1 }
        Player { Human in 1, Bot in 1, Forgotten in 1 }
        Difficulty { Easy in 1, Hard in 1 }
        Forfeit { Resigned in 1, TimedOut in 1 }
        Pick { Minus in 1, Plus in 1 }
        ClapRules { Classic in 1, Korean in 1 }
        TableTerms { Brisk as "Korean" in 1, Relaxed in 2 }
        Pace { Live in 2, Hour in 2, Day in 2 }
        Rule { FourCards in 3, PlainIsFree in 3 }
        Attempt { First in 3, Repeat in 3 }
        Reminder { Pending in 3, Given in 3 }
        Exit { Missed in 1, Resigned in 1 }
    }
}

#[test]
fn no_field_of_a_stored_match_is_lost_in_migrating_reading_and_writing_it() {
    for name in ["format-1"].into_iter().chain(FIXTURES) {
        let (store, _folder) = open_copy(name);
        for mut original in stored_matches(name) {
            let id = MatchId(original["id"].as_u64().unwrap());
            let migrated = store
                .read(|tables| tables.match_state(id))
                .unwrap()
                .unwrap();
            let read: Match = serde_json::from_str(&migrated).unwrap();
            let rewritten = serde_json::to_value(read).unwrap();
            rename_as_in_format_3(&mut original);
            assert!(
                is_within(&original, &rewritten),
                "{original}\nbecame\n{rewritten}"
            );
        }
    }
}

/// `seen` and `credit` became the clock, which `old_clocks.rs` tests.
fn rename_as_in_format_3(state: &mut Value) {
    let screen = state["screen"].as_object_mut().unwrap();
    let Some(delivery) = screen.remove("delivery") else {
        return;
    };
    let recheck = screen.remove("recheck");
    let pings = screen.remove("pings");
    screen.remove("seen");
    state["delivery"] = json!({ "state": delivery, "recheck": recheck });
    state["seats_to_ping"] = pings.unwrap_or(json!([]));
    state.as_object_mut().unwrap().remove("credit");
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
    ] {
        let stored = match role {
            Role::Past => 0,
            Role::DidNotAccept => 1,
            Role::Invited => 2,
            Role::Waiting => 3,
            Role::Playing => 4,
            Role::SlowWaiting => 5,
            Role::SlowPlaying => 6,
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
    format: usize,
    stored_name: fn(&T) -> &'static str,
) {
    let states = stored_matches(FIXTURES[format - 1]);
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
        "format {format} has no {}::{variant}",
        std::any::type_name::<T>()
    );
}

/// As the release wrote them, before any migration.
fn stored_matches(name: &str) -> Vec<Value> {
    let uri = format!(
        "file:{}?immutable=1",
        fixture(&format!("{name}.db")).display()
    );
    let database = rusqlite::Connection::open(uri).unwrap();
    let mut query = database.prepare("SELECT state FROM matches").unwrap();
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
