//! `/moderate daily`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::moderate::server;
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::daily::schedule::{self, Setting};
use crate::protocol::call::Denial;
use crate::protocol::ids::ServerId;
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Obstacle;
use crate::protocol::time::Time;
use crate::store::{PostProblem, Tables};
use crate::text::{Language, lines, text, tr};

const DEFAULT_HOUR: u16 = 8;

const POST: CommandOption = CommandOption::optional(
    "post",
    OptionKind::Flag,
    text!("moderate-daily-option-post"),
);
/// The hour of the post, in UTC. It cannot be 0, because tries at yesterday's puzzle count until 01:00.
const HOUR: CommandOption = CommandOption::optional(
    "hour",
    OptionKind::Integer { min: 1, max: 23 },
    text!("moderate-daily-option-hour"),
);

pub const COMMAND: Command = Command {
    options: &[POST, HOUR],
    is_for_moderators: true,
    ..Command::new(
        "moderate daily",
        text!("moderate-daily-description"),
        "/moderate daily post:true",
        run,
    )
};

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let Invocation {
        language,
        options,
        now,
        ..
    } = *invocation;
    let server = server(invocation)?;
    let text = invocation.store.transaction(|tables| {
        match (options.given_flag(POST), options.integer(HOUR)) {
            (None, None) => describe(tables, server, language, now),
            (None, Some(hour)) => {
                let example = format!("/moderate daily post:true hour:{hour}");
                bail!(Refusal::new(text!("daily-post-hour-alone")).with_example(example))
            }
            (Some(true), hour) => turn_on(tables, invocation, server, hour.unwrap_or(DEFAULT_HOUR)),
            (Some(false), _) => {
                schedule::turn_off(tables, server, now)?;
                Ok(tr!(language, "moderate-daily-off"))
            }
        }
    })?;
    Ok(Message::private(text).into())
}

fn turn_on(
    tables: &Tables,
    invocation: &Invocation,
    server: ServerId,
    hour: u16,
) -> Result<String> {
    if tables.lacks_bot(server)? {
        bail!(Refusal::new(text!("daily-post-without-bot")));
    }
    if let Some(obstacle) = invocation.request.obstacle {
        bail!(cannot_post(obstacle));
    }
    let next = schedule::turn_on(tables, server, invocation.request, hour, invocation.now)?;
    let time = next.date_and_time();
    Ok(tr!(invocation.language, "moderate-daily-on", time = time))
}

fn cannot_post(obstacle: Obstacle) -> Refusal {
    match obstacle {
        Obstacle::Missing(permission) => {
            Refusal::new(text!("daily-post-forbidden", permission = permission.key()))
        }
        Obstacle::PrivateThread => Refusal::new(text!("daily-post-private-thread")),
        Obstacle::LockedThread => Refusal::new(text!("daily-post-locked-thread")),
    }
}

fn describe(tables: &Tables, server: ServerId, language: Language, now: Time) -> Result<String> {
    let (setting, problem) = schedule::inspect(tables, server, now)?;
    let setting = match setting {
        Setting::Off => tr!(language, "moderate-daily-is-off"),
        Setting::Resting(channel) => tr!(language, "moderate-daily-is-resting", channel = channel),
        Setting::On { channel, next } => tr!(
            language,
            "moderate-daily-is-on",
            channel = channel,
            time = next.date_and_time()
        ),
    };
    let problem = problem.map(|problem| format!("⚠️ {}", explain(problem, language)));
    Ok(lines([setting].into_iter().chain(problem)))
}

fn explain(problem: PostProblem, language: Language) -> String {
    match problem {
        PostProblem::Refused(Denial::NoAccess) => tr!(language, "daily-failed-no-access"),
        PostProblem::Refused(Denial::NoPermission) => tr!(language, "daily-failed-no-permission"),
        PostProblem::Refused(Denial::LockedThread) => tr!(language, "daily-failed-locked"),
        PostProblem::Refused(Denial::AutoMod) => tr!(language, "daily-failed-automod"),
        PostProblem::Refused(Denial::Other(code)) => {
            tr!(language, "daily-failed-other", code = code.to_string())
        }
        PostProblem::HeldUp => tr!(language, "daily-failed-held-up"),
        PostProblem::Unconfirmed => tr!(language, "daily-failed-unconfirmed"),
        PostProblem::ChannelDeleted => tr!(language, "daily-failed-deleted"),
    }
}
