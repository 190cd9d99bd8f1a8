//! Sees each gateway event just before the [`EventHandler`] does, and records it in the shard's health. It also
//! rescues what the bot needs from events that serenity could not parse.

use serenity::all::{Context, Event, EventHandler, RawEventHandler, Ready, UnknownEvent};
use serenity::async_trait;

use super::rescue::{cause, essentials, id_in, membership};
use crate::discord::handler::Handler;
use crate::text::Language;

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let offline_since = match &event {
            Event::Ready(event) => Some(
                self.health
                    .begin_session(event.ready.resume_gateway_url.clone()),
            ),
            Event::Resumed(_) => self.health.end_resume(),
            _ => None,
        };
        if let Some(since) = offline_since {
            self.bot.report_outage(Some(self.health.shard), since);
        }
        self.health.count_event();
        if let Event::Unknown(unparsed) = event {
            rescue(self, context, unparsed).await;
        }
    }
}

async fn rescue(handler: &Handler, context: Context, event: UnknownEvent) {
    let payload = event.value;
    if let Some(change) = membership(&event.kind, &payload) {
        return handler.report(change);
    }
    match (event.kind.as_str(), id_in(&payload["id"])) {
        ("INTERACTION_CREATE", Some(id)) => match serde_json::from_value(essentials(&payload)) {
            Ok(interaction) => handler.interaction_create(context, interaction).await,
            Err(error) => {
                tracing::warn!("Cannot read an interaction: {}", cause(&error));
                let language = Language::of_locale(payload["locale"].as_str().unwrap_or_default());
                handler.apologise(id, payload["token"].as_str().unwrap_or_default(), language);
            }
        },
        ("READY", _) => {
            if let Err(error) = serde_json::from_value::<Ready>(payload) {
                tracing::error!("Cannot read READY, so no session begins: {}", cause(&error));
            }
        }
        (kind, _) => tracing::debug!("Ignoring an event that serenity cannot read: {kind}"),
    }
}
