//! An interaction as a `Request`.

use serenity::all as discord;
use serenity::all::{
    AuthorizingIntegrationOwner, CommandData, CommandDataOptionValue, Interaction, InteractionContext,
};

use crate::protocol::ids::{ChannelId, InteractionId, InteractionToken, MessageId, ServerId, UserId};
use crate::protocol::request::{Input, Person, Place, PlaceKind, Request, Upload, Value};
use crate::text::Language;

/// `None` for the kinds of interaction that the bot never asks for.
pub fn request(interaction: Interaction, me: Option<discord::UserId>) -> Option<Request> {
    // serenity's two types have these fields in common, but no trait.
    macro_rules! request {
        ($from:ident, $input:expr) => {
            Request {
                id: InteractionId($from.id.get()),
                user: UserId($from.user.id.get()),
                place: Place {
                    channel: ChannelId($from.channel_id.get()),
                    kind: kind(
                        $from.guild_id,
                        $from.context,
                        &$from.authorizing_integration_owners.0,
                        $from.member.and_then(|member| member.permissions),
                    ),
                },
                language: Language::English,
                token: InteractionToken($from.token),
                input: $input,
            }
        };
    }
    match interaction {
        Interaction::Command(command) => Some(request!(command, command_input(&command.data, me))),
        Interaction::Component(press) => Some(request!(
            press,
            Input::Press { button: press.data.custom_id, message_id: MessageId(press.message.id.get()) }
        )),
        _ => None,
    }
}

fn kind(
    guild: Option<discord::GuildId>,
    context: Option<InteractionContext>,
    installs: &[AuthorizingIntegrationOwner],
    member_may: Option<discord::Permissions>,
) -> PlaceKind {
    let is_user_install = |install: &_| matches!(install, AuthorizingIntegrationOwner::UserInstall(_));
    let is_visiting = !installs.is_empty() && installs.iter().all(is_user_install);
    match guild {
        Some(guild) if !is_visiting => PlaceKind::Server(ServerId(guild.get())),
        Some(_) if member_may.is_some_and(|may| !may.use_external_apps() && !may.administrator()) => {
            PlaceKind::VisitingUnseen
        }
        Some(_) => PlaceKind::Visiting,
        None if context == Some(InteractionContext::PrivateChannel) => PlaceKind::Visiting,
        None => PlaceKind::BotDm,
    }
}

fn command_input(data: &CommandData, me: Option<discord::UserId>) -> Input {
    let (name, options) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((sub, CommandDataOptionValue::SubCommand(options))) => (format!("{} {sub}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let options = options.iter().filter_map(|option| Some((option.name.clone(), value(&option.value, data, me)?)));
    Input::Command { name, options: options.collect() }
}

fn value(value: &CommandDataOptionValue, data: &CommandData, me: Option<discord::UserId>) -> Option<Value> {
    Some(match value {
        CommandDataOptionValue::String(text) => Value::Text(text.clone()),
        CommandDataOptionValue::Integer(n) => Value::Integer(*n),
        CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
        CommandDataOptionValue::User(id) if Some(*id) == me => Value::Person(Person::Hailstone),
        CommandDataOptionValue::User(id) if data.resolved.users.get(id).is_some_and(|user| user.bot) => {
            Value::Person(Person::OtherBot)
        }
        CommandDataOptionValue::User(id) => {
            let may = data.resolved.members.get(id).and_then(|member| member.permissions);
            let can_see_channel = may.is_none_or(|may| may.view_channel() || may.administrator());
            Value::Person(Person::Human { id: UserId(id.get()), can_see_channel })
        }
        CommandDataOptionValue::Attachment(id) => {
            let file = data.resolved.attachments.get(id)?;
            Value::Upload(Upload { location: file.url.clone(), bytes: file.size as usize })
        }
        _ => return None,
    })
}
