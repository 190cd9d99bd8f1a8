//! The figures that `benches/play.rs` prints.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::guessing::chance_of_guessing;
use super::habits::Habit;
use super::players::{PlayedGames, Strategy, series};
use crate::daily::calendar::PUZZLES;
use crate::games::catalog::Terms;
use crate::games::chase::cards::Cards;
use crate::games::chase::cards::dealing::{LOST_DEALS, WON_DEALS};
use crate::games::chase::review::Review;
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::Rules;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::solver::HORIZON;
use crate::rules::cards::{Deal, STARTS};
use crate::text::Language;

const GAMES: usize = 10_000;
const NEWCOMER: Strategy = Strategy::Newcomer;
const HARD: Strategy = Strategy::Bot(Difficulty::Hard);
const EASY: Strategy = Strategy::Bot(Difficulty::Easy);
/// How many of a game's last numbers count as its ending, when the report looks for the commonest ending. In
/// a game that is won, the last of them is 1.
const ENDING_LENGTH: usize = 5;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Returns the report, with a line for each figure. All the figures except the timings are the same in every
/// run.
pub fn report() -> String {
    let random = &mut Rng::with_seed(1);
    let won = WON_DEALS.lines().count();
    let lost = LOST_DEALS.lines().count();
    let mut rows = vec![format!(
        "fair deals: {}, of which {won} are won for the first player",
        won + lost
    )];
    rows.extend(strengths(random));

    let weak_games = series(NEWCOMER, NEWCOMER, GAMES, random);
    rows.push(shape(NEWCOMER, &weak_games));
    for strategy in [EASY, Strategy::LookAhead(HORIZON)] {
        rows.push(shape(strategy, &series(strategy, strategy, GAMES, random)));
    }
    rows.extend(puzzle_odds());
    rows.extend(times(&weak_games, random));
    rows.join("\n")
}

fn strengths(random: &mut Rng) -> Vec<String> {
    let mut rows = Vec::new();
    for depth in [4, 6, 10] {
        let score = series(Strategy::LookAhead(depth), NEWCOMER, GAMES, random).score();
        rows.push(format!(
            "looking {depth} ahead against a newcomer: scores {score:.1}%"
        ));
    }
    let habits = Habit::ALL.map(Strategy::Habit);
    let thinkers = [4, 6, 8, 10].map(Strategy::LookAhead);
    for strategy in habits.into_iter().chain([NEWCOMER]).chain(thinkers) {
        let hard = series(strategy, HARD, GAMES, random).percent_won();
        let easy = series(strategy, EASY, GAMES, random).percent_won();
        rows.push(format!(
            "{strategy:?}: wins {hard:.1}% against hard, {easy:.1}% against easy"
        ));
    }
    rows
}

fn shape(strategy: Strategy, games: &PlayedGames) -> String {
    let mut lengths = Vec::new();
    let mut endings: HashMap<Vec<u128>, usize> = HashMap::new();
    for played in &games.0 {
        lengths.push(played.game.play.steps.len());
        let path = played.game.play.path();
        let ending = path.into_iter().rev().take(ENDING_LENGTH).collect();
        *endings.entry(ending).or_default() += 1;
    }
    lengths.sort();
    let median = lengths[lengths.len() / 2];
    let commonest = endings.into_values().max().unwrap_or(0);
    format!(
        "{strategy:?} against itself: a median of {median} moves, {:.1}% draws, {:.1}% with the commonest ending",
        games.percent_drawn(),
        100.0 * commonest as f64 / lengths.len() as f64
    )
}

fn puzzle_odds() -> Vec<String> {
    let mut rows = Vec::new();
    for habit in Habit::ALL {
        let puzzles = PUZZLES.lines().filter_map(Deal::parse);
        let solved = puzzles.filter(|puzzle| habit.converts(puzzle.position()));
        rows.push(format!("{habit:?} solves {} puzzles", solved.count()));
    }
    for (index, weekday) in WEEKDAYS.into_iter().enumerate() {
        let lines = PUZZLES.lines().skip(index).step_by(WEEKDAYS.len());
        let puzzles = lines.filter_map(Deal::parse);
        let chances = puzzles.map(|puzzle| chance_of_guessing(puzzle.position()));
        let odds = 1.0 / chances.fold(0.0, f64::max);
        rows.push(format!(
            "{weekday}: a guesser solves the easiest puzzle one time in {odds:.1}"
        ));
    }
    rows
}

/// Times dealing, the hard bot's moves and reviews. The reviews are of `weak_games`, because weak players
/// make long games, which have many moves to judge.
fn times(weak_games: &PlayedGames, random: &mut Rng) -> Vec<String> {
    let mut deals = Vec::new();
    let starts = STARTS.step_by(2).map(|start| Some(start as u32));
    for start in starts.chain([None]).cycle().take(GAMES) {
        let terms = ChaseTerms {
            start,
            ..ChaseTerms::default()
        };
        deals.push(time(|| Cards::new(terms, &[Player::Forgotten; 2], random)));
    }
    let mut bot_moves = Vec::new();
    let mut reviews = Vec::new();
    for played in &weak_games.0 {
        reviews.push(time(|| played.game.review()));
        let mut game = played.game.clone();
        let moves = random.usize(..game.play.steps.len());
        game.play.steps.truncate(moves);
        bot_moves.push(time(|| game.bot_move(Difficulty::Hard, random)));
    }
    vec![
        spread("a deal", deals),
        spread("a move of the hard bot", bot_moves),
        spread("a review", reviews),
        slowest_review("cards", Terms::Cards, random),
        slowest_review("choice", Terms::Choice, random),
    ]
}

/// Times the review and the move list of games in which both players always take the largest number. Those
/// games are the most work, because no lines of play meet again and little can be proved.
fn slowest_review(mode: &str, terms: fn(ChaseTerms) -> Terms, random: &mut Rng) -> String {
    let players = [Player::Forgotten; 2];
    let mut times = Vec::new();
    for _ in 0..100 {
        let mut game = terms(ChaseTerms::default()).deal(&players, random);
        while game.outcome().is_none() {
            let labels = game.running(&players, Language::ENGLISH).moves;
            let landing = |place: &usize| {
                let number = labels[*place].label.rsplit(' ').next().unwrap_or_default();
                (number.len(), number)
            };
            let largest = (0..labels.len()).max_by_key(landing).unwrap_or(0);
            if game.play(largest, Duration::ZERO, random).is_err() {
                break;
            }
        }
        let list = |mut review: Review| review.move_list(&players, Language::ENGLISH);
        times.push(time(|| game.review().map(list)));
    }
    spread(
        &format!("`Moves` after the largest numbers in {mode}"),
        times,
    )
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn spread(name: &str, mut times: Vec<Duration>) -> String {
    times.sort();
    let median = times[times.len() / 2];
    let longest = times[times.len() - 1];
    format!("{name}: a median of {median:.1?}, and {longest:.1?} at most")
}
