//! What Discord, the console and the tests all drive. It is synchronous, is handed the time, and makes no calls.
//!
//! | a front end | to |
//! | --- | --- |
//! | `handle` | commit a command or a press, and learn how to answer it |
//! | `expire` | run out a clock, once it knows that the player could have pressed |
//! | `next_call` | learn the next post, edit or delete |
//! | `report` | say how a call ended, or what else has happened |

mod backlog;
mod due;
mod housekeeping;
mod requests;
mod state;

pub use backlog::{Event, Membership};
pub use state::App;

#[cfg(test)]
mod tests;
