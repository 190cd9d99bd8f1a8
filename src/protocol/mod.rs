//! What every layer speaks. Nothing here does any work.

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
