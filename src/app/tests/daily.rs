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
    for expected in ["no more tries", "How 🔵 wins from", "Today's puzzle is out"] {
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
