//! One game between players, written once for every game: invitation, turns, clock, result, and its messages.
//!
//! - `state` is a match as stored, made of a `phase`, a `series`, a `clock` and a `delivery`.
//! - `actions` is what users do to one, with `presses` and `rematch` for its buttons. `events` is all
//!   else that happens to one. Both run in a `tx`.
//! - `calls` turns what its delivery still owes into the next call, and `render` draws it.

pub mod actions;
pub mod button;
pub mod calls;
pub mod clock;
pub mod delivery;
pub mod erasure;
pub mod events;
pub mod explanation;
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
