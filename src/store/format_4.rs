//! The migration to format 4, which rewrites the JSON that formats 1 to 3 stored. It works on plain JSON
//! values and uses none of the bot's types, so it never has to change when they do.
//!
//! When the bot starts, it saves every match that has not ended or still needs a call. That fills in those
//! matches' columns and seats, so the migration does not have to.

use rusqlite::{Result, Transaction};
use serde_json::{Value, json};

const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;

pub fn migrate(tables: &Transaction) -> Result<()> {
    let outages = all(tables, "SELECT began, ended FROM outages ORDER BY began")?;
    let ids: Vec<(i64,)> = all(tables, "SELECT id FROM matches")?;
    for (id,) in ids {
        migrate_match(tables, id, &outages)?;
    }
    let days: Vec<(i64, i64, String)> = all(tables, "SELECT user, day, tries FROM puzzle_days")?;
    for (user, day, tries) in days {
        if let Ok(mut tries) = serde_json::from_str::<Vec<Value>>(&tries) {
            tries.iter_mut().for_each(complete_play);
            let sql = "UPDATE puzzle_days SET tries = ?3 WHERE user = ?1 AND day = ?2";
            tables.execute(sql, (user, day, json!(tries).to_string()))?;
        }
    }
    tables.execute_batch("DROP TABLE outages")
}

fn all<T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>>(
    tables: &Transaction,
    sql: &str,
) -> Result<Vec<T>> {
    tables
        .prepare(sql)?
        .query_map([], |row| T::try_from(row))?
        .collect()
}

/// Rewrites the JSON of match `id` in format 4. A damaged match is left as it is.
fn migrate_match(tables: &Transaction, id: i64, outages: &[(i64, i64)]) -> Result<()> {
    let mut select = tables.prepare_cached("SELECT state FROM matches WHERE id = ?1")?;
    let state: String = select.query_one([id], |row| row.get(0))?;
    let old: Value = serde_json::from_str(&state).unwrap_or_default();
    let Some(mut new) = rewritten(&old, outages) else {
        return Ok(());
    };
    if let Some(asker) = old["phase"]["Finished"]["want_rematch"].get(0) {
        let sql = "SELECT min(id + 1) FROM matches WHERE id >= ?1 AND id + 1 NOT IN (SELECT id FROM matches)";
        let next_id: i64 = tables.query_one(sql, [id], |row| row.get(0))?;
        let challenge = offer_as_challenge(&old, &new, next_id.cast_unsigned(), asker, outages);
        let sql = "INSERT INTO matches (id, server, opened, state) SELECT ?2, server, ?3, ?4 FROM matches WHERE id = ?1";
        tables.execute(
            sql,
            (
                id,
                next_id,
                challenge["opened"].as_i64(),
                challenge.to_string(),
            ),
        )?;
        new["phase"]["Finished"]["successor"] = challenge["id"].clone();
        // The finished match's message still shows the offer of a rematch, so it is marked to be drawn again.
        new["delivery"]["drawn_by"] = json!(0);
        tables.execute(
            "UPDATE matches SET due = NULL, call_due = 0 WHERE id = ?1",
            [id],
        )?;
    }
    let mut update = tables.prepare_cached("UPDATE matches SET state = ?2 WHERE id = ?1")?;
    update.execute((id, new.to_string()))?;
    Ok(())
}

