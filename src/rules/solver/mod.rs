//! Who wins the 3n±1 game from a position, and how.
//!
//! A table settles most small positions. From any other, a search expands the smallest
//! unsettled position first, until it has a proof or its budget is spent.

mod starts;
mod table;
mod verdict;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

pub use starts::interesting_starts;
pub use verdict::Verdict;

use super::choice::Pick;

/// The most positions that one search may expand. This bounds both its time and its memory.
const BUDGET: usize = 6000;

/// The verdicts that one search has proved. If the search settles its root, the proof covers every reply to
/// the winner's best moves, and each of those moves shortens the proof.
#[derive(Default)]
pub struct Analysis {
    nodes: HashMap<u128, Node>,
}

struct Node {
    verdict: Verdict,
    parents: Vec<u128>,
    /// Whether the position is queued to be expanded, or has been. It is false while the position is set
    /// aside because no unsettled position depends on it.
    in_search: bool,
}

impl Analysis {
    pub fn of(root: u128) -> Self {
        Self::within(root, BUDGET)
    }

    fn within(root: u128, mut budget: usize) -> Self {
        let mut analysis = Self::default();
        let mut frontier = BinaryHeap::from([Reverse(root)]);
        analysis.node(root).in_search = true;
        while budget > 0 && !analysis.is_settled(root) {
            let Some(Reverse(n)) = frontier.pop() else {
                break;
            };
            if n != root && !analysis.is_needed(n) {
                analysis.node(n).in_search = false;
                continue;
            }
            budget -= 1;
            for next in Pick::BOTH.into_iter().filter_map(|pick| pick.apply(n)) {
                if analysis.is_settled(next) {
                    continue;
                }
                let node = analysis.node(next);
                node.parents.push(n);
                if !node.in_search {
                    node.in_search = true;
                    frontier.push(Reverse(next));
                }
            }
            analysis.settle_from(n);
        }
        analysis
    }

    pub fn verdict(&self, n: u128) -> Verdict {
        match table::verdict(n) {
            Verdict::Unknown => self
                .nodes
                .get(&n)
                .map_or(Verdict::Unknown, |node| node.verdict),
            known => known,
        }
    }

    /// Returns the verdict for the opponent after the move `pick` from `n`.
    pub fn after(&self, n: u128, pick: Pick) -> Verdict {
        pick.apply(n)
            .map_or(Verdict::Unknown, |next| self.verdict(next))
    }

    /// Returns the best move from `n`. Of two equal moves, the one to the smaller number is taken.
    pub fn best_move(&self, n: u128) -> Pick {
        let rank = |pick| self.after(n, pick).rank_of_move();
        let smaller = super::choice::smaller(n);
        if rank(smaller.other()) < rank(smaller) {
            smaller.other()
        } else {
            smaller
        }
    }

    fn node(&mut self, n: u128) -> &mut Node {
        let unseen = Node {
            verdict: Verdict::Unknown,
            parents: Vec::new(),
            in_search: false,
        };
        self.nodes.entry(n).or_insert(unseen)
    }

    fn is_settled(&self, n: u128) -> bool {
        self.verdict(n) != Verdict::Unknown
    }

    fn is_needed(&self, n: u128) -> bool {
        let parents = self.nodes.get(&n).map_or(&[][..], |node| &node.parents);
        parents.iter().any(|&parent| !self.is_settled(parent))
    }

    /// Settles `n` if its moves decide it, and then whatever that decides in turn.
    fn settle_from(&mut self, n: u128) {
        let mut pending = vec![n];
        while let Some(n) = pending.pop() {
            let verdict = Verdict::before(Pick::BOTH.map(|pick| self.after(n, pick)));
            if verdict != Verdict::Unknown && !self.is_settled(n) {
                let node = self.node(n);
                node.verdict = verdict;
                pending.append(&mut node.parents);
            }
        }
    }
}

#[cfg(test)]
mod tests;
