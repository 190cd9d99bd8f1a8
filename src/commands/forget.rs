//! `/forget`

use anyhow::Result;

use super::{Command, Invocation};
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Message, Style};
use crate::protocol::response::Handled;

pub const COMMAND: Command = Command {
    name: "forget",
    description: "Erase all that Hailstone stores about you",
    example: "",
    options: &[],
    run,
};

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let question = "**Erase your data?** This deletes your results, ratings and best counts in every server, \
                    and resigns any game that you're playing. It can't be undone.\n\
                    To keep your data, just dismiss this message.";
    let confirm =
        Button { id: button_id(invocation.request.user), label: "Delete my data".into(), style: Style::Danger };
    Ok(Message { buttons: vec![vec![confirm]], ..Message::private(question) }.into())
}

pub fn button_id(user: UserId) -> String {
    format!("forget:{}", user.0)
}

pub fn done() -> Message {
    Message::private("Done. Hailstone stores nothing about you now.")
}
