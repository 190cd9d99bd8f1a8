//! The gateway, on which presses arrive.
//!
//! serenity's own client is not used. It cannot be told to back off or to spare the day's sessions,
//! it hides which heartbeat an ack is for, and it can stop or spin without a word.

mod close;
mod connection;
mod heartbeat;
mod sessions;
mod shard;

pub use sessions::Sessions;
pub use shard::run;
