//! `/forget`

use anyhow::Result;

use super::{Call, Command};
use crate::ids::UserId;
use crate::reply::{Button, Reply, Style};
use crate::response::Answer;

pub const COMMAND: Command =
    Command { name: "forget", about: "Erase all that Hailstone stores about you", example: "", options: &[], run };

fn run(call: &mut Call) -> Result<Answer> {
    let question = "**Erase your data?** This deletes your results, ratings and best counts in every server, \
                    and resigns any game that you're playing. It can't be undone.\n\
                    To keep your data, just dismiss this message.";
    let confirm = Button { id: button_id(call.request.user), label: "Delete my data".into(), style: Style::Danger };
    Ok(Reply { buttons: vec![vec![confirm]], ..Reply::private(question) }.into())
}

pub fn button_id(user: UserId) -> String {
    format!("forget:{}", user.0)
}

pub fn done() -> Reply {
    Reply::private("Done. Hailstone stores nothing about you now.")
}
