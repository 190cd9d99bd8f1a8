//! The core of the bot, which the Discord front end, the console and the tests all drive. It is synchronous,
//! is handed the time, and makes no calls to Discord itself.
//!
//! | a front end calls | in order to |
//! | --- | --- |
//! | `handle` | commit a command or a press, and learn how to answer it |
//! | `expire` | run out a clock, once the front end knows that the player could have pressed |
//! | `next_call` | learn the next post, edit or delete |
//! | `report` | say how a call ended, or what else has happened |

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
