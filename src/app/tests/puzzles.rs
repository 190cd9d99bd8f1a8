//! `/puzzle` and its lessons.

use super::*;
use crate::games::chase::cards::{CardsJudge, Play};
use crate::games::chase::exercise::{Exercise, Press};
use crate::games::chase::judge::Judge;
use crate::rules::cards::Deal;
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

impl Chat {
    /// The judge and the moves of the puzzle on show, read from its first button's id.
    fn puzzle(&self) -> (CardsJudge, Vec<Step>) {
        let id: Vec<&str> = self.shown().buttons[0][0].id.split(':').collect();
        let deal = Deal::parse(id[2]).unwrap();
        let mut exercise = Exercise::puzzle(&Play::new(deal));
        for digit in id[3].strip_suffix('0').unwrap().chars() {
            let press = digit.to_digit(10).map(|place| Press::Move(place as usize));
            exercise.press(press.unwrap_or(Press::ShowMe)).unwrap();
        }
        (CardsJudge::new(deal), exercise.steps().into())
    }

    /// A card of the puzzle on show that leaves the opponent a verdict which `is_wanted` accepts.
    fn card(&self, is_wanted: impl Fn(Verdict) -> bool) -> Option<String> {
        let (mut judge, steps) = self.puzzle();
        let mut cards = judge.options(&steps).into_iter();
        let card = cards.find(|&card| is_wanted(judge.verdict(&[&steps[..], &[card]].concat())));
        card.map(|card| card.to_string())
    }

    fn play_best(&mut self, who: &str) {
        let (mut judge, steps) = self.puzzle();
        self.press(who, &judge.best_step(&steps).unwrap().to_string());
    }

    pub fn solve_puzzle(&mut self, who: &str) {
        for _ in 0..7 {
            self.play_best(who);
            if find_button(self.shown(), "Next").is_some() {
                return;
            }
        }
        panic!("the puzzle has no end");
    }

    /// Plays the puzzle on show until a move can let the win go, and makes that move.
    pub fn miss_puzzle(&mut self, who: &str) {
        for _ in 0..7 {
            if let Some(card) = self.card(|verdict| !matches!(verdict, Verdict::Loses(_))) {
                self.gets(who, &card, "❌");
                return;
            }
            self.play_best(who);
        }
        panic!("the puzzle has no wrong move");
    }

    pub fn show_to_the_end(&mut self, who: &str) {
        for _ in 0..7 {
            if find_button(self.shown(), "Show me").is_some() {
                self.press(who, "Show me");
            }
        }
    }

    fn do_lessons(&mut self, who: &str) {
        self.run(who, "/puzzle");
        for label in ["3n+5", "Next", "3n+1", "3n−7", "Next", "3n+7", "Next"] {
            self.press(who, label);
        }
    }

    fn reach_a_win_in_3(&mut self, who: &str) {
        self.do_lessons(who);
        for _ in 0..3 {
            self.solve_puzzle(who);
            self.press(who, "Next");
        }
        self.sees("win in 3 moves");
    }
}

#[test]
fn the_lessons_lead_from_help_to_a_first_puzzle_in_one_message() {
    let mut chat = Chat::new();
    chat.run("alice", "/help");
    let mut shown = vec![chat.press("alice", "🎓 Learn to play").message];
    for label in [
        "3n+5", "Next", "3n−5", "Undo", "3n+1", "3n−7", "Next", "3n−5", "Undo", "3n+7", "Next",
    ] {
        let response = chat.press("alice", label);
        assert_eq!(response.placement, Placement::Update);
        shown.push(response.message);
    }
    chat.gets("alice", "/puzzle", "Force a win in 2 moves");
    chat.replay_in_every_language();
    shown.dedup();
    insta::assert_snapshot!(crate::text::paragraphs(
        shown.iter().map(|message| chat.text(message))
    ));
}

#[test]
fn a_newcomer_comes_back_to_the_first_lesson_that_they_have_not_done() {
    let mut chat = Chat::new();
    chat.gets("alice", "/puzzle", "Lesson 1 of 3");
    chat.press("alice", "Show me");
    chat.gets("alice", "/puzzle", "Lesson 2 of 3");
    chat.gets("alice", "/puzzle moves:4", "win in 4 moves");
}

#[test]
fn a_flawless_player_goes_up_every_three_puzzles_and_stops_at_seven() {
    let mut chat = Chat::new();
    chat.do_lessons("alice");
    for solved in 0..20 {
        let moves = (2 + solved / 3).min(7);
        chat.sees(&format!("Force a win in {moves} moves"));
        chat.solve_puzzle("alice");
        let has_gone_up = chat.shown().text.contains("Level up");
        assert_eq!(has_gone_up, solved % 3 == 2 && moves < 7);
        chat.press("alice", "Next");
    }
    let own = chat.gets("alice", "/stats", "Level: a win in 7 · Solved: **20**");
    assert!(own.message.private);
    let shared = chat.gets("alice", "/stats alice", "No games yet");
    assert!(!shared.message.private);
    chat.gets("bob", "/stats alice", "No games yet");
    chat.replay_in_every_language();
}

