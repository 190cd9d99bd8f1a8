//! `/board`

use super::Command;
use crate::matches::actions;

pub const COMMAND: Command = Command {
    name: "board",
    description: "Post your game in this channel again",
    example: "",
    options: &[],
    run: |invocation| invocation.show(actions::repost),
};
