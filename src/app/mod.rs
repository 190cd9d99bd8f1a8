//! The one way in for both front ends. It is synchronous, and is handed the time.

mod backlog;
mod due;
mod housekeeping;
mod requests;
mod state;

pub use backlog::Membership;
pub use due::BoardEdit;
pub use state::App;

#[cfg(test)]
mod tests;
