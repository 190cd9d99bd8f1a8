//! The figures that the benchmark of play prints.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::players::{PlayedGames, Strategy, series};
use crate::games::catalog::Terms;
use crate::games::chase::cards::Habit;
use crate::games::chase::cards::dealing::{LOST_DEALS, RANKED_DEALS, WON_DEALS};
use crate::games::chase::cards::{Cards, Play};
use crate::games::chase::exercise::Exercise;
use crate::games::chase::review::Review;
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::Rules;
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::puzzle::finder::{self, LENGTHS};
use crate::rules::cards::STARTS;
use crate::text::Language;

const GAMES: usize = 10_000;
/// The hard bot solves the game at every move, so it plays fewer games.
const GAMES_AGAINST_HARD: usize = 2000;
const PUZZLES: usize = 2000;
const NEWCOMER: Strategy = Strategy::Newcomer;
const HARD: Strategy = Strategy::Bot(Difficulty::Hard);
const EASY: Strategy = Strategy::Bot(Difficulty::Easy);
/// How many of a game's last numbers count as its ending, when the report looks for the commonest ending. In
/// a game that is won, the last of them is 1.
const ENDING_LENGTH: usize = 5;

/// Returns the report, with a line for each figure. All the figures except the timings are the same in every
/// run.
pub fn report() -> String {
    let random = &mut Rng::with_seed(1);
    let level = RANKED_DEALS.lines().count();
    let won = WON_DEALS.lines().count() + LOST_DEALS.lines().count();
    let mut rows = vec![format!(
        "deals for a random start: {level} between people, and {won} against the bot"
    )];
    rows.extend(strengths(random));

    let weak_games = series(NEWCOMER, NEWCOMER, GAMES, random);
    rows.push(shape(NEWCOMER, &weak_games));
    for strategy in [6, 8, 10].map(Strategy::LookAhead) {
        rows.push(shape(strategy, &series(strategy, strategy, GAMES, random)));
    }
    rows.extend(times(&weak_games, random));
    rows.extend(LENGTHS.map(|moves| puzzle_times(moves, random)));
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
        let hard = series(strategy, HARD, GAMES_AGAINST_HARD, random).percent_won();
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
        "{strategy:?} against itself: a median of {median} moves, {:.1}% draws, a score of {:.1}% for the first player, {:.1}% with the commonest ending",
        games.percent_drawn(),
        games.percent_won_by_first_player() + games.percent_drawn() / 2.0,
        100.0 * commonest as f64 / lengths.len() as f64
    )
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
    let players = [Player::Forgotten; 2];
    let list = |mut review: Review| review.move_list(&players, Language::ENGLISH);
    for played in &weak_games.0 {
        reviews.push(time(|| played.game.review().map(list)));
        let mut game = played.game.clone();
        let moves = random.usize(..game.play.steps.len());
        game.play.steps.truncate(moves);
        bot_moves.push(time(|| game.bot_move(Difficulty::Hard, random)));
    }
    vec![
        spread("a deal", deals),
        spread("a move of the hard bot", bot_moves),
        spread("a whole game's review, with its better moves", reviews),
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

/// Times all the work of opening a puzzle of `moves`: finding it, and drawing its first board.
fn puzzle_times(moves: u16, random: &mut Rng) -> String {
    let mut open = || {
        let deal = finder::find(moves, random);
        black_box(finder::length_of(deal));
        Exercise::puzzle(&Play::new(deal)).view(UserId(1), Language::ENGLISH)
    };
    let times = (0..PUZZLES).map(|_| time(&mut open)).collect();
    spread(&format!("opening a win in {moves}"), times)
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
    let slow = times[times.len() * 99 / 100];
    format!("{name}: a median of {median:.1?}, 99% within {slow:.1?}, and {longest:.1?} at most")
}
