//! What every layer speaks. Nothing here does any work.

pub mod address;
pub mod ids;
pub mod message;
pub mod outage;
pub mod player;
pub mod refusal;
pub mod request;
pub mod response;
pub mod score;
pub mod time;
