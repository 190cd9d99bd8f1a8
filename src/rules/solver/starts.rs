//! The starts that make a good Choice Chase: a perfect game from them is neither short nor very long, and
//! [`rule_of_thumb`] does not win it.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::table;
use super::verdict::Verdict;
use crate::rules::choice::rule_of_thumb;

const LENGTH: RangeInclusive<u16> = 7..=21;

static STARTS: LazyLock<[Vec<u32>; 2]> = LazyLock::new(|| {
    let mut lost = Vec::new();
    let mut won = Vec::new();
    for start in (3..10_000).step_by(2) {
        let (list, moves) = match table::verdict(start.into()) {
            Verdict::Wins(moves) => (&mut won, moves),
            Verdict::Loses(moves) => (&mut lost, moves),
            Verdict::Draw | Verdict::Unknown => continue,
        };
        let first_player_wins = moves % 2 == 1;
        if LENGTH.contains(&moves) && rule_of_thumb_fails(start.into(), first_player_wins) {
            list.push(start);
        }
    }
    [lost, won]
});

/// Returns the good starts below 10,000 from which the first player can force a win, or, if
/// `first_player_wins` is false, those from which the second player can.
pub fn interesting_starts(first_player_wins: bool) -> &'static [u32] {
    &STARTS[usize::from(first_player_wins)]
}

/// Whether the side that can force a win from `start` fails to win when both sides follow [`rule_of_thumb`].
/// From each start that is picked this way, the rule also fails against the best defence.
fn rule_of_thumb_fails(start: u128, first_player_wins: bool) -> bool {
    let line = std::iter::successors(Some(start), |&n| rule_of_thumb(n).apply(n));
    let moves = line.take(100).position(|n| n == 1);
    moves.is_none_or(|moves| (moves % 2 == 1) != first_player_wins)
}