fn rewritten(old: &Value, outages: &[(i64, i64)]) -> Option<Value> {
    let place = &old["place"];
    let entrants = old["entrants"].as_array()?;
    let former = old["former"].as_array().into_iter().flatten();
    let is_inviting = old["phase"]["Inviting"].is_object();
    let mut wins = Vec::from_iter(
        entrants
            .iter()
            .chain(former)
            .map(|entrant| json!([entrant["player"], entrant["wins"]])),
    );
    let round = old["round"].as_u64()?;
    if round == 0 {
        wins.clear();
    }
    Some(json!({
        "id": old["id"],
        "place": {
            "channel": place["channel"],
            "parent": null,
            "guild": or(&old["guild"], place["setting"]["Server"].clone()),
            "kind": place["setting"],
        },
        "language": or(&old["language"], json!("en")),
        "opened": old["opened"],
        "terms": terms(&old["terms"])?,
        "offers_other_rules": old["offers_other_rules"] == true,
        "players": Vec::from_iter(entrants.iter().map(|entrant| &entrant["player"])),
        "series": { "number": (round + u64::from(is_inviting)).max(1), "draws": old["draws"], "wins": wins },
        "phase": phase(old)?,
        "attempt": or(&old["attempt"], json!("First")),
        "over_daily_limit": old["over_daily_limit"],
        "version": old["version"],
        "terms_version": old["round_version"],
        "clock": if is_inviting || old["phase"]["Playing"].is_object() { clock(old, outages) } else { json!("Stopped") },
        "delivery": delivery(old),
    }))
}

fn or(value: &Value, default: Value) -> Value {
    if value.is_null() {
        default
    } else {
        value.clone()
    }
}

/// Splits the JSON of an enum into the name of its variant and the variant's fields.
fn variant(value: &Value) -> Option<(&str, Value)> {
    let (name, fields) = value.as_object()?.iter().next()?;
    Some((name, fields.clone()))
}

fn fill(object: &mut Value, field: &str, default: Value) {
    if let Some(fields) = object.as_object_mut() {
        fields.entry(field).or_insert(default);
    }
}

fn terms(old: &Value) -> Option<Value> {
    let (game, mut terms) = variant(old)?;
    if game != "Clap" {
        fill(&mut terms, "pace", json!("Live"));
    } else if terms.is_string() {
        terms = json!({ "Brisk": terms });
    }
    Some(json!({ game: terms }))
}

fn phase(old: &Value) -> Option<Value> {
    let (name, fields) = variant(&old["phase"])?;
    let fields = match name {
        "Playing" => json!({
            "game": game(&fields["game"])?,
            "turn": {
                "began": old["clock_started"],
                "version": or(&old["turn_version"], old["version"].clone()),
                "reminder": or(&old["reminder"], json!("Pending")),
            },
            "resigning": or(&old["resigning"], json!([])),
        }),
        "Finished" => json!({
            "game": game(&fields["game"])?,
            "at": fields["at"],
            "news": fields["news"],
            "successor": null,
        }),
        _ => fields,
    };
    Some(json!({ name: fields }))
}

fn game(old: &Value) -> Option<Value> {
    let (name, mut game) = variant(old)?;
    if name == "Clap" {
        fill(&mut game, "is_relaxed", json!(false));
        fill(&mut game, "callers", json!([]));
    } else {
        fill(game.get_mut("terms")?, "pace", json!("Live"));
    }
    if name == "Choice" || name == "Cards" {
        fill(&mut game, "last_attempt", json!([]));
    }
    if name == "Cards" {
        complete_play(game.get_mut("play")?);
    }
    Some(json!({ name: game }))
}

/// Adds the fields that format 2 lacked to the deal of a game of cards. That format had only one rule for
/// cards, which is `PlainIsFree`.
fn complete_play(play: &mut Value) {
    if let Some(deal) = play.get_mut("deal") {
        fill(deal, "spent", json!([0, 0]));
        fill(deal, "rule", json!("PlainIsFree"));
    }
}

