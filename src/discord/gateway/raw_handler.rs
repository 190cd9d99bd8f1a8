//! Sees each event just before the handler does, and rescues those that serenity cannot parse.

use serde_json::{Value, json};
use serenity::all::{Context, Event, EventHandler, RawEventHandler, UnknownEvent};
use serenity::async_trait;

use crate::app::Membership;
use crate::discord::handler::Handler;
use crate::protocol::ids::ServerId;
use crate::text::Language;

/// serenity drops a whole interaction over a surprise in one of these, such as a null `sku_id`.
const UNUSED_FIELDS: [&str; 7] = [
    "avatar",
    "avatar_decoration_data",
    "banner",
    "channel",
    "collectibles",
    "interaction_metadata",
    "primary_guild",
];

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let offline_since = match event {
            Event::Ready(_) => Some(self.health.note_new_session()),
            Event::Resumed(_) => self.health.note_resume(),
            _ => None,
        };
        if let Some(since) = offline_since {
            self.bot.note_outage(Some(self.health.shard), since);
        }
        self.health.note_event();
        if let Event::Unknown(unparsed) = event {
            self.rescue(context, unparsed).await;
        }
    }
}

impl Handler {
    async fn rescue(&self, context: Context, event: UnknownEvent) {
        let payload = event.value;
        let id = payload["id"].as_str().and_then(|id| id.parse().ok());
        match (event.kind.as_str(), id) {
            ("GUILD_CREATE", Some(id)) => {
                self.bot.note_membership(Membership::Joined(ServerId(id)))
            }
            ("INTERACTION_CREATE", Some(id)) => {
                if let Ok(interaction) = serde_json::from_value(simplified(payload.clone())) {
                    return self.interaction_create(context, interaction).await;
                }
                let language = Language::of_locale(payload["locale"].as_str().unwrap_or_default());
                self.apologise(id, payload["token"].as_str().unwrap_or_default(), language);
            }
            (kind, _) => tracing::debug!("Ignoring an event that serenity cannot read: {kind}"),
        }
    }
}

fn simplified(mut interaction: Value) -> Value {
    if interaction["channel_id"].is_null() {
        interaction["channel_id"] = interaction["channel"]["id"].clone();
    }
    interaction["entitlements"] = json!([]);
    remove_unused_fields(&mut interaction);
    interaction
}

fn remove_unused_fields(value: &mut Value) {
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|name, _| !UNUSED_FIELDS.contains(&name.as_str()));
        fields.values_mut().for_each(remove_unused_fields);
    } else if let Some(items) = value.as_array_mut() {
        items.iter_mut().for_each(remove_unused_fields);
    }
}