#[test]
fn three_misses_take_the_length_down_and_a_puzzle_is_missed_only_once() {
    let mut chat = Chat::new();
    chat.reach_a_win_in_3("alice");
    for _ in 0..3 {
        chat.sees("win in 3 moves");
        for _ in 0..2 {
            chat.miss_puzzle("alice");
            chat.press("alice", "Undo");
        }
        chat.solve_puzzle("alice");
        chat.press("alice", "Next");
    }
    chat.sees("win in 2 moves");
    chat.gets("alice", "/stats", "Solved: **6**");
}

#[test]
fn show_me_makes_no_solve_even_if_it_is_undone() {
    let mut chat = Chat::new();
    chat.run("alice", "/puzzle moves:4");
    chat.press("alice", "Show me");
    chat.solve_puzzle("alice");
    chat.sees("That is how the win is forced");
    chat.gets("alice", "Next", "win in 4 moves");
    chat.press("alice", "Show me");
    chat.press("alice", "Undo");
    chat.solve_puzzle("alice");
    chat.sees("Puzzles solved: 0");
}

#[test]
fn a_solve_counts_once_and_a_chosen_length_leaves_the_level_alone() {
    let mut chat = Chat::new();
    chat.run("alice", "/puzzle moves:5");
    for _ in 0..4 {
        chat.solve_puzzle("alice");
        chat.press("alice", "Undo");
        chat.solve_puzzle("alice");
        chat.press("alice", "Next");
    }
    chat.gets("alice", "/stats", "Level: a win in 2 · Solved: **4**");
}

#[test]
fn a_slower_win_is_taken_back_and_spoils_no_clean_solve() {
    let mut chat = Chat::new();
    chat.do_lessons("alice");
    for _ in 0..3 {
        let slower = (0..100).find_map(|_| {
            chat.run("alice", "/puzzle");
            chat.card(|verdict| matches!(verdict, Verdict::Loses(3..)))
        });
        let before = chat.shown().buttons.clone();
        chat.gets(
            "alice",
            &slower.unwrap(),
            "wins too, but there is a quicker way",
        );
        assert_eq!(chat.shown().buttons, before);
        chat.solve_puzzle("alice");
    }
    chat.sees("Level up");
}

#[test]
fn a_miss_shows_the_refuting_reply_and_at_most_three_moves_of_it() {
    let mut chat = Chat::new();
    let mut lengths = HashSet::new();
    for _ in 0..30 {
        chat.run("alice", "/puzzle moves:4");
        chat.miss_puzzle("alice");
        let text = &chat.shown().text;
        let moves = text.lines().filter(|line| line.contains('×')).count();
        assert!(text.contains("🟧 3×") && moves <= 4, "{text}");
        lengths.insert((text.contains("now a draw"), moves));
    }
    assert_eq!(lengths, [(true, 2), (false, 2), (false, 4)].into());
}

#[test]
fn a_puzzle_survives_a_restart() {
    let mut chat = Chat::new();
    chat.run("alice", "/puzzle moves:5");
    chat.play_best("alice");
    let store = std::sync::Arc::into_inner(chat.app.store).unwrap();
    chat.app = App::start(store, Rng::with_seed(2), chat.now).unwrap();
    chat.solve_puzzle("alice");
    chat.sees("Puzzles solved: 1");
}

#[test]
fn a_forged_id_is_refused() {
    let mut chat = Chat::new();
    chat.run("alice", "/puzzle");
    let daily = crate::daily::calendar::deal(chat.now.day()).unwrap();
    for id in [
        &format!("puzzle-move:level:{daily}:s"),
        "puzzle-move:level:18446744073709551615,3 5 9,3 5 9,,:",
        "puzzle-move:level:21,3 5 9,3 5 9,,:9",
        &format!("daily-replay:{}:s", chat.now.day().0 - 3290),
        "puzzle-move:level",
        "puzzle-next:0",
        "puzzle-next:8",
        "lesson:3:",
        "lesson:0:ss",
    ] {
        let reply = chat.press_in("alice", chat.board, id.into());
        assert_contains(&reply.message.text, "don't know that button");
    }
}

#[test]
fn a_second_board_does_not_let_the_first_count_again() {
    let mut chat = Chat::new();
    chat.run("alice", "/puzzle moves:4");
    let first = chat.board;
    chat.solve_puzzle("alice");
    chat.press("alice", "Undo");
    chat.run("alice", "/puzzle moves:4");
    chat.solve_puzzle("alice");
    chat.board = first;
    chat.solve_puzzle("alice");
    chat.sees("Puzzles solved: 2");
}
