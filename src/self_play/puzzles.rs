//! What makes a good daily puzzle.

use std::collections::HashSet;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::guessing::chance_of_guessing;
use super::habits::Habit;
use crate::games::chase::cards::dealing::any_deal;
use crate::rules::cards::{CardSet, Deal, Hand, Move, Position, solver};
use crate::rules::step::Step;

/// How many weeks of puzzles the list holds. Nine years are just under 470 weeks.
const WEEKS: usize = 470;
/// Every number on a puzzle's winning line must be below this limit.
const CEILING: u64 = 1000;
/// The largest number from which a candidate's random game starts. Starts below 100 alone give too few
/// puzzles for nine years of weekends.
const MAX_START: u64 = 499;
/// How many positions are tried for each day of the week.
const CANDIDATES: usize = 4_000_000;

/// What the puzzle of one day of the week is like.
#[derive(Clone, Copy)]
struct Level {
    /// How many of the player's own moves the win takes.
    moves: u16,
    /// The possible counts of random moves that are played from a fresh deal to reach the puzzle. The count
    /// decides how many cards the players still hold.
    openings: &'static [usize],
    /// The chance of solving the puzzle by guessing must be at most 1 in `odds`.
    odds: u32,
}

const FULL_HANDS: &[usize] = &[0];
const THREE_HELD: &[usize] = &[2, 3];
const TWO_HELD: &[usize] = &[4, 5];

const WEEKEND: Level = Level {
    moves: 5,
    openings: FULL_HANDS,
    odds: 20,
};

/// The level for each day of the week, beginning with Monday.
const WEEK: [Level; 7] = [
    Level {
        moves: 3,
        openings: THREE_HELD,
        odds: 6,
    },
    Level {
        moves: 4,
        openings: THREE_HELD,
        odds: 6,
    },
    Level {
        moves: 4,
        openings: TWO_HELD,
        odds: 8,
    },
    Level {
        moves: 5,
        openings: TWO_HELD,
        odds: 12,
    },
    Level {
        moves: 5,
        openings: THREE_HELD,
        odds: 16,
    },
    WEEKEND,
    WEEKEND,
];

impl Level {
    /// Whether `puzzle` suits this level. The cheapest checks come first.
    fn admits(self, puzzle: Deal) -> bool {
        let position = puzzle.position();
        let length = 2 * self.moves - 1;
        let has_length =
            !solver::wins_within(position, length - 2) && solver::wins_within(position, length);
        if !has_length {
            return false;
        }
        let winning_moves = position.moves().filter(|open| solver::is_lost(open.next));
        winning_moves.count() == 1
            && winning_line(puzzle).iter().all(|&n| n < CEILING)
            && !Habit::ALL.iter().any(|habit| habit.converts(position))
            && (1.0 / chance_of_guessing(position)) + 1e-9 >= f64::from(self.odds)
    }

    /// Finds puzzles for this level among `CANDIDATES` random positions. They are sorted by the hundreds of
    /// their start, so that small numbers, which are easier to work with in the head, are used up first.
    fn puzzles(self, random: &mut Rng) -> Vec<Deal> {
        let candidates = (0..CANDIDATES).filter_map(|_| self.candidate(random));
        let mut puzzles: Vec<Deal> = candidates.filter(|&puzzle| self.admits(puzzle)).collect();
        puzzles.sort_by_key(|puzzle| puzzle.start / 100);
        puzzles
    }

    /// A position from a game of random moves.
    fn candidate(self, random: &mut Rng) -> Option<Deal> {
        let start = random.u64(7..=MAX_START) | 1;
        let mut position = any_deal(start, random).position();
        for _ in 0..*random.choice(self.openings)? {
            let moves: Vec<Move> = position.moves().collect();
            position = random.choice(moves)?.next;
        }
        Some(as_puzzle(position))
    }
}

fn as_puzzle(position: Position) -> Deal {
    let hands = [position.mover, position.waiter];
    let beside_plain = |hand: Hand| hand.dealt.cards().filter(|&card| card != Step::PLAIN);
    let spent = |hand: Hand| {
        hand.dealt
            .cards()
            .filter(move |&card| !hand.held.contains(card))
    };
    Deal {
        spent: hands.map(spent).map(CardSet::of),
        ..Deal::new(position.number, hands.map(beside_plain).map(CardSet::of))
    }
}

/// Returns the numbers of the perfect game from `puzzle`. Two puzzles with the same numbers are the same to a
/// player, even if their unplayed cards differ.
fn winning_line(puzzle: Deal) -> Vec<u64> {
    let mut numbers = vec![puzzle.start];
    numbers.extend(solver::best_line(puzzle.position()).map(|best| best.next.number));
    numbers
}

/// Returns the list of daily puzzles, one line for each day, beginning with a Monday.
pub fn puzzle_list() -> Result<String> {
    let mut random = Rng::with_seed(27);
    let mut pools = WEEK.map(|level| level.puzzles(&mut random));
    let mut used = HashSet::new();
    let mut list = String::new();
    let mut last_start = 0;
    for day in 0..7 * WEEKS {
        let pool = &mut pools[day % 7];
        let puzzle = loop {
            // Two days in a row with the same start would look like the same puzzle.
            let place = pool.iter().position(|puzzle| puzzle.start != last_start);
            let puzzle = pool.remove(place.context("a level has too few puzzles")?);
            let is_new = used.insert(winning_line(puzzle));
            if is_new {
                break puzzle;
            }
        };
        last_start = puzzle.start;
        list += &format!("{puzzle}\n");
    }
    Ok(list)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::daily::calendar::{self, PUZZLES};
    use crate::protocol::time::Day;

    #[test]
    fn every_puzzle_suits_its_weekday_and_none_repeats_within_nine_years() {
        assert_eq!(PUZZLES.lines().count(), 7 * WEEKS);
        // 28 December 2026.
        let monday = 20_815;
        let days = (monday..monday + 9 * 365 + 3).map(Day);
        let mut lines = HashSet::new();
        for (day, level) in days.zip(WEEK.into_iter().cycle()) {
            let puzzle = calendar::deal(day).unwrap();
            assert!(level.admits(puzzle), "{puzzle}");
            assert!(lines.insert(winning_line(puzzle)), "{puzzle}");
        }
    }

    #[test]
    fn a_guesser_has_one_chance_in_the_product_of_the_choices() {
        // From 21, only 3n+1 wins, and the guesser sees it.
        let seen = Deal::parse("21,3 5 9,3 5 9,,").unwrap();
        assert_eq!(chance_of_guessing(seen.position()), 1.0);
        // Monday's puzzle needs the right one of three cards, and then the right one of two. The last card is
        // played for the player.
        let monday = calendar::deal(Day(20_815)).unwrap();
        assert_eq!(chance_of_guessing(monday.position()), 1.0 / 6.0);
    }
}
