//! The starts that make a good game: neither short nor endless, and not won by rote.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Analysis, Verdict};
use crate::rules::choice::rule_of_thumb;

const LENGTH: RangeInclusive<u16> = 7..=21;

static STARTS: LazyLock<[Vec<u32>; 2]> = LazyLock::new(|| {
    let table_alone = Analysis::default();
    let (mut lost, mut won) = (Vec::new(), Vec::new());
    for start in (3..10_000).step_by(2) {
        let (list, moves) = match table_alone.verdict(start.into()) {
            Verdict::Wins(moves) => (&mut won, moves),
            Verdict::Loses(moves) => (&mut lost, moves),
            Verdict::Unknown => continue,
        };
        if LENGTH.contains(&moves) && rule_of_thumb_fails(&table_alone, start.into()) {
            list.push(start);
        }
    }
    [lost, won]
});

/// The starts below 10,000 that the first player should win, or should lose.
pub fn interesting_starts(first_player_wins: bool) -> &'static [u32] {
    &STARTS[usize::from(first_player_wins)]
}

/// Whether the side that should win loses that win by following the rule of thumb against the
/// best defence.
fn rule_of_thumb_fails(analysis: &Analysis, start: u128) -> bool {
    let mut n = start;
    // The bound ends a line in which the rule keeps the win in hand but goes round in circles.
    for _ in 0..100 {
        let pick = match analysis.verdict(n) {
            Verdict::Wins(_) if matches!(analysis.after(n, rule_of_thumb(n)), Verdict::Wins(_)) => {
                return true;
            }
            Verdict::Wins(_) => rule_of_thumb(n),
            Verdict::Loses(0) | Verdict::Unknown => return false,
            Verdict::Loses(_) => analysis.best_move(n),
        };
        n = pick.apply(n).unwrap_or(1);
    }
    true
}
