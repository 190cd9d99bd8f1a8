mod input;
mod refusal;
mod rules;
#[cfg(test)]
mod testing;
mod text;

pub use rules::clap::{Call, ClapRules, three_six_nine};
pub use rules::collatz::{Chase, Winner, collatz_chase};
pub use rules::fascinating::is_fascinating;