/// Returns the clock of the match `old` in format 4. A live game's clock waits for its board, since it starts
/// afresh whenever the bot starts. A slow game's deadline is put back by those `outages` that it had not yet
/// been compensated for.
fn clock(old: &Value, outages: &[(i64, i64)]) -> Value {
    let pace = variant(&old["terms"])
        .map(|(_, terms)| terms["pace"].clone())
        .unwrap_or_default();
    let state = &old["clock_state"];
    let limit = match pace.as_str() {
        Some("Hour") if old["phase"]["Playing"].is_object() => HOUR,
        Some("Hour" | "Day") => DAY,
        _ => return json!("AwaitingBoard"),
    };
    if let Some((_, paused)) = variant(state) {
        return json!({ "Paused": paused });
    }
    if state != "Running" {
        return json!("AwaitingBoard");
    }
    let number = |value: &Value| value.as_u64().unwrap_or(0);
    let extra = 1000 * number(&old["clock_extra"]["secs"])
        + number(&old["clock_extra"]["nanos"]) / 1_000_000;
    let mut deadline = number(&old["clock_started"]) + limit + extra;
    let mut counted_until = number(&old["clock_last_set"]);
    for (began, ended) in outages {
        let from = began.cast_unsigned().max(counted_until);
        if from <= deadline && from < ended.cast_unsigned() {
            counted_until = ended.cast_unsigned();
            deadline += counted_until - from;
        }
    }
    json!({ "Running": { "deadline": deadline } })
}

fn token(location: &Value) -> Value {
    let Some([value, issued]) = location["token"].as_array().map(Vec::as_slice) else {
        return Value::Null;
    };
    let reaches = if location["is_follow_up"] == true {
        "FollowUp"
    } else {
        "Original"
    };
    json!({ "value": value, "issued": issued, "reaches": reaches })
}

fn posted(location: &Value) -> Value {
    if location["message"].is_null() {
        return Value::Null;
    }
    json!({ "id": location["message"], "token": token(location) })
}

fn empty_delivery() -> Value {
    json!({
        "board": null, "calls": 1, "changed_after": 0, "drawn_by": 0, "redraw": null, "ping": null,
        "unconfirmed": [], "notice": null, "to_delete": [], "refused": [], "under_way": [],
        "not_before": 0, "failures": 0,
    })
}

fn delivery(old: &Value) -> Value {
    let screen = &old["screen"];
    let mut new = empty_delivery();
    if screen["message"].is_null() {
        if screen["token"].is_array() {
            let stamp = json!({ "number": 0, "at": old["opened"] });
            new["unconfirmed"] = json!([{ "stamp": stamp, "via": { "Response": token(screen) } }]);
        }
    // If the message is the last game's result, the rematch's board had yet to be posted. That message must
    // not become the board, because the result has to stay.
    } else if screen["message"] != old["result_message"] {
        new["board"] = posted(screen);
    }
    if old["delivery"]["state"] == "Done" {
        new["drawn_by"] = json!(1);
    }
    new["redraw"] = old["delivery"]["recheck"].clone();
    new["notice"] = posted(&old["start_notice"]);
    let seats = old["seats_to_ping"].as_array().into_iter().flatten();
    let players =
        seats.filter_map(|seat| old["entrants"].get(usize::try_from(seat.as_u64()?).ok()?));
    let users = Vec::from_iter(players.filter_map(|entrant| entrant["player"].get("Human")));
    if !users.is_empty() && old["phase"]["Finished"]["want_rematch"].get(0).is_none() {
        new["ping"] = json!({ "users": users, "carrier": "Board", "owed_after": 1 });
    }
    new
}

/// Builds the match, numbered `id`, that stands for the rematch that `asker` has offered. Formats 1 to 3 kept
/// such an offer inside the finished match, whereas in format 4 it is a challenge of its own.
fn offer_as_challenge(
    old: &Value,
    finished: &Value,
    id: u64,
    asker: &Value,
    outages: &[(i64, i64)],
) -> Value {
    let host = json!({ "Human": asker });
    let players = finished["players"].as_array().into_iter().flatten();
    let invited = players.into_iter().find(|&player| *player != host);
    let mut challenge = finished.clone();
    challenge["id"] = json!(id);
    challenge["opened"] = old["clock_started"].clone();
    challenge["players"] = json!([host]);
    challenge["series"]["number"] = json!(old["round"].as_u64().unwrap_or(1) + 1);
    challenge["phase"] = json!({ "Inviting": { "invited": invited } });
    challenge["version"] = json!(1);
    challenge["clock"] = clock(old, outages);
    challenge["delivery"] = empty_delivery();
    challenge
}
