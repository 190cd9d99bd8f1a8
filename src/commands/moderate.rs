//! `/moderate end`, `/moderate remove` and `/moderate reset`

use anyhow::{Result, bail, ensure};

use super::command::{Command, CommandButton, Invocation, arguments};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::matches::actions;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Message, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Person;
use crate::text::{text, tr};

const USER_TO_END: CommandOption = CommandOption::required(
    "user",
    OptionKind::Person,
    text!("moderate-end-option-user"),
);
const USER_TO_REMOVE: CommandOption = CommandOption::required(
    "user",
    OptionKind::Person,
    text!("moderate-remove-option-user"),
);

pub const END: Command = Command {
    options: &[USER_TO_END],
    is_for_moderators: true,
    ..Command::new(
        "moderate end",
        text!("moderate-end-description"),
        "/moderate end user:@name",
        end,
    )
};

pub const REMOVE: Command = Command {
    options: &[USER_TO_REMOVE],
    buttons: &[CONFIRM_REMOVE],
    is_for_moderators: true,
    ..Command::new(
        "moderate remove",
        text!("moderate-remove-description"),
        "/moderate remove user:@name",
        ask_to_remove,
    )
};

pub const RESET: Command = Command {
    buttons: &[CONFIRM_RESET],
    is_for_moderators: true,
    ..Command::new(
        "moderate reset",
        text!("moderate-reset-description"),
        "/moderate reset",
        ask_to_reset,
    )
};

/// Confirms `/moderate remove`. The arguments are the ids of the server and of the user to remove.
const CONFIRM_REMOVE: CommandButton = CommandButton::new("moderate-remove", remove);
/// Confirms `/moderate reset`. The argument is the id of the server.
const CONFIRM_RESET: CommandButton = CommandButton::new("moderate-reset", reset);

pub fn server(invocation: &Invocation) -> Result<ServerId, Refusal> {
    invocation
        .request
        .place
        .server()
        .ok_or_else(|| Refusal::new(text!("not-moderator")))
}

fn user(invocation: &Invocation, option: CommandOption) -> Result<UserId> {
    let Some(Person::Human { id, .. }) = invocation.options.person(option) else {
        bail!(Refusal::new(text!("moderate-bot")))
    };
    Ok(id)
}

fn end(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let server = server(invocation)?;
    let user = user(invocation, USER_TO_END)?;
    let ended = invocation.with_matches(|tx, _| actions::call_off(tx, server, user))?;
    let text = tr!(language, "moderate-ended", user = user, games = ended);
    Ok(Message::private(text).into())
}

fn ask_to_remove(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let server = server(invocation)?;
    let user = user(invocation, USER_TO_REMOVE)?;
    let label = tr!(language, "moderate-remove-button");
    let confirm = CONFIRM_REMOVE.with(format!("{}:{}", server.0, user.0), label, Style::Danger);
    let question = Message::private(tr!(language, "moderate-remove-question", user = user));
    Ok(question.with_buttons(vec![confirm]).into())
}

fn remove(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [asked_in, user] = arguments(argument)?;
    let user = UserId(user);
    let server = server(invocation)?;
    ensure!(asked_in == server.0, Refusal::unknown_button());
    invocation
        .store
        .transaction(|tables| tables.remove_standings(user, Some(server)))?;
    let done = Message::private(tr!(invocation.language, "moderate-removed", user = user));
    Ok(Reply::Update(done))
}

fn ask_to_reset(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let server = server(invocation)?;
    let label = tr!(language, "moderate-reset-button");
    let confirm = CONFIRM_RESET.with(server.0, label, Style::Danger);
    let question = Message::private(tr!(language, "moderate-reset-question"));
    Ok(question.with_buttons(vec![confirm]).into())
}

fn reset(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let server = server(invocation)?;
    ensure!(
        arguments(argument)? == [server.0],
        Refusal::unknown_button()
    );
    let store = invocation.store.clone();
    let done = Message::private(tr!(invocation.language, "moderate-reset-done"));
    Ok(Reply::Queued(Job::new(JobReply::Update, move |_| {
        store.clear_standings(server)?;
        Ok(done)
    })))
}
