//! The one way in for both front ends. It is synchronous, and is handed the time.

mod backlog;
mod housekeeping;
mod requests;
mod state;
mod timer;

pub use backlog::Membership;
pub use state::App;
pub use timer::BoardEdit;

#[cfg(test)]
mod tests;
