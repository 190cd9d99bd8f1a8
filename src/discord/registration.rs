//! Registers the commands, once for each start of the bot.

use std::collections::HashMap;

use anyhow::{Result, bail};
use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, InstallationContext, Permissions};
use serenity::http::{LightMethod, Route};

use super::definitions::Definitions;
use super::http::error::RestError;
use super::http::rest::{Body, Rest};
use super::http::retry_policy::RetryPolicy;
use crate::commands::CommandIds;
use crate::protocol::ids::CommandId;
use crate::text::Language;

/// The permissions that the invitation link asks for. Responses to interactions need none, but these let the
/// timer edit a board after its token has lapsed, and post a result. Without the permission to send messages,
/// Discord denies embeds and files too.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

const HAS_ACTIVITIES: &str = "\
Cannot start: the application has an Entry Point command, which Discord adds when Activities are switched on.
Discord does not let the bot's commands replace it (code 50240).

Give the bot an application of its own, without Activities. Or switch Activities off in the Developer Portal
and, if this error stays, delete the Entry Point command through Discord's API.";

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    /// Has a key for each kind of install (to a server, or to a user's account) that the application has
    /// switched on.
    integration_types_config: Option<HashMap<u8, IgnoredAny>>,
}

#[derive(Deserialize)]
struct RegisteredCommand {
    id: serenity::all::CommandId,
    name: String,
}

/// The registration that Discord accepted: the kinds of install, and the ids that it gave the commands.
struct Registered<'a> {
    installs: &'a [InstallationContext],
    ids: CommandIds,
}

pub async fn register(rest: &Rest) -> Result<CommandIds> {
    let answer = rest
        .call(
            LightMethod::Get,
            Route::Oauth2ApplicationCurrent,
            None,
            RetryPolicy::FOR_EVER,
        )
        .await;
    let application: Application = serde_json::from_slice(&answer.map_err(RestError::into_fatal)?)?;
    let application_id = *rest.application.get_or_init(|| application.id);

    if application
        .interactions_endpoint_url
        .is_some_and(|url| !url.is_empty())
    {
        tracing::warn!(
            "The application has an Interactions Endpoint URL, so no command will reach this bot. Clear it on the General Information page"
        );
    }

    let switched_on = application.integration_types_config.unwrap_or_default();
    let mut installs = vec![InstallationContext::Guild, InstallationContext::User];
    installs.retain(|&install| switched_on.is_empty() || switched_on.contains_key(&install.into()));
    let Registered { installs, ids } = put(rest, application_id, &installs).await?;

    let link = format!("https://discord.com/oauth2/authorize?client_id={application_id}");
    if installs.contains(&InstallationContext::Guild) {
        tracing::info!(
            "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={}",
            PERMISSIONS.bits()
        );
    }
    if installs.contains(&InstallationContext::User) {
        tracing::info!(
            "Add it to your own account: {link}&scope=applications.commands&integration_type=1"
        );
    } else {
        tracing::warn!(
            "The commands are for servers only. To use them anywhere, switch on User Install on the Installation page"
        );
    }
    Ok(ids)
}

/// Registers the commands for `installs`, in every language. If Discord rejects them as a bad request, tries
/// again for servers only, and then repeats these tries in English only.
async fn put<'a>(
    rest: &Rest,
    application_id: ApplicationId,
    installs: &'a [InstallationContext],
) -> Result<Registered<'a>> {
    let mut definitions = Definitions {
        installs,
        languages: Language::all().collect(),
    };
    loop {
        let body = Body {
            json: definitions.json().to_string(),
            file: None,
        };
        let route = Route::Commands { application_id };
        let answer = rest
            .call(LightMethod::Put, route, Some(body), RetryPolicy::FOR_EVER)
            .await;
        let failure = match answer {
            Ok(commands) => {
                return Ok(Registered {
                    installs: definitions.installs,
                    ids: command_ids(&commands),
                });
            }
            Err(failure) => failure,
        };
        if failure.would_remove_entry_point() {
            bail!("{HAS_ACTIVITIES}");
        }
        if !failure.has_status(StatusCode::BAD_REQUEST) {
            return Err(failure.into_fatal());
        }
        if definitions.installs.len() > 1 {
            // User install may be switched off even though Discord did not say so when asked about the
            // application. So try again for servers only.
            definitions.installs = &installs[..1];
        } else if !definitions.languages.is_empty() {
            tracing::warn!(
                "Discord refused the commands, so they are tried in English only: {failure}"
            );
            definitions = Definitions {
                installs,
                languages: Vec::new(),
            };
        } else {
            return Err(failure.into_fatal());
        }
    }
}

/// Reads the commands' ids from Discord's `answer` to the registration. The bot can work without the ids, so
/// an answer that cannot be read gives an empty map.
fn command_ids(answer: &[u8]) -> CommandIds {
    let commands: Vec<RegisteredCommand> = serde_json::from_slice(answer).unwrap_or_default();
    commands
        .into_iter()
        .map(|command| (command.name, CommandId(command.id.get())))
        .collect()
}
