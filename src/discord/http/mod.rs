//! Calls to Discord's API: timeouts, retries, rate limits, and whether it is up.

pub mod error;
mod health;
pub mod probe;
mod rate_limits;
pub mod rest;
pub mod retry_policy;
