//! Whatever may take long goes through the queue, and nothing else does.

use std::sync::atomic::Ordering;

use super::*;

impl Chat {
    #[track_caller]
    fn queues(&mut self, action: &str, expected: &str) -> bool {
        let before = self.jobs;
        self.gets("alice", action, expected);
        self.jobs > before
    }
}

#[test]
fn large_inputs_are_queued_and_small_ones_are_not() {
    let mut chat = Chat::new();
    let long_sum = format!("{}33", "400!-400!+".repeat(20));
    for (small, large, expected) in [
        (
            "/clap check n:400!-400!+33",
            &format!("/clap check n:{long_sum}")[..],
            "Clap",
        ),
        (
            "/collatz check n:400!-400!+33",
            &format!("/collatz check n:{long_sum}"),
            "26 steps",
        ),
        (
            "/fascinating 1..100000",
            "/fascinating 1..100001",
            "fascinating numbers",
        ),
        ("/clap list n:2000", "/clap list n:2001", "count.txt"),
        (
            "/collatz batch numbers:1..100",
            "/collatz batch numbers:1..1001",
            "answers.txt",
        ),
        (
            "/collatz check n:2^100",
            "/collatz check n:2^9999",
            "chart.png",
        ),
        (
            "/collatz check n:2^100-1 full:true",
            "/collatz check n:2^400-1 full:true",
            "path.csv",
        ),
    ] {
        assert!(!chat.queues(small, expected), "{small}");
        assert!(chat.queues(large, expected), "{large}");
    }
}

#[test]
fn a_count_whose_file_discord_would_not_take_gives_its_total_and_a_length_that_fits() {
    let mut chat = Chat::new();
    let nines = |entries: u64| format!("/clap list n:10^19-1 from:10^19-{entries} rules:korean");
    chat.gets("alice", &nines(100_000), "count.txt");
    for language in Language::all() {
        chat.language = language;
        chat.gets("alice", &nines(50_000), "count.txt");
    }
    chat.language = Language::of_locale("de");
    chat.gets("alice", &nines(100_000), "größer als 10 MiB. Bis zu 50");
    chat.gets(
        "alice",
        &nines(100_000),
        "1\u{202f}550\u{202f}000-mal klatschen",
    );
}

/// Adds `count` players with ids from 1000, who each have a row in four tables.
fn add_players(chat: &Chat, count: u32) {
    let ids = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n LIMIT {count}) SELECT 1"
    );
    for (table, rest) in [
        ("ratings", "'choice', i, i, 80, 0.06"),
        ("tallies", "i, 'choice', 'people', 1, 1, 1"),
        ("rivalries", "i, i + 1, 1, 1, 1"),
        ("scores", "'month', i, 1, 1"),
    ] {
        chat.stored(&format!(
            "INSERT INTO {table} {ids}, {rest} FROM n RETURNING 1"
        ));
    }
}

#[test]
fn only_a_large_servers_leaderboard_is_queued() {
    for (players, is_queued) in [(5000, false), (5001, true)] {
        let mut chat = Chat::new();
        add_players(&chat, players);
        assert_eq!(chat.queues("/leaderboard", "🥇"), is_queued);
        let first_page = chat.board;
        assert_eq!(chat.queues("Next ▶", "#11"), is_queued);
        assert_eq!(chat.board, first_page);
    }
}

#[test]
fn a_reset_is_queued_and_lets_games_use_the_database_in_between() {
    let mut chat = Chat::new();
    add_players(&chat, 1000);
    chat.run("alice", "/moderate reset");
    let commits = chat.app.store.count_commits();
    assert!(chat.queues("Clear the standings", "are cleared"));
    assert!(commits.load(Ordering::Relaxed) >= 1000 / 25);
    for table in ["ratings", "tallies", "rivalries", "scores"] {
        assert_eq!(
            chat.stored(&format!("SELECT count(*) FROM {table}")),
            0,
            "{table}"
        );
    }
}

#[test]
fn forgetting_is_queued_and_reaches_every_match_of_many() {
    let mut chat = Chat::new();
    for _ in 0..60 {
        chat.run("alice", "/collatz chase bob");
        chat.press("bob", "Decline");
    }
    chat.run("alice", "/forget");
    assert!(chat.queues("Delete my data", "Done"));
    let alice = chat.id("alice").0;
    assert_eq!(
        chat.stored(&format!(
            "SELECT count(*) FROM matches WHERE instr(state, '{alice}')"
        )),
        0
    );
    assert_eq!(chat.stored("SELECT count(*) FROM matches"), 60);
}

#[test]
fn a_sweep_deletes_a_little_at_a_time_until_all_is_gone() {
    let chat = Chat::new();
    add_players(&chat, 1000);
    let commits = chat.app.store.count_commits();
    chat.app.store.sweep(chat.now).unwrap();
    assert_eq!(chat.stored("SELECT count(*) FROM scores"), 0);
    // Each of six tables takes one more transaction, which finds nothing left to delete.
    assert_eq!(commits.load(Ordering::Relaxed), 1000 / 100 + 6);
}
