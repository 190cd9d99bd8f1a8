//! What is known about a position.

/// The fate of the player to move. A count is the length of the proof, in moves of both sides:
/// best play takes no longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins(u16),
    Loses(u16),
    Unknown,
}

impl Verdict {
    /// The verdict of a position whose two moves lead to these.
    pub(super) fn before(next: [Verdict; 2]) -> Verdict {
        use Verdict::{Loses, Unknown, Wins};
        match next {
            [Loses(a), Loses(b)] => Wins(a.min(b) + 1),
            [Loses(moves), _] | [_, Loses(moves)] => Wins(moves + 1),
            [Wins(a), Wins(b)] => Loses(a.max(b) + 1),
            _ => Unknown,
        }
    }
}
