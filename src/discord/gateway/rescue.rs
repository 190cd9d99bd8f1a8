//! Rescues interactions that serenity cannot parse. serenity drops a whole interaction if any one field has
//! an unexpected form. This module keeps only the fields that `incoming.rs` reads, and fills in placeholders
//! for the others that serenity requires, so that the interaction can be parsed again.

use serde_json::{Value, json};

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
    pick(channel, &["id", "type", "parent_id"], json!({ "type": 0 }))
}

fn message(message: &Value) -> Value {
    let filler = json!({
        "channel_id": "1", "author": { "id": "1", "username": "" }, "timestamp": "2020-01-01T00:00:00Z",
        "type": 0, "content": "", "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    pick(message, &["id", "flags"], filler)
}
