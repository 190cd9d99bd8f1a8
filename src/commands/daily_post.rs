//! `/moderate daily`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::moderate::server;
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::daily::schedule;
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::text::{text, tr};

const DEFAULT_HOUR: u16 = 8;

const POST: CommandOption = CommandOption::required(
    "post",
    OptionKind::Flag,
    text!("moderate-daily-option-post"),
);
/// Yesterday's tries count until 01:00.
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
        request,
        language,
        options,
        now,
        ..
    } = *invocation;
    let server = server(invocation)?;
    let text = invocation.store.transaction(|tables| {
        if !options.flag(POST) {
            schedule::turn_off(tables, server, None, now)?;
            return Ok(tr!(language, "moderate-daily-off"));
        }
        if tables.lacks_bot(server)? {
            bail!(Refusal::new(text!("daily-post-without-bot")));
        }
        if let Some(missing) = request.missing_permission {
            bail!(Refusal::new(text!(
                "daily-post-forbidden",
                permission = missing.key()
            )));
        }
        let hour = options.integer(HOUR).unwrap_or(DEFAULT_HOUR);
        let next = schedule::turn_on(tables, server, request, hour, now)?;
        Ok(tr!(
            language,
            "moderate-daily-on",
            time = next.date_and_time()
        ))
    })?;
    Ok(Message::private(text).into())
}
