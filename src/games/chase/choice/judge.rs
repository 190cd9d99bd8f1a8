//! Judges the lines of a Choice Chase, for its review.
//!
//! The solver proves wins of any length, but knows nothing of draws, so its proof counts only if it escapes
//! them. A search of the next few moves, which heeds the draws, finds any other short win.

use std::collections::HashSet;

use super::rules::{Choice, MAX_MOVES};
use crate::games::chase::judge::Judge;
use crate::games::chase::review::Review;
use crate::games::game::{BoardView, Render, Seat};
use crate::protocol::player::Player;
use crate::rules::choice::{Pick, smaller, wins_at_once};
use crate::rules::search::{Search, Searchable};
use crate::rules::solver::{Analysis, Verdict};
use crate::rules::step::Step;
use crate::text::Language;

/// A quick verdict sets the solver to work only on a number below this. A game that climbs to huge numbers
/// would otherwise spend milliseconds on every move.
const QUICK_TO_SOLVE: u128 = 10_000_000;

struct ChoiceJudge {
    game: Choice,
    /// The solver's searches that have proved the number that they began from. They are kept, because a fresh search at each move could
    /// find another proof each time, and go round in circles. The first is the solver's table alone.
    proofs: Vec<Analysis>,
    /// The numbers that a search has failed to settle.
    unsettled: HashSet<u128>,
    search: Search<ChoicePosition>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ChoicePosition {
    number: u128,
    is_first_players: bool,
}

impl Choice {
    /// `None` while the game goes on, and if it is void.
    pub fn review(&self) -> Option<Review> {
        let judge = ChoiceJudge {
            game: self.clone(),
            proofs: vec![Analysis::default()],
            unsettled: HashSet::new(),
            search: Search::new(),
        };
        let steps = self.picks.iter().map(|pick| pick.step()).collect();
        Review::of(Box::new(judge), steps, self.ending()?)
    }
}

impl ChoiceJudge {
    /// Whether the solver has a proof for `n`, draws aside.
    fn is_proved(&self, n: u128) -> bool {
        self.proofs
            .iter()
            .any(|proof| proof.verdict(n) != Verdict::Unknown)
    }

    /// Lets the solver try the number after `steps`, unless it has already.
    fn solve(&mut self, steps: &[Step]) {
        let n = self.game.with_steps(steps).number();
        if self.unsettled.contains(&n) || self.is_proved(n) {
            return;
        }
        let analysis = Analysis::of(n);
        if analysis.verdict(n) != Verdict::Unknown {
            self.proofs.push(analysis);
        } else {
            self.unsettled.insert(n);
        }
    }

    /// The shortest proof that is at hand, with no new search of the solver's.
    fn known_verdict(&mut self, steps: &[Step]) -> Verdict {
        let line = self.game.with_steps(steps);
        let path = line.path();
        if line.ending().is_some() {
            return self.search.verdict(&history(&path), 0);
        }
        let moves_left = (MAX_MOVES - steps.len()) as u16;
        let short = self.search.verdict(&history(&path), moves_left);
        if short != Verdict::Unknown {
            return short;
        }
        let sound = self
            .proofs
            .iter()
            .filter(|proof| escapes_a_draw(proof, &path));
        let verdicts = sound.map(|proof| proof.verdict(line.number()));
        let shortest = verdicts.min_by_key(|verdict| verdict.length());
        shortest.unwrap_or(Verdict::Unknown)
    }
}

impl Judge for ChoiceJudge {
    fn start(&self) -> u128 {
        self.game.with_steps(&[]).number()
    }

    fn options(&self, steps: &[Step]) -> Vec<Step> {
        if self.game.with_steps(steps).ending().is_some() {
            return Vec::new();
        }
        Pick::BOTH.map(Pick::step).into()
    }

    fn verdict(&mut self, steps: &[Step]) -> Verdict {
        self.solve(steps);
        self.known_verdict(steps)
    }

    fn quick_verdict(&mut self, steps: &[Step]) -> Verdict {
        if self.game.with_steps(steps).number() < QUICK_TO_SOLVE {
            self.solve(steps);
        }
        self.known_verdict(steps)
    }

    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView {
        self.game.with_steps(steps).running(players, language)
    }
}

fn history(path: &[u128]) -> Vec<ChoicePosition> {
    let turn = |(place, &number): (usize, &u128)| ChoicePosition {
        number,
        is_first_players: Seat::making(place) == Seat(0),
    };
    path.iter().enumerate().map(turn).collect()
}

impl Searchable for ChoicePosition {
    fn is_at_one(self) -> bool {
        self.number == 1
    }

    fn wins_at_once(self) -> bool {
        wins_at_once(self.number)
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let first = smaller(self.number);
        [first, first.other()].into_iter().filter_map(move |pick| {
            Some(ChoicePosition {
                number: pick.apply(self.number)?,
                is_first_players: !self.is_first_players,
            })
        })
    }
}

/// Whether `analysis` has a proof for the last number of `path` that ends within the move limit, and that on
/// every line of defence avoids the positions that have come up twice.
fn escapes_a_draw(analysis: &Analysis, path: &[u128]) -> bool {
    let Some((&root, earlier)) = path.split_last() else {
        return false;
    };
    let Some(length) = analysis.verdict(root).length() else {
        return false;
    };
    let mut pending = vec![(root, Seat::making(earlier.len()))];
    let mut visited = HashSet::new();
    while let Some((n, seat)) = pending.pop() {
        let on_this_seats_turns = earlier.iter().skip(seat.0).step_by(2);
        let times_seen = on_this_seats_turns.filter(|&&seen| seen == n).count();
        if times_seen >= 2 {
            return false;
        }
        if n == 1 || visited.contains(&n) {
            continue;
        }
        visited.insert(n);
        let picks = match analysis.verdict(n) {
            Verdict::Wins(_) => vec![analysis.best_move(n)],
            Verdict::Loses(_) | Verdict::Unknown => Pick::BOTH.to_vec(),
        };
        for next in picks.into_iter().filter_map(|pick| pick.apply(n)) {
            pending.push((next, seat.opponent()));
        }
    }
    earlier.len() + usize::from(length) <= MAX_MOVES
}
