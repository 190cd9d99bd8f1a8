use super::*;
use crate::daily::Daily;
use crate::games::chase::cards::CardsJudge;
use crate::games::chase::judge::Judge;
use crate::protocol::time::{DAY, Day};
use crate::rules::solver::Verdict;

/// The labels of the player's moves in the quickest win, and of a first move that lets the win go. The latter
/// is empty in the rare puzzle whose other first moves all win slowly.
fn moves_for(day: Day) -> (Vec<String>, String) {
    let solution = Daily::new(day).unwrap().solution();
    let chosen = solution
        .positions()
        .zip(&solution.steps)
        .step_by(2)
        .filter(|(position, _)| position.forced_card().is_none());
    let losing = solution.deal.position().moves().find(|open| {
        !matches!(
            CardsJudge::new(solution.deal).verdict(&[open.card]),
            Verdict::Loses(_)
        )
    });
    (
        chosen.map(|(_, step)| step.to_string()).collect(),
        losing.map_or(String::new(), |open| open.card.to_string()),
    )
}

impl Chat {
    pub fn solve_daily(&mut self, who: &str) {
        self.run(who, "/daily");
        self.finish_daily(who, self.now.day());
    }

    pub fn miss_daily(&mut self, who: &str) {
        self.run(who, "/daily");
        self.press(who, &moves_for(self.now.day()).1);
    }

    fn finish_daily(&mut self, who: &str, day: Day) {
        for label in moves_for(day).0.iter() {
            self.press(who, label);
        }
        self.sees("Solved");
    }

    fn jump_to_midnight_less(&mut self, time: Duration) {
        self.jump((self.now.day().next().start() - time).since(self.now));
    }
}

#[test]
fn a_miss_a_win_and_its_share() {
    let mut chat = Chat::new();
    let (right, wrong) = moves_for(chat.now.day());
    let mut shown = vec![chat.run("alice", "/daily").message];
    for label in [&wrong, "Try again"]
        .into_iter()
        .chain(right.iter().map(String::as_str))
        .chain(["Share"])
    {
        shown.push(chat.press("alice", label).message);
    }
    let share = chat.shown().clone();
    shown.push(chat.press("bob", "Today's puzzle").message);
    for label in [&wrong, "Try again", &wrong, "Try again", &wrong, "Share"] {
        shown.push(chat.press("bob", label).message);
    }
    assert!(!share.private && !share.text.contains(['→', '`']) && share.pings.is_empty());
    chat.replay_in_every_language();
    shown.drain(4..right.len() + 2);
    shown.drain(shown.len() - 7..shown.len() - 2);
    insta::assert_snapshot!(crate::text::paragraphs(
        shown.iter().map(|message| chat.text(message))
    ));
}

