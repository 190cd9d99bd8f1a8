//! Judges lines of play in a Choice Chase, for the game's review.
//!
//! Two methods are combined. The solver proves wins of any length, but does not know the rules for a draw, so
//! its proof counts only if the proof runs into no draw. A search of the next few moves, which does follow
//! those rules, finds any other short win.

use std::collections::HashSet;

use super::rules::{Choice, MAX_MOVES};
use crate::games::chase::judge::Judge;
use crate::games::chase::review::Review;
use crate::games::game::{BoardView, Seat};
use crate::protocol::player::Player;
use crate::rules::choice::{Pick, smaller, wins_at_once};
use crate::rules::search::{Search, Searchable};
use crate::rules::solver::{Analysis, Verdict};
use crate::rules::step::Step;
use crate::text::Language;

/// The solver is run only on numbers below this limit. A game that climbs to huge numbers would otherwise cost
/// milliseconds for every move.
const QUICK_TO_SOLVE: u128 = 10_000_000;
/// How many moves of both sides the search looks ahead.
const HORIZON: u16 = 26;
/// How many moves ahead a draw by repetition is looked for.
const DRAW_HORIZON: u16 = 2;

struct ChoiceJudge {
    game: Choice,
    /// The solver's searches that reached a verdict on the number that they began from. They are kept because
    /// a fresh search at each move could find a different proof each time, and so go round in circles. The
    /// first entry is an empty search, which knows only the solver's table.
    proofs: Vec<Analysis>,
    /// The numbers on which the solver reached no verdict, so that it is not run on them again.
    unsettled: HashSet<u128>,
    search: Search<ChoicePosition>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ChoicePosition {
    number: u128,
    is_first_players: bool,
}

impl Choice {
    /// Reviews the finished game. Returns `None` if the game is still running.
    pub fn review(&self) -> Option<Review> {
        let judge = ChoiceJudge {
            game: self.clone(),
            proofs: vec![Analysis::default()],
            unsettled: HashSet::new(),
            search: Search::default(),
        };
        let steps = self.picks.iter().map(|pick| pick.step()).collect();
        Some(Review::of(Box::new(judge), steps, self.ending()?))
    }
}

impl ChoiceJudge {
    /// Whether one of the kept proofs has a verdict for `n`. The rules for a draw are ignored.
    fn is_proved(&self, n: u128) -> bool {
        self.proofs
            .iter()
            .any(|proof| proof.verdict(n) != Verdict::Unknown)
    }

    /// Runs the solver on the number that `steps` lead to and keeps the result, unless that number is too
    /// large, or has already been proved or tried.
    fn solve(&mut self, steps: &[Step]) {
        let n = self.game.with_steps(steps).number();
        if n >= QUICK_TO_SOLVE || self.unsettled.contains(&n) || self.is_proved(n) {
            return;
        }
        let analysis = Analysis::of(n);
        if analysis.verdict(n) != Verdict::Unknown {
            self.proofs.push(analysis);
        } else {
            self.unsettled.insert(n);
        }
    }

    /// Returns the verdict for the player to move after `steps`, without running the solver again. The
    /// verdict comes from the search of the next few moves, or else from the shortest kept proof that runs
    /// into no draw.
    fn known_verdict(&mut self, steps: &[Step]) -> Verdict {
        let line = self.game.with_steps(steps);
        let path = line.path();
        let mut earlier = history(&path);
        let Some(position) = earlier.pop() else {
            return Verdict::Unknown;
        };
        let moves_left = MAX_MOVES.saturating_sub(steps.len()) as u16;
        let short = self.search.verdict(&earlier, position, moves_left, HORIZON);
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

    /// Returns the verdict for the player to move after `steps`. Neither method can prove a draw by
    /// repetition, so while the game is going round in circles, the next `depth` moves are tried one by one.
    fn verdict_or_draw(&mut self, steps: &[Step], depth: u16) -> Verdict {
        self.solve(steps);
        let verdict = self.known_verdict(steps);
        let is_repeating = self.game.with_steps(steps).times_seen() > 1;
        if verdict != Verdict::Unknown || !is_repeating || depth == 0 {
            return verdict;
        }
        let after = |pick: Pick| self.verdict_or_draw(&[steps, &[pick.step()]].concat(), depth - 1);
        Verdict::before(Pick::BOTH.map(after))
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
        self.verdict_or_draw(steps, DRAW_HORIZON)
    }

    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView {
        self.game.with_steps(steps).view(players, language)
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
            _ => Pick::BOTH.to_vec(),
        };
        for next in picks.into_iter().filter_map(|pick| pick.apply(n)) {
            pending.push((next, seat.opponent()));
        }
    }
    earlier.len() + usize::from(length) <= MAX_MOVES
}
