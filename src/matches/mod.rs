//! One game between players, written once for every game: invitation, turns, clock, result, and its messages.
//!
//! - `state` is a match as stored, made of a `phase`, a `series`, a `clock` and a `delivery`.
//! - `actions` is what users do to a match, with `presses` and `rematch` for its buttons. `events` is
//!   everything else that happens to a match. Both run in a transaction, which is in `tx`.
//! - `interruption` and `dormancy` are what an outage and a restore do to a match.
//! - `calls` turns the next step of a match's delivery into a call to Discord, and `render` draws the
//!   message.

pub mod actions;
pub mod button;
pub mod calls;
pub mod clock;
pub mod delivery;
pub mod dormancy;
pub mod erasure;
pub mod events;
pub mod explanation;
pub mod interruption;
pub mod limits;
pub mod listing;
pub mod phase;
pub mod posted;
mod presses;
pub mod rematch;
pub mod render;
pub mod results;
mod series;
pub mod state;
pub mod tx;
