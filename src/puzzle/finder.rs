//! Finds a puzzle by trying random positions, of which one in a few hundred will do. The [`Sieve`] rules
//! most of the others out before the solver sees them.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::sieve::Sieve;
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
/// The most cards that each player has laid aside when a puzzle opens.
const MAX_PLAYED: u32 = 2;
/// A win of fewer moves than this is too short to rule the habits out.
const NO_HABITS_FROM: u16 = 3;

/// Finds a puzzle that is a win in `moves` of the player's own, which must be one of [`LENGTHS`].
pub fn find(moves: u16, random: &mut Rng) -> Deal {
    let mut starts = Vec::from_iter(STARTS.step_by(2));
    loop {
        let hands = random_hands(random);
        // Games with the same hands run through the same positions, so one sieve serves all their starts.
        let mut sieve = Sieve::default();
        random.shuffle(&mut starts);
        for &start in &starts {
            let deal = Deal { start, ..hands };
            // Only an exact judge can tell a slower win, which is taken back, from a miss.
            if sieve.may_win_in(deal.position(), moves)
                && is_puzzle(deal, moves)
                && !falls_to_a_habit(&mut CardsJudge::new(deal), moves)
            {
                return deal;
            }
        }
    }
}

/// Returns the length of the first player's win from `deal`, which has come from a button's id and so may be
/// forged. Returns `None` if it is no puzzle, so that no board opens a daily puzzle or a ranked
/// deal on demand.
pub fn length_of(deal: Deal) -> Option<u16> {
    let position = deal.position();
    let is_a_hand = |cards: CardSet| CardSet::all_triples().any(|triple| triple == cards);
    let played = deal.spent[0].count();
    let has_played_as_many = |hand: Hand| hand.held.count() + played == hand.dealt.count();
    let is_well_formed = STARTS.contains(&deal.start)
        && deal.start % 2 == 1
        && deal.hands.into_iter().all(is_a_hand)
        && played <= MAX_PLAYED
        && deal.spent[1].count() == played
        && [position.mover, position.waiter]
            .into_iter()
            .all(has_played_as_many);
    if !is_well_formed {
        return None;
    }
    let verdict = Solver::default().look_ahead(position, 2 * LENGTHS.end() - 1);
    let moves = verdict.winners_moves() as u16;
    (LENGTHS.contains(&moves) && is_puzzle(deal, moves)).then_some(moves)
}

/// Deals a game, and lays aside up to two cards of each player, as if each had made that many moves.
fn random_hands(random: &mut Rng) -> Deal {
    let mut deal = any_deal(*STARTS.start(), random);
    let played = random.u32(0..=MAX_PLAYED) as usize;
    deal.spent = deal.hands.map(|three| {
        let hand = Hand::new(three, CardSet::default());
        CardSet::of(random.choose_multiple(hand.dealt.cards(), played))
    });
    deal
}

/// Whether exactly one first move wins `deal` in `moves`, the numbers stay small, and no habit wins as quickly.
/// The cheapest checks come first.
fn is_puzzle(deal: Deal, moves: u16) -> bool {
    let position = deal.position();
    // With only one move that the board does not warn of, there would be nothing to work out.
    let unwarned = position.moves().filter(|open| !open.next.wins_unopposed());
    if unwarned.count() < 2 {
        return false;
    }
    let both_sides = 2 * moves - 1;
    let judge = &mut CardsJudge::short_sighted(deal, both_sides);
    judge.verdict(&[]) == Verdict::Wins(both_sides)
        && judge.best_steps(&[]).len() == 1
        && !falls_to_a_habit(judge, moves)
        && stays_small(judge, &[])
        && !calendar::has(deal)
}

fn falls_to_a_habit(judge: &mut CardsJudge, moves: u16) -> bool {
    moves >= NO_HABITS_FROM && Habit::ALL.iter().any(|&habit| solves(habit, judge))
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

/// Whether every quickest win that follows `steps` keeps to numbers of at most [`MAX_NUMBER`].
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
        for forged in [
            // The daily puzzle above, with a spent card that is in neither hand.
            "51,-1 5 9,3 5 9,-7 5,-7 9",
            // A ranked deal after one mistake.
            "41,-7 -3 9,-7 -3 -1,,-1",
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
