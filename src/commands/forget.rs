//! `/forget`

use anyhow::{Result, bail};

use super::command::{Command, CommandButton, Invocation};
use crate::matches::erasure;
use crate::protocol::message::{Message, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, JobReply, Resources};
use crate::store::Checkpoint;
use crate::text::{text, tr};

pub const COMMAND: Command = Command {
    buttons: &[CONFIRM],
    ..Command::new("forget", text!("forget-description"), "/forget", ask)
};

/// Its argument is the id of the user who asked.
const CONFIRM: CommandButton = CommandButton::new("forget", erase);

fn ask(
    &mut Invocation {
        request, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    let confirm = CONFIRM.with(
        request.user.0,
        tr!(language, "forget-button"),
        Style::Danger,
    );
    Ok(Message {
        buttons: vec![vec![confirm]],
        ..Message::private(tr!(language, "forget-question"))
    }
    .into())
}

fn erase(invocation: &mut Invocation, asker: &str) -> Result<Handled> {
    if asker != invocation.request.user.0.to_string() {
        bail!(Refusal::unknown_button());
    }
    let user = invocation.request.user;
    let language = invocation.language;
    let store = invocation.store.clone();
    let mut random = invocation.random.fork();
    Ok(Handled::Queued(Job::new(
        JobReply::Update,
        move |Resources { now, .. }| {
            erasure::forget(&store, user, now, &mut random)?;
            // The write-ahead log still holds the old rows.
            let text = match store.checkpoint()? {
                Checkpoint::Complete => tr!(language, "forget-done"),
                Checkpoint::HeldUp => tr!(language, "forget-nearly-done"),
            };
            Ok(Message::private(text))
        },
    )))
}