#[test]
fn it_is_the_same_for_everybody_everywhere_and_can_be_resumed() {
    let mut chat = Chat::new();
    let first = moves_for(chat.now.day()).0.remove(0);
    let mut boards = Vec::new();
    for (who, kind) in [("alice", PlaceKind::BotDm), ("bob", PlaceKind::Visiting)] {
        chat.place.kind = kind;
        chat.run(who, "/daily");
        let board = chat.press(who, &first).message;
        chat.place.kind = PlaceKind::Server(SERVER);
        chat.jump(Duration::from_hours(1));
        assert_eq!(chat.run(who, "/daily").message, board);
        boards.push(chat.text(&board).replace(who, ""));
    }
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn a_miss_says_whether_it_loses_or_only_lets_the_win_go() {
    let mut chat = Chat::new();
    let mut seen = HashSet::new();
    for _ in 0..14 {
        let wrong = moves_for(chat.now.day()).1;
        if wrong.is_empty() {
            chat.jump(DAY);
            continue;
        }
        let mut play = Daily::new(chat.now.day()).unwrap().current;
        let cards = play.position().mover.held.cards();
        play.steps
            .extend(cards.filter(|card| card.to_string() == wrong));
        let expected = match CardsJudge::new(play.deal).verdict(&play.steps) {
            Verdict::Wins(_) => "I can now win in",
            _ => "the game is now a draw",
        };
        chat.run("alice", "/daily");
        chat.gets("alice", &wrong, expected);
        seen.insert(expected);
        chat.jump(DAY);
    }
    assert_eq!(seen.len(), 2);
    chat.replay_in_every_language();
}

#[test]
fn a_doubled_press_costs_no_try() {
    let mut chat = Chat::new();
    let (right, wrong) = moves_for(chat.now.day());
    let fresh = chat.run("alice", "/daily").message;
    let missed = chat.press("alice", &wrong).message;
    assert_eq!(chat.press_on("alice", &fresh, &right[0]).message, missed);
    chat.press("alice", "Try again");
    chat.press_on("alice", &fresh, &wrong);
    chat.sees("Try 2 of 3");
    chat.press("alice", &wrong);
    chat.press_on("alice", &missed, "Try again");
    chat.sees("1 try left");
}

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_failure_or_a_gap() {
    let mut chat = Chat::new();
    for _ in 0..3 {
        chat.solve_daily("alice");
        chat.jump(DAY);
    }
    chat.gets("alice", "/stats", "Streak: **3** days (best: 3)");
    let wrong = moves_for(chat.now.day()).1;
    chat.run("alice", "/daily");
    for label in [&wrong, "Try again", &wrong, "Try again", &wrong] {
        chat.press("alice", label);
    }
    chat.gets("alice", "/stats", "Streak: **0** days (best: 3)");
    chat.jump(DAY);
    chat.solve_daily("alice");
    chat.gets("alice", "/stats", "Streak: **1** day (best: 3)");
    chat.jump(DAY * 2);
    chat.gets("alice", "/stats", "Streak: **0** days (best: 3)");
    chat.replay_in_every_language();
}

#[test]
fn a_try_from_before_midnight_counts_for_its_own_day_until_one() {
    let mut chat = Chat::new();
    chat.jump_to_midnight_less(Duration::from_mins(1));
    let day = chat.now.day();
    let (right, wrong) = moves_for(chat.now.day());
    let boards = ["alice", "bob", "carol"].map(|who| chat.run(who, "/daily").message);
    chat.jump(Duration::from_mins(60));

    chat.solve_daily("alice");
    chat.run("alice", "/daily");
    chat.press("alice", &format!("Finish #{}", crate::daily::number(day)));
    chat.finish_daily("alice", day);
    chat.gets("alice", "/stats", "Streak: **2** days (best: 2)");

    let missed = chat.press_on("bob", &boards[1], &wrong).message;
    assert_eq!(find_button(&missed, "Try again"), None);
    assert!(find_button(&missed, "Today's puzzle").is_some());
    for expected in ["no more tries", "Today's puzzle is out"] {
        assert_contains(&missed.text, expected);
    }
    chat.jump(Duration::from_mins(1));
    assert!(
        chat.press_on("carol", &boards[2], &right[0])
            .message
            .text
            .contains("day is over")
    );
    chat.gets("carol", "Share", "not finished");
    assert!(
        chat.press_on("dave", &boards[2], &right[0])
            .message
            .text
            .contains("no longer stored")
    );
    chat.replay_in_every_language();
}

#[test]
fn a_slower_win_is_taken_back_and_costs_no_try() {
    let day = Day(20_819);
    assert_eq!(crate::daily::number(day), 8);
    let mut chat = Chat::on(Store::in_memory().unwrap(), 1, day.start());
    let fresh = chat.run("alice", "/daily").message;
    let again = chat.gets(
        "alice",
        "3n−1",
        "`3n−1 → 19` wins too, but there is a quicker way",
    );
    assert_eq!(again.message.buttons, fresh.buttons);
    chat.finish_daily("alice", day);
    chat.sees("on try 1 of 3");
}

#[test]
fn a_stored_try_that_ended_on_a_slow_win_stays_ended_and_is_called_no_mistake() {
    let day = Day(20_819);
    let mut chat = Chat::on(Store::in_memory().unwrap(), 1, day.start());
    chat.run("alice", "/daily");
    chat.app
        .store
        .execute("UPDATE puzzle_days SET tries = json_set(tries, '$[0].steps', json('[-1]'))");
    chat.gets("alice", "/daily", "wins too");
    chat.sees("2 tries left");
}

#[test]
fn a_finished_puzzle_can_be_played_through_for_nothing_and_an_open_one_cannot() {
    let mut chat = Chat::new();
    chat.solve_daily("alice");
    let solved = chat.shown().clone();
    let stored = chat.app.store.texts("SELECT tries FROM puzzle_days");
    let board = chat
        .gets("alice", "Play it through", "Practice, not counted")
        .message;
    chat.gets("alice", &moves_for(chat.now.day()).1, "❌");
    chat.gets("alice", "Undo", "Force a win");
    chat.show_to_the_end("alice");
    chat.sees("That is how the win is forced");
    assert_eq!(
        chat.app.store.texts("SELECT tries FROM puzzle_days"),
        stored
    );
    chat.gets("alice", "More puzzles", "Lesson 1 of 3");

    chat.run("bob", "/daily");
    for (copy, label) in [(&solved, "Play it through"), (&board, "Show me")] {
        assert_contains(
            &chat.press_on("bob", copy, label).message.text,
            "don't know",
        );
        assert_contains(
            &chat.press_on("carol", copy, label).message.text,
            "no longer",
        );
    }
    chat.replay_in_every_language();
}

#[test]
fn only_a_players_own_stats_show_their_last_30_days() {
    let mut chat = Chat::new();
    chat.run("alice", "/daily");
    chat.gets("alice", "/stats", "No games yet");
    chat.miss_daily("alice");
    let own = chat.gets("alice", "/stats", "Last 30 days: 1 played, 0 solved");
    let shared = chat.gets("alice", "/stats alice", "No games yet");
    assert!(own.message.private && !shared.message.private);
    chat.gets("bob", "/stats alice", "No games yet");
    chat.run("alice", "/daily");
    chat.press("alice", "Try again");
    chat.finish_daily("alice", chat.now.day());
    for _ in 0..2 {
        chat.jump(DAY);
        chat.solve_daily("alice");
    }
    let history = "3 played, 3 solved\nTry 1: 🟩🟩 2\nTry 2: 🟩 1\nTry 3: 0";
    chat.gets("alice", "/stats", history);
    let seen_by_bob = chat.gets("bob", "/stats alice", "Streak").message;
    assert!(!seen_by_bob.text.contains("played"));
    chat.jump(DAY * 27);
    chat.gets("alice", "/stats", "3 played");
    chat.jump(DAY);
    chat.gets("alice", "/stats", "2 played");
    chat.replay_in_every_language();
}
