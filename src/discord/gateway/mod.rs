//! Keeps each shard's serenity client connected, and knows up to when its presses have come in.

mod client;
pub mod health;
mod heartbeats;
mod raw_handler;
pub mod sessions;
pub mod watchdog;
