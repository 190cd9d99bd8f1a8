//! Verdicts for the positions below 2^20, from a backward search that never leaves that range.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::verdict::Verdict;
use crate::rules::choice::Pick;

const CAP: u32 = 1 << 20;
const UNSETTLED: u8 = u8::MAX;

/// For each odd number n, at index n / 2, how many moves its proof takes, or [`UNSETTLED`]. The table takes 512
/// kB, and is built when a game first needs it.
static MOVES_LEFT: LazyLock<Vec<u8>> = LazyLock::new(search_backward);

pub fn verdict(n: u128) -> Verdict {
    look_up(&MOVES_LEFT, n)
}

fn look_up(table: &[u8], n: u128) -> Verdict {
    match usize::try_from(n / 2)
        .ok()
        .and_then(|index| table.get(index))
    {
        None | Some(&UNSETTLED) => Verdict::Unknown,
        Some(&moves) if moves % 2 == 1 => Verdict::Wins(moves.into()),
        Some(&moves) => Verdict::Loses(moves.into()),
    }
}

/// Builds the table by searching backwards from 1. The search is breadth first, so that each position gets
/// the shortest proof that stays below [`CAP`].
fn search_backward() -> Vec<u8> {
    let mut table = vec![UNSETTLED; CAP as usize / 2];
    table[0] = 0;
    let mut queue = VecDeque::from([(1, 0u8)]);
    while let Some((reached, moves)) = queue.pop_front() {
        for n in predecessors(reached) {
            let opponent_wins_soon = |pick: Pick| {
                let next = pick.apply(n.into()).map(|next| look_up(&table, next));
                matches!(next, Some(Verdict::Wins(left)) if left <= moves.into())
            };
            let decided = moves % 2 == 0 || Pick::BOTH.into_iter().all(opponent_wins_soon);
            let entry = &mut table[n as usize / 2];
            if decided && *entry == UNSETTLED && moves + 1 < UNSETTLED {
                *entry = moves + 1;
                queue.push_back((n, moves + 1));
            }
        }
    }
    table
}

/// The numbers below the cap with a move to `reached`.
fn predecessors(reached: u32) -> impl Iterator<Item = u32> {
    let evens = std::iter::successors(Some(2 * reached), |even| Some(2 * even));
    let evens = evens
        .take_while(|&even| even < 3 * CAP)
        .filter(|even| even % 3 != 0);
    evens.map(|even| (even + 1) / 3).filter(|&n| n < CAP)
}
