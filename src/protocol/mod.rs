//! The types that all layers share, such as requests, messages, calls and ids. Nothing here uses the network
//! or the database.

pub mod call;
pub mod ids;
pub mod job;
pub mod message;
pub mod outage;
pub mod player;
pub mod refusal;
pub mod repeat;
pub mod request;
pub mod score;
pub mod time;
