//! The commands with which an operator looks after the bot, and the signals that stop it.

pub mod backup;
mod drafts;
pub mod restore;
pub mod signals;
pub mod status;
