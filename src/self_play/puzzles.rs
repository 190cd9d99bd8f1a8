//! What each weekday's daily puzzle is like.

use std::collections::HashSet;

use crate::daily::calendar::{self, PUZZLES};
use crate::games::chase::cards::CardsJudge;
use crate::games::chase::cards::Habit;
use crate::games::chase::judge::Judge;
use crate::games::game::Seat;
use crate::protocol::time::Day;
use crate::rules::cards::{Deal, Position};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

/// For each day of the week from Monday: the player's moves to the win, the cards that they hold, and the odds
/// against guessing the quickest win.
const WEEK: [(u16, u32, f64); 7] = [
    (3, 3, 6.0),
    (4, 3, 6.0),
    (4, 2, 8.0),
    (5, 2, 12.0),
    (5, 3, 16.0),
    (5, 4, 20.0),
    (5, 4, 20.0),
];
/// 28 December 2026.
const MONDAY: u64 = 20_815;

/// Returns the chance of playing the quickest win after `steps`, for a player who makes 1 when they can,
/// avoids the moves that the board warns of, and otherwise guesses.
fn chance_of_guessing(judge: &mut CardsJudge, steps: &[Step]) -> f64 {
    let position = judge.play(steps).position();
    if position.is_at_one() || position.wins_at_once() {
        return 1.0;
    }
    let guesses = position
        .moves()
        .filter(|open| !open.next.wins_unopposed())
        .count();
    let mut chances = 0.0;
    for best in judge.best_steps(steps) {
        let mut line = [steps, &[best]].concat();
        judge.play_up_to_choice(&mut line, Seat(0));
        chances += chance_of_guessing(judge, &line);
    }
    chances / guesses as f64
}

#[test]
fn every_puzzle_suits_its_weekday_and_none_repeats_within_nine_years() {
    assert_eq!(PUZZLES.lines().count(), 7 * 470);
    let days = (MONDAY..MONDAY + 9 * 365 + 3).map(Day);
    let mut lines = HashSet::new();
    for (day, (moves, held, odds)) in days.zip(WEEK.into_iter().cycle()) {
        let puzzle = calendar::deal(day).unwrap();
        let judge = &mut CardsJudge::new(puzzle);
        assert_eq!(judge.verdict(&[]), Verdict::Wins(2 * moves - 1), "{puzzle}");
        assert_eq!(puzzle.position().mover.held.count(), held, "{puzzle}");
        assert_eq!(judge.best_steps(&[]).len(), 1, "{puzzle}");
        assert!(
            chance_of_guessing(judge, &[]) <= 1.0 / odds + 1e-9,
            "{puzzle}"
        );

        let line = judge.best_line(&[]);
        let numbers = judge.path(&line);
        assert!(numbers.iter().all(|&n| n < 1000), "{puzzle}");
        // Two puzzles with the same numbers are the same to a player, even if their unplayed cards differ.
        assert!(lines.insert(numbers), "{puzzle}");

        let positions: Vec<Position> = judge.play(&line).positions().collect();
        for habit in Habit::ALL {
            let mut own_moves = positions.iter().zip(&line).step_by(2);
            let finds_it = own_moves.all(|(&from, &card)| habit.choose(from).unwrap().card == card);
            assert!(!finds_it, "{habit:?} solves {puzzle}");
        }
    }
}

#[test]
fn a_guesser_has_one_chance_in_the_product_of_the_choices() {
    let chance = |deal| chance_of_guessing(&mut CardsJudge::new(deal), &[]);
    // From 21, only 3n+1 wins, and the guesser sees it.
    assert_eq!(chance(Deal::parse("21,3 5 9,3 5 9,,").unwrap()), 1.0);
    // Monday's puzzle needs the right one of three cards, and then the right one of two. The last card is
    // played for the player.
    assert_eq!(chance(calendar::deal(Day(MONDAY)).unwrap()), 1.0 / 6.0);
}
