//! Keeps each shard's serenity client connected, and tracks the time up to which the shard's presses have
//! arrived.

mod client;
mod gate;
pub mod health;
pub(super) mod heartbeats;
mod raw_handler;
mod rescue;
pub mod sessions;
pub mod watchdog;
