//! Which deals make a good game between people: those that are a draw with best play, so that every loss is
//! somebody's move. Most such deals are dull, so simulated players try them all, and the sharpest are kept.

use fastrand::Rng;
use rayon::prelude::*;

use super::lists::all_deals;
use super::players::{Strategy, first_players_score};
use crate::rules::cards::{Deal, STARTS, Solver};
use crate::rules::solver::Verdict;

const RANKED_DEALS: usize = 1500;
const CASUAL_DEALS_PER_START: usize = 30;
/// The stages of the trial. In each, so many of the best deals so far are played for so many more rounds.
const STAGES: [(usize, u32); 3] = [(usize::MAX, 6), (12_000, 20), (4000, 80)];

/// How one deal has done so far.
struct Trial {
    deal: Deal,
    rounds: u32,
    /// The sum of `dullness` over the rounds.
    total: f64,
    random: Rng,
}

/// Whether `deal` is a draw with best play, and the first player has at least two moves that hold the draw.
pub fn is_level(deal: Deal) -> bool {
    let solver = &mut Solver::default();
    let start = deal.position();
    if solver.verdict(&[], start) != Verdict::Draw {
        return false;
    }
    let holding = start
        .moves()
        .filter(|open| solver.verdict(&[start], open.next) == Verdict::Draw);
    holding.count() >= 2
}

/// Plays one round of games on `deal`, and returns how badly it did. Draws count against it at every strength
/// of play, and so does the first player's edge between newcomers. A win for the deeper thinker counts for it.
/// Chosen on any one of these alone, the deals do badly on the others. The weights were found by trial.
fn dullness(deal: Deal, random: &mut Rng) -> f64 {
    let newcomer = Strategy::Newcomer;
    let thinker = Strategy::LookAhead(6);
    let expert = Strategy::LookAhead(8);
    let mut score = |first, second| first_players_score(deal, [first, second], random);
    let draws = |score: f64| f64::from(score == 0.5);

    let between_newcomers = score(newcomer, newcomer);
    let strong_draws = draws(score(thinker, thinker)) + draws(score(expert, expert));
    let thinkers_lead = score(thinker, newcomer) - score(newcomer, thinker);
    draws(between_newcomers) + between_newcomers + 0.5 * strong_draws - 1.5 * thinkers_lead
}

impl Trial {
    fn play(&mut self, rounds: u32) {
        for _ in 0..rounds {
            self.total += dullness(self.deal, &mut self.random);
        }
        self.rounds += rounds;
    }

    fn mean(&self) -> f64 {
        self.total / f64::from(self.rounds)
    }
}

/// Returns the deals for a random start, which are the sharpest of all, and then those for a chosen start,
/// which are the sharpest of the rest with each start.
pub fn level_deals() -> [Vec<Deal>; 2] {
    let level: Vec<Deal> = all_deals()
        .into_par_iter()
        .filter(|&deal| is_level(deal))
        .collect();
    let mut random = Rng::with_seed(27);
    let new_trial = |deal| Trial {
        deal,
        rounds: 0,
        total: 0.0,
        random: random.fork(),
    };
    let mut trials: Vec<Trial> = level.into_iter().map(new_trial).collect();
    for (count, rounds) in STAGES {
        let count = count.min(trials.len());
        let best = &mut trials[..count];
        best.par_iter_mut().for_each(|trial| trial.play(rounds));
        best.sort_by(|one, other| one.mean().total_cmp(&other.mean()));
    }

    let mut ranked: Vec<Deal> = trials.iter().map(|trial| trial.deal).collect();
    let rest = ranked.split_off(RANKED_DEALS);
    ranked.sort_by_key(|deal| deal.start);
    let mut casual = Vec::new();
    for start in STARTS {
        let with_start = rest.iter().filter(|deal| deal.start == start);
        casual.extend(with_start.take(CASUAL_DEALS_PER_START));
    }
    [ranked, casual]
}
