//! Finds a puzzle by trying random positions, of which one in a few hundred will do.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::daily::calendar;
use crate::games::chase::cards::dealing::any_deal;
use crate::games::chase::cards::{CardsJudge, Habit};
use crate::games::chase::judge::Judge;
use crate::games::game::Seat;
use crate::rules::cards::{CardSet, Deal, Hand, STARTS, Solver};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

/// The lengths that a puzzle can have, in the player's own moves.
pub const LENGTHS: RangeInclusive<u16> = 2..=7;
/// The largest number on a winning line. Any card takes it to less than 1,000, before the halving.
const MAX_NUMBER: u128 = 330;
/// A win of fewer moves than this is too short to rule the habits out.
const NO_HABITS_FROM: u16 = 3;

/// Finds a position in which exactly one first move wins in `moves` of the player's own. `moves` must be one of
/// `LENGTHS`.
pub fn find(moves: u16, random: &mut Rng) -> Deal {
    loop {
        let deal = random_position(random);
        if is_puzzle(deal, moves) {
            return deal;
        }
    }
}

/// Returns the length of the first player's win from `deal`, which has come from a button's id and so may be
/// forged. Returns `None` if `find` could not have made it, so that no board solves a daily puzzle or a game
/// on demand.
pub fn length_of(deal: Deal) -> Option<u16> {
    let is_a_hand = |cards: CardSet| CardSet::all_triples().any(|triple| triple == cards);
    let is_well_formed = STARTS.contains(&deal.start)
        && deal.start % 2 == 1
        && deal.hands.into_iter().all(is_a_hand)
        && deal.position().mover.held.count() > 1
        && deal.position().waiter.held.count() > 0;
    if !is_well_formed || calendar::has(deal) {
        return None;
    }
    let longest = 2 * LENGTHS.end() - 1;
    match Solver::default().look_ahead(deal.position(), longest) {
        Verdict::Wins(both_sides) => Some(both_sides.div_ceil(2)),
        _ => None,
    }
}

/// Deals a game, and lays aside up to two cards of each player, as if each had made that many moves.
fn random_position(random: &mut Rng) -> Deal {
    let start = random.u64(STARTS) | 1;
    let mut deal = any_deal(start, random);
    let played = random.usize(0..=2);
    deal.spent = deal.hands.map(|three| {
        let hand = Hand::new(three, CardSet::default());
        CardSet::of(random.choose_multiple(hand.dealt.cards(), played))
    });
    deal
}

/// The checks are in order of their cost, because nearly every position fails the first.
fn is_puzzle(deal: Deal, moves: u16) -> bool {
    let position = deal.position();
    let both_sides = 2 * moves - 1;
    let mut solver = Solver::default();
    if solver.look_ahead(position, both_sides) != Verdict::Wins(both_sides) {
        return false;
    }
    let quickest = position.moves().filter(|open| {
        matches!(
            solver.look_ahead(open.next, both_sides - 1),
            Verdict::Loses(_)
        )
    });
    if quickest.count() != 1 {
        return false;
    }
    let unwarned = position.moves().filter(|open| !open.next.wins_unopposed());
    if unwarned.count() < 2 {
        return false;
    }
    let judge = &mut CardsJudge::new(deal);
    if moves >= NO_HABITS_FROM && Habit::ALL.iter().any(|&habit| solves(habit, judge)) {
        return false;
    }
    stays_small(judge, &[]) && !calendar::has(deal)
}

/// Whether a player with `habit` solves the puzzle of `judge` without a miss. When a slower win is taken back,
/// they go on to the habit's next choice.
fn solves(habit: Habit, judge: &mut CardsJudge) -> bool {
    let mut steps = Vec::new();
    while judge.number(&steps) != 1 {
        let quickest = judge.verdict(&steps).length();
        for open in habit.preferences(judge.play(&steps).position()) {
            steps.push(open.card);
            match judge.verdict(&steps) {
                Verdict::Loses(left) if Some(left + 1) == quickest => break,
                Verdict::Loses(_) => _ = steps.pop(),
                _ => return false,
            }
        }
        judge.play_up_to_choice(&mut steps, Seat(0));
    }
    true
}

/// Whether every quickest win that follows `steps` keeps to numbers of at most `MAX_NUMBER`.
fn stays_small(judge: &mut CardsJudge, steps: &[Step]) -> bool {
    if judge.path(steps).into_iter().any(|n| n > MAX_NUMBER) {
        return false;
    }
    judge.best_steps(steps).into_iter().all(|best| {
        let mut line = [steps, &[best]].concat();
        judge.play_up_to_choice(&mut line, Seat(0));
        stays_small(judge, &line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chase::cards::Play;
    use crate::games::chase::exercise::{Exercise, Press, Progress};
    use crate::protocol::time::Day;

    /// Plays `deal` on its real board, pressing the moves in the order that `habit` prefers.
    fn play_by_habit(deal: Deal, habit: Habit) -> Progress {
        let mut exercise = Exercise::puzzle(&Play::new(deal));
        while exercise.progress() == Progress::Trying {
            let steps = exercise.steps().to_vec();
            let position = CardsJudge::new(deal).play(&steps).position();
            for open in habit.preferences(position) {
                let place = position.mover.held.place_of(open.card).unwrap();
                exercise.press(Press::Move(place)).unwrap();
                if exercise.steps() != steps {
                    break;
                }
            }
        }
        exercise.progress()
    }

    #[test]
    fn every_puzzle_has_one_quickest_first_move_and_small_numbers_and_defeats_the_habits() {
        let random = &mut Rng::with_seed(1);
        for moves in LENGTHS.cycle().take(120) {
            let deal = find(moves, random);
            let judge = &mut CardsJudge::new(deal);
            assert_eq!(judge.verdict(&[]), Verdict::Wins(2 * moves - 1), "{deal}");
            assert_eq!(judge.best_steps(&[]).len(), 1, "{deal}");
            assert_eq!(length_of(deal), Some(moves), "{deal}");
            let line = judge.best_line(&[]);
            assert!(judge.path(&line).iter().all(|n| 3 * n + 9 < 1000), "{deal}");
            for habit in Habit::ALL.into_iter().filter(|_| moves > 2) {
                assert_eq!(play_by_habit(deal, habit), Progress::Missed, "{deal}");
            }
        }
    }

    #[test]
    fn a_daily_puzzle_or_a_malformed_deal_has_no_length() {
        assert_eq!(length_of(calendar::deal(Day(20_819)).unwrap()), None);
        assert_eq!(length_of(Deal::parse("21,3 5 9,3 5 9,,").unwrap()), Some(1));
        for forged in [
            "0,3 5 9,3 5 9,,",
            "341,3 5 9,3 5 9,,",
            "21,3 5,3 5 9,,",
            "21,3 5 9,3 5 9,3 5 9,",
            "21,3 5 9,3 5 9,,1 3 5 9",
        ] {
            assert_eq!(length_of(Deal::parse(forged).unwrap()), None, "{forged}");
        }
    }
}
