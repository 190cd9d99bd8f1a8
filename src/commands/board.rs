//! `/board`

use super::command::Command;
use crate::matches::actions;
use crate::text::text;

pub const COMMAND: Command =
    Command::new("board", text!("board-description"), "/board", |invocation| invocation.show_board(actions::repost));
