//! The life of a match, written once for every game: invitation, turns, clock, result and rematch.
//!
//! `state` is a match as stored, and `lifecycle` takes it from phase to phase. `actions` and `unattended`
//! run those steps in transactions, and `render` turns the stored state into a message.

pub mod actions;
pub mod button;
pub mod clock;
pub mod delivery;
pub mod erasure;
mod lifecycle;
mod limits;
mod listing;
pub mod location;
pub mod receipt;
pub mod render;
pub mod results;
pub mod state;
mod timing;
pub mod tx;
pub mod unattended;
