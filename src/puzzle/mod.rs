//! The endless puzzles of `/puzzle`: three lessons, and then positions of cards at the player's own level.
//! Each is played as an [`Exercise`](crate::games::chase::exercise::Exercise).

pub mod finder;
pub mod lessons;
pub mod level;
mod sieve;
