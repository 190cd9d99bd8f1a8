//! The life of a match, written once for every game: invitation, turns, clock, result and rematch.
//!
//! - `state` is a match as stored. `presses` and `lifecycle` take it from phase to phase.
//! - `clock` and `delivery` are two small state machines, which `timing` keeps in step.
//! - `actions`, for users, and `unattended`, for the timer, run those steps in a `tx`.
//! - `render` turns the stored state into a message.

pub mod actions;
pub mod board_update;
pub mod button;
pub mod clock;
pub mod delivery;
pub mod erasure;
mod explanation;
mod lifecycle;
mod limits;
mod listing;
pub mod location;
mod pressed_copy;
mod presses;
pub mod receipt;
pub mod reminder;
mod render;
pub mod results;
pub mod state;
mod timing;
pub mod tx;
pub mod unattended;
