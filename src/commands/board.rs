//! `/board`

use super::Command;
use crate::games::referee;

pub const COMMAND: Command = Command {
    name: "board",
    about: "Post your game in this channel again",
    example: "",
    options: &[],
    run: |call| call.show(referee::repost),
};
