//! Whatever may take long goes through the queue, and nothing else does.

use super::*;

impl Club {
    #[track_caller]
    fn queues(&mut self, action: &str, expected: &str) -> bool {
        let before = self.jobs;
        self.gets("alice", action, expected);
        self.jobs > before
    }
}

#[test]
fn large_inputs_are_queued_and_small_ones_are_not() {
    let mut club = Club::new();
    for (small, large, expected) in [
        ("/clap list n:2000", "/clap list n:2001", "count.txt"),
        ("/collatz batch numbers:1..100", "/collatz batch numbers:1..1001", "answers.txt"),
        ("/collatz check n:2^100", "/collatz check n:2^9999", "chart.png"),
        ("/collatz check n:2^100-1 full:true", "/collatz check n:2^400-1 full:true", "path.csv"),
    ] {
        assert!(!club.queues(small, expected), "{small}");
        assert!(club.queues(large, expected), "{large}");
    }
}

#[test]
fn a_count_whose_file_discord_would_not_take_is_refused_with_a_length_that_fits() {
    let mut club = Club::new();
    let nines = |entries: u64| format!("/clap list n:10^19-1 from:10^19-{entries} rules:korean");
    club.gets("alice", &nines(100_000), "count.txt");
    for language in Language::all() {
        club.language = language;
        club.gets("alice", &nines(50_000), "count.txt");
    }
    club.language = Language::of_locale("de");
    club.is_refused("alice", &nines(100_000), "Erlaubt sind 50");
}
