//! Matches: invitation, turns, clock, result and rematch, written once for every game.
//!
//! `state` is a match as stored, and `lifecycle` its moves from phase to phase. `referee` and
//! `timer` run those in transactions. Each game is a file of rules and a file of board, listed
//! in `catalog`.

pub mod button;
pub mod catalog;
pub mod chase;
mod draw;
pub mod game;
pub mod ledger;
mod lifecycle;
pub mod referee;
pub mod results;
pub mod screen;
pub mod state;
pub mod timer;

mod choice {
    mod board;
    mod rules;
    pub use {board::describe, rules::Choice};
}

pub mod clap {
    mod board;
    mod rules;
    #[cfg(test)]
    pub use rules::Exit;
    pub use {board::describe, board::rule, rules::Count};
}

mod classic {
    mod board;
    mod rules;
    pub use {board::describe, rules::Classic};
}
