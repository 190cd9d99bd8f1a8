//! Rescues events that serenity cannot parse. serenity drops a whole event if any one field has an unexpected
//! form. Of an interaction, this module keeps only the fields that [`crate::discord::incoming`] reads, and fills in
//! placeholders for the others that serenity requires, so that the interaction can be parsed again.

use serde_json::{Value, json};

use crate::app::Membership;
use crate::protocol::ids::{ChannelId, ServerId};

/// The news of a server or a channel that [`crate::discord::handler`] would have reported for an event of this `kind`.
pub fn membership(kind: &str, payload: &Value) -> Option<Membership> {
    let id = id_in(&payload["id"])?;
    let server = id_in(&payload["guild_id"]).map(ServerId);
    match kind {
        "GUILD_CREATE" => Some(Membership::Joined(ServerId(id))),
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            Some(Membership::ChannelDeleted(server?, ChannelId(id)))
        }
        "THREAD_UPDATE" if payload["thread_metadata"]["locked"] == true => {
            Some(Membership::ThreadLocked(server?, ChannelId(id)))
        }
        _ => None,
    }
}

pub fn id_in(field: &Value) -> Option<u64> {
    field.as_str()?.parse().ok()
}

pub fn essentials(interaction: &Value) -> Value {
    let channel = match &interaction["channel_id"] {
        Value::Null => &interaction["channel"]["id"],
        id => id,
    };
    let mut kept = pick(
        interaction,
        &[
            "id",
            "application_id",
            "type",
            "token",
            "locale",
            "guild_locale",
            "guild_id",
            "context",
            "app_permissions",
            "authorizing_integration_owners",
        ],
        json!({ "version": 1, "entitlements": [], "attachment_size_limit": 0, "channel_id": channel }),
    );
    kept["data"] = data(&interaction["data"]);
    for (name, trimmed) in [
        ("user", user as fn(&Value) -> Value),
        ("member", member),
        ("channel", channel_of),
        ("message", message),
    ] {
        if interaction[name].is_object() {
            kept[name] = trimmed(&interaction[name]);
        }
    }
    kept
}

/// Describes `error` for the log, leaving out any value from the payload that serde's message quotes.
pub fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    if text.starts_with("missing field") {
        return text;
    }
    match text.rsplit_once(", expected ") {
        Some((_, expected)) => format!("a field should be {expected}"),
        None => "a field has a value that serenity does not know".into(),
    }
}

/// Copies the fields listed in `names` from `from` into `filler`, and returns `filler`. A field that is
/// missing or null in `from` is skipped.
fn pick(from: &Value, names: &[&str], mut filler: Value) -> Value {
    for &name in names {
        if !from[name].is_null() {
            filler[name] = from[name].clone();
        }
    }
    filler
}

fn data(data: &Value) -> Value {
    let mut kept = pick(
        data,
        &["id", "name", "type", "custom_id", "component_type"],
        json!({}),
    );
    kept["options"] = options(&data["options"]);
    let by_id = |name: &str, trimmed: fn(&Value) -> Value| {
        let all = data["resolved"][name].as_object().into_iter().flatten();
        Value::from_iter(all.map(|(id, found)| (id.clone(), trimmed(found))))
    };
    kept["resolved"] = json!({
        "users": by_id("users", user),
        "members": by_id("members", member),
        "attachments": by_id("attachments", attachment),
    });
    kept
}

fn options(given: &Value) -> Value {
    let given = given.as_array().into_iter().flatten();
    Value::from_iter(given.map(|option| {
        let inner = json!({ "options": options(&option["options"]) });
        pick(option, &["name", "type", "value"], inner)
    }))
}

fn user(user: &Value) -> Value {
    pick(user, &["id", "bot"], json!({ "username": "" }))
}

fn member(member: &Value) -> Value {
    let filler = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    let mut kept = pick(member, &["permissions"], filler);
    if member["user"].is_object() {
        kept["user"] = user(&member["user"]);
    }
    kept
}

fn attachment(file: &Value) -> Value {
    pick(
        file,
        &["id", "url", "size"],
        json!({ "filename": "", "proxy_url": "" }),
    )
}

fn channel_of(channel: &Value) -> Value {
    let mut kept = pick(channel, &["id", "type", "parent_id"], json!({ "type": 0 }));
    if channel["thread_metadata"].is_object() {
        let filler = json!({ "archived": false, "auto_archive_duration": 60 });
        kept["thread_metadata"] = pick(&channel["thread_metadata"], &["locked"], filler);
    }
    kept
}

fn message(message: &Value) -> Value {
    let filler = json!({
        "channel_id": "1", "author": { "id": "1", "username": "" }, "timestamp": "2020-01-01T00:00:00Z",
        "type": 0, "content": "", "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    pick(message, &["id", "flags"], filler)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::incoming;

    /// A command in a locked thread, in which every field that the bot reads makes a difference.
    fn command() -> Value {
        let member = json!({
            "user": { "id": "3", "username": "alice" }, "permissions": "32",
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        });
        let options = json!([
            { "name": "opponent", "type": 6, "value": "4" },
            { "name": "user", "type": 6, "value": "5" },
            { "name": "file", "type": 11, "value": "6" },
        ]);
        let resolved = json!({
            "users": {
                "4": { "id": "4", "username": "bob" },
                "5": { "id": "5", "username": "robot", "bot": true },
            },
            "members": { "4": { "roles": [], "permissions": "0" } },
            "attachments": { "6": { "id": "6", "filename": "a", "size": 7, "url": "b", "proxy_url": "c" } },
        });
        json!({
            "id": "1", "application_id": "2", "type": 2, "token": "token", "version": 1, "entitlements": [],
            "attachment_size_limit": 1, "locale": "ko", "guild_locale": "fr", "guild_id": "8", "context": 0,
            "app_permissions": "1024", "authorizing_integration_owners": { "1": "3" }, "member": member,
            "channel_id": "9",
            "channel": {
                "id": "9", "type": 11, "parent_id": "10",
                "thread_metadata": { "archived": true, "auto_archive_duration": 1440, "locked": true },
            },
            "data": {
                "id": "11", "type": 1, "name": "collatz", "resolved": resolved,
                "options": [{ "name": "chase", "type": 1, "options": options }],
            },
        })
    }

    fn read(payload: Value) -> String {
        let interaction = serde_json::from_value(payload).unwrap();
        let request = incoming::request(&interaction, None).unwrap();
        format!("{request:?} {}", request.token.0)
    }

    #[test]
    fn a_rescued_interaction_makes_the_same_request_as_the_whole_one() {
        let mut unlocked = command();
        unlocked["channel"]["thread_metadata"]["locked"] = json!(false);

        let mut press_in_dm = command();
        press_in_dm["type"] = json!(3);
        press_in_dm["context"] = json!(2);
        press_in_dm["data"] = json!({ "component_type": 2, "custom_id": "m:1:2:accept" });
        press_in_dm["message"] = message(&json!({ "id": "12" }));
        press_in_dm["message"]["flags"] = json!(64);
        press_in_dm["user"] = press_in_dm["member"].take()["user"].take();
        press_in_dm["guild_id"] = Value::Null;

        for whole in [command(), unlocked, press_in_dm] {
            assert_eq!(read(essentials(&whole)), read(whole));
        }
    }
}
