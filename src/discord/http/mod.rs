//! Calls to Discord's API: timeouts, retries, rate limits, and whether it is up.
//!
//! serenity builds the requests, but its rate limiter is not used. That sleeps inside a call until the limit
//! lifts, and the answer to an interaction has only 3 seconds.

pub mod error;
mod health;
pub mod probe;
mod rate_limits;
pub mod rest;
pub mod retry_policy;
