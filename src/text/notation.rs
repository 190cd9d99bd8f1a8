//! How the library's public types are printed. The output of a batch uses the same notation, so it is never
//! translated.

use std::fmt;

use crate::rules::clap::Call;
use crate::rules::collatz::{Chase, Winner};

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Call::Say(n) => n.fmt(f),
            Call::Clap(claps) => f.pad(&vec!["clap"; claps].join("-")),
        }
    }
}

impl Winner {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Winner::Alice => "Alice",
            Winner::Bob => "Bob",
        }
    }
}

impl fmt::Display for Chase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.winner.name(), self.moves)
    }
}
