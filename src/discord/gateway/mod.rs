//! Keeps each shard's serenity client connected, and knows up to when its presses have come in.

mod client;
mod gate;
pub mod health;
mod heartbeats;
mod raw_handler;
mod rescue;
pub mod sessions;
pub mod watchdog;
