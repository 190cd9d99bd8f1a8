//! `/forget`

use anyhow::{Result, bail};

use super::command::{Command, CommandButton, Invocation};
use super::reply::Reply;
use crate::matches::erasure;
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Message, Style};
use crate::protocol::refusal::Refusal;
use crate::text::{text, tr};

pub const COMMAND: Command = Command {
    buttons: &[CONFIRM],
    ..Command::new("forget", text!("forget-description"), "/forget", ask)
};

/// Confirms the erasure. The argument is the id of the user who ran `/forget`, and only that user may press
/// it.
const CONFIRM: CommandButton = CommandButton::new("forget", erase);

fn ask(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    let label = tr!(language, "forget-button");
    let confirm = CONFIRM.with(invocation.request.user.0, label, Style::Danger);
    let question = Message::private(tr!(language, "forget-question"));
    Ok(question.with_buttons(vec![confirm]).into())
}

fn erase(invocation: &mut Invocation, asker: &str) -> Result<Reply> {
    if asker != invocation.request.user.0.to_string() {
        bail!(Refusal::unknown_button());
    }
    let user = invocation.request.user;
    let language = invocation.language;
    let store = invocation.store.clone();
    let mut random = invocation.random.fork();
    let job = Job::new(JobReply::Update, move |resources| {
        erasure::forget(&store, user, resources.now, &mut random)?;
        Ok(Message::private(tr!(language, "forget-done")))
    });
    Ok(Reply::Queued(job))
}
