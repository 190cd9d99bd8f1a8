//! Converts serenity's [`Interaction`] into the app's [`Request`].

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandData,
    Interaction, InteractionContext, MessageFlags, PartialChannel, PartialMember, Permissions,
    ResolvedTarget, ResolvedValue, User,
};

use crate::commands;
use crate::protocol::call::Sent;
use crate::protocol::ids::{
    ChannelId, InteractionId, InteractionToken, MessageId, ServerId, UserId,
};
use crate::protocol::request::{
    Access, Input, Obstacle, Permission, Person, Place, PlaceKind, Request, Upload, Value,
};
use crate::text::Language;

/// The locale that Discord reports for a server that has not chosen one. Only a Community server can choose.
const UNCHOSEN_LOCALE: &str = "en-US";

/// Builds a [`Request`] from a command or a press. This is a macro because serenity's two types have these
/// fields in common, but no shared type for them.
macro_rules! request_from {
    ($interaction:ident, $input:expr) => {{
        let guild = $interaction.guild_id.map(|guild| ServerId(guild.get()));
        let permissions = $interaction
            .member
            .as_ref()
            .and_then(|member| member.permissions);
        let kind = place_kind(
            guild,
            permissions,
            &$interaction.authorizing_integration_owners,
            $interaction.context,
        );
        let server_locale = $interaction
            .guild_locale
            .as_deref()
            .filter(|&locale| locale != UNCHOSEN_LOCALE);
        let parent = $interaction.channel.as_ref().and_then(thread_parent);
        Request {
            id: InteractionId($interaction.id.get()),
            user: UserId($interaction.user.id.get()),
            place: Place {
                channel: ChannelId($interaction.channel_id.get()),
                parent,
                guild,
                kind,
            },
            can_manage_server: permissions
                .is_some_and(|held| allows(held, Permissions::MANAGE_GUILD)),
            obstacle: obstacle($interaction.channel.as_ref(), $interaction.app_permissions),
            language: Language::of_locale(&$interaction.locale),
            server_language: server_locale.map(Language::of_locale),
            token: InteractionToken($interaction.token.clone()),
            input: $input,
        }
    }};
}

/// Converts `interaction` into a [`Request`]. `me` is the bot's own user id, if known. Returns `None` if the
/// interaction is neither a command nor a press, or has an option of a kind that the bot never declares.
pub fn request(interaction: &Interaction, me: Option<UserId>) -> Option<Request> {
    match interaction {
        Interaction::Command(command) => {
            Some(request_from!(command, command_input(&command.data, me)?))
        }
        Interaction::Component(press) => {
            let button = press.data.custom_id.clone();
            let flags = press.message.flags.unwrap_or_default();
            let message = Sent {
                id: MessageId(press.message.id.get()),
                is_private: flags.contains(MessageFlags::EPHEMERAL),
            };
            Some(request_from!(press, Input::Press { button, message }))
        }
        _ => None,
    }
}

/// Returns the channel that `channel` is in, if `channel` is a thread. An ordinary channel's parent is a
/// category, and is left out: a game is voided when the parent of its place is deleted, but deleting a
/// category does not delete the channels in it.
fn thread_parent(channel: &PartialChannel) -> Option<ChannelId> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    if !matches!(channel.kind, NewsThread | PublicThread | PrivateThread) {
        return None;
    }
    Some(ChannelId(channel.parent_id?.get()))
}

fn obstacle(channel: Option<&PartialChannel>, held: Option<Permissions>) -> Option<Obstacle> {
    let metadata = channel.and_then(|channel| channel.thread_metadata);
    if metadata.is_some_and(|metadata| metadata.locked) {
        return Some(Obstacle::LockedThread);
    }
    if channel.is_some_and(|channel| channel.kind == ChannelType::PrivateThread) {
        return Some(Obstacle::PrivateThread);
    }
    let parent = channel.and_then(thread_parent);
    missing_permission(held?, parent).map(Obstacle::Missing)
}

