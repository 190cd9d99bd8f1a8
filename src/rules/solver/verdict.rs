//! What is known about a position.

/// Whether the player to move wins or loses under best play. The number in [`Self::Wins`] and [`Self::Loses`] is the length
/// of the proof, counting the moves of both sides: best play takes no longer than that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins(u16),
    Loses(u16),
    /// Neither player can force a win.
    Draw,
    Unknown,
}

impl Verdict {
    /// The length of the proof, if there is one.
    pub fn length(self) -> Option<u16> {
        match self {
            Verdict::Wins(moves) | Verdict::Loses(moves) => Some(moves),
            Verdict::Draw | Verdict::Unknown => None,
        }
    }

    /// How many of the proof's moves are the winner's own. 0 if there is no proof.
    pub fn winners_moves(self) -> usize {
        usize::from(self.length().unwrap_or(0)).div_ceil(2)
    }

    /// Ranks a move that leaves the opponent with this verdict. The lowest rank is the best: the quickest win,
    /// then a move that is not known to lose, then the slowest loss.
    pub fn rank_of_move(self) -> (u8, i32) {
        match self {
            Verdict::Loses(moves) => (0, i32::from(moves)),
            Verdict::Draw | Verdict::Unknown => (1, 0),
            Verdict::Wins(moves) => (2, -i32::from(moves)),
        }
    }

    /// Returns the verdict of a position whose two moves lead to positions with the verdicts `next`.
    pub fn before(next: [Verdict; 2]) -> Verdict {
        use Verdict::{Draw, Loses, Unknown, Wins};
        match next {
            [Loses(a), Loses(b)] => Wins(a.min(b) + 1),
            [Loses(moves), _] | [_, Loses(moves)] => Wins(moves + 1),
            [Wins(a), Wins(b)] => Loses(a.max(b) + 1),
            [Unknown, _] | [_, Unknown] => Unknown,
            _ => Draw,
        }
    }
}
