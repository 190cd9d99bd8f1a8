//! The core of the bot, which the Discord front end, the console and the tests all drive. See [`App`].

mod backlog;
mod due;
mod housekeeping;
mod requests;
mod restoring;
mod state;

pub use backlog::{Event, Membership};
pub use restoring::prepare_backup;
pub use state::App;

#[cfg(test)]
mod tests;