fn missing_permission(held: Permissions, parent: Option<ChannelId>) -> Option<Permission> {
    let (to_send, name) = match parent {
        Some(_) => (
            Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::SendMessagesInThreads,
        ),
        None => (Permissions::SEND_MESSAGES, Permission::SendMessages),
    };
    if !allows(held, Permissions::VIEW_CHANNEL) {
        return Some(Permission::ViewChannel);
    }
    (!allows(held, to_send)).then_some(name)
}

fn place_kind(
    guild: Option<ServerId>,
    permissions: Option<Permissions>,
    installs: &AuthorizingIntegrationOwners,
    context: Option<InteractionContext>,
) -> PlaceKind {
    let Some(server) = guild else {
        let is_between_users = context == Some(InteractionContext::PrivateChannel);
        return if is_between_users {
            PlaceKind::Visiting
        } else {
            PlaceKind::BotDm
        };
    };
    let is_by_server =
        |install: &_| matches!(install, AuthorizingIntegrationOwner::GuildInstall(_));
    if installs.0.is_empty() || installs.0.iter().any(is_by_server) {
        PlaceKind::Server(server)
    } else if permissions.is_none_or(|held| allows(held, Permissions::USE_EXTERNAL_APPS)) {
        PlaceKind::Visiting
    } else {
        PlaceKind::VisitingUnseen
    }
}

fn command_input(data: &CommandData, me: Option<UserId>) -> Option<Input> {
    let mut name = data.name.clone();
    if let Some(target) = data.target() {
        return menu_input(name, target, me);
    }
    let mut given = data.options();
    if let [only] = &given[..]
        && let ResolvedValue::SubCommand(inner) = &only.value
    {
        name = format!("{name} {}", only.name);
        given = inner.clone();
    }
    let mut options = Vec::new();
    for option in given {
        options.push((option.name.into(), value(option.value, me)?));
    }
    Some(Input::Command { name, options })
}

/// Hands `target`, on which the menu command `name` was used, to that command as its first option.
fn menu_input(name: String, target: ResolvedTarget, me: Option<UserId>) -> Option<Input> {
    let value = match target {
        ResolvedTarget::User(user, member) => Value::Person(person(user, member, me)),
        ResolvedTarget::Message(message) => Value::Text(message.content.clone()),
        _ => return None,
    };
    let option = commands::find(&name).ok()?.options.first()?;
    let options = vec![(option.name.into(), value)];
    Some(Input::Command { name, options })
}

fn value(given: ResolvedValue, me: Option<UserId>) -> Option<Value> {
    Some(match given {
        ResolvedValue::String(text) => Value::Text(text.into()),
        ResolvedValue::Integer(n) => Value::Integer(n),
        ResolvedValue::Boolean(flag) => Value::Flag(flag),
        ResolvedValue::User(user, member) => Value::Person(person(user, member, me)),
        ResolvedValue::Attachment(file) => Value::Upload(Upload {
            location: file.url.clone(),
            bytes: file.size as usize,
        }),
        _ => return None,
    })
}

fn person(user: &User, member: Option<&PartialMember>, me: Option<UserId>) -> Person {
    let id = UserId(user.id.get());
    if Some(id) == me {
        return Person::Hailstone;
    }
    if user.bot {
        return Person::OtherBot;
    }
    let access = match member.map(|member| member.permissions) {
        None => Access::NoMember,
        Some(Some(held)) if !allows(held, Permissions::VIEW_CHANNEL) => Access::ChannelHidden,
        Some(_) => Access::SeesChannel,
    };
    Person::Human { id, access }
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.contains(wanted) || held.administrator()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_private_or_locked_thread_is_an_obstacle_whatever_the_permissions() {
        for (kind, is_locked, expected) in [
            (11, false, None),
            (11, true, Some(Obstacle::LockedThread)),
            (12, false, Some(Obstacle::PrivateThread)),
        ] {
            let metadata =
                json!({ "archived": false, "auto_archive_duration": 60, "locked": is_locked });
            let thread =
                json!({ "id": "2", "type": kind, "parent_id": "1", "thread_metadata": metadata });
            let thread = serde_json::from_value(thread).unwrap();
            assert_eq!(obstacle(Some(&thread), Some(Permissions::all())), expected);
        }
    }
}
