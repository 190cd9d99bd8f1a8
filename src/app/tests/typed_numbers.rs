//! Numbers and ranges, as the commands take them.

use super::*;

#[test]
fn every_command_that_takes_a_range_takes_it_written_either_way() {
    let mut chat = Chat::new();
    for range in [
        "100..200",
        "200..100",
        "100-200",
        "100 – 200",
        "100 to 200",
        "100~200",
        "100～200",
    ] {
        for (command, expected) in [
            ("fascinating", "1 fascinating number from 100 to 200"),
            ("clap list", "from 100 to 200"),
            ("collatz range", "171 has the longest path from 100 to 200"),
        ] {
            chat.gets("alice", &format!("/{command} {range}"), expected);
        }
    }
    chat.gets("alice", "/clap list 200-100", "from 1 to 100");
    chat.is_refused("alice", "/clap list 0-100", "`0` is zero");
    chat.is_refused("alice", "/clap list 5..9 from:2", "Leave out `from`");
    chat.replay_in_every_language();
}

#[test]
fn a_typed_batch_begins_with_its_count_only_if_the_option_says_so() {
    let mut chat = Chat::new();
    chat.gets("alice", "/collatz batch 3 2 3 6 no_count:false", "3 starts");
    chat.is_refused(
        "alice",
        "/collatz batch 4 2 3 6 no_count:false",
        "The count is 4",
    );
    let unstated = chat.gets("alice", "/collatz batch 3 2 3 6", "4 starts");
    assert_contains(&unstated.message.text, "add `no_count:false`");
    for list in ["3 2 3 6 no_count:true", "4 2 3 6", "2..4"] {
        let reply = chat.run("alice", &format!("/collatz batch {list}"));
        assert!(!reply.message.text.contains("no_count"), "{list}");
    }
    chat.replay_in_every_language();
}

#[test]
fn spaces_that_could_part_numbers_are_refused_unless_the_language_groups_with_them() {
    let mut chat = Chat::new();
    chat.is_refused(
        "alice",
        "/fascinating 192 219",
        "could be one number, `192219`, or several: `192, 219`",
    );
    chat.is_refused("alice", "/collatz check １００\u{3000}２００", "or several");
    chat.is_refused("alice", "/clap list 1..100 200", "or several");
    chat.gets("alice", "/collatz check 1 000 000", "1,000,000 reaches 1");
    chat.gets("alice", "/collatz check 2 500 000", "2,500,000 reaches 1");
    chat.language = tagged("de");
    chat.gets("alice", "/collatz check 100 200", "100\u{202f}200");
}

#[test]
fn a_number_may_be_typed_as_in_a_sentence() {
    let mut chat = Chat::new();
    for typed in ["27.", "27,", "n=27"] {
        chat.gets("alice", &format!("/collatz check {typed}"), "27 reaches 1");
        chat.gets("alice", &format!("/collatz batch {typed}"), "27: Alice 111");
    }
    chat.gets("alice", "/collatz check 1.5 x 10^6", "1,500,000 reaches 1");
    chat.gets("alice", "/clap list 1 to 1.5 x 10^6", "from 1 to 1,500,000");
    chat.gets("alice", "/collatz batch 6, 7 and 27", "3 starts");
    chat.gets("alice", "/collatz batch 1 to 100", "100 starts");
    chat.is_refused(
        "alice",
        "/collatz check 1.5 x 10^0",
        "`1.5 x 10^0` has a fraction",
    );
}

#[test]
fn input_for_another_command_or_a_mistyped_range_is_refused_with_an_example_that_works() {
    let mut chat = Chat::new();
    for (typed, example) in [
        ("/clap check 10-30", "/clap list n:10..30"),
        ("/clap check 0 to 30", "/clap list n:1..30"),
        ("/collatz check 1~100", "/collatz range to:1..100"),
        (
            "/collatz check 6 7 8 9 27",
            "/collatz batch numbers:6 7 8 9 27",
        ),
        ("/collatz check 192 219", "/collatz check n:192, 219"),
        ("/clap list 0-100", "/clap list n:1..100"),
        ("/collatz range 0..100", "/collatz range to:1..100"),
        ("/collatz batch 0-100", "/collatz batch numbers:1..100"),
        ("/clap list 29 39", "/clap list n:29..39"),
        ("/collatz range 39, 29", "/collatz range to:29..39"),
        ("/fascinating 100 999", "/fascinating n:100..999"),
    ] {
        chat.is_refused("alice", typed, &format!("Try `{example}`"));
        assert!(!chat.run("alice", example).message.private, "{example}");
    }
    chat.is_refused("alice", "/collatz check 12,34,567", "grouped unevenly");
    chat.gets("alice", "/collatz batch 29 39", "2 starts");
    chat.gets("alice", "/clap check 30-10", "20");
}

#[test]
fn a_comparison_splits_only_at_its_clearest_separator() {
    let mut chat = Chat::new();
    for (typed, last) in [
        ("27, 837,799", "837,799"),
        ("27, 2^10 +1", "1,025"),
        ("6, 7 and 27", "27"),
        ("[6; 1,000]", "1,000"),
        ("6,7,27", "27"),
        ("27、100万", "1,000,000"),
    ] {
        chat.gets(
            "alice",
            &format!("/collatz check {typed}"),
            &format!("**{last}**"),
        );
    }
    for (typed, cause) in [
        ("27, 31, 0", "`0` is zero"),
        ("1,5 2,5", "`1,5`"),
        ("27 1 024", "more than one number"),
        ("1억 5000", "`1억 5000`"),
        ("1 234 567 890 123", "Try `/collatz check n:1234567890123`"),
    ] {
        chat.is_refused("alice", &format!("/collatz check {typed}"), cause);
    }
    chat.language = tagged("fr");
    chat.gets(
        "alice",
        "/collatz check 77 031, 837 799",
        "**837\u{202f}799**",
    );
}

#[test]
fn details_come_in_the_message_unless_the_batch_is_long() {
    let mut chat = Chat::new();
    let table = "start steps peak winner\n    1     0    1    Bob\n";
    let class = chat.gets("alice", "/collatz batch 1..30 details:true", table);
    assert_contains(&class.message.text, "\n   27   111 9232  Alice\n");
    assert!(class.message.file.is_none());
    // Some of these tables just fit and some just do not, and `assert_sendable` checks that none is cut.
    for last in 55..85 {
        chat.run("alice", &format!("/collatz batch 1..{last} details:true"));
    }
    for long in ["1..100", "2^64-40..2^64-1"] {
        chat.gets(
            "alice",
            &format!("/collatz batch {long} details:true"),
            "file: details.csv",
        );
    }
    chat.replay_in_every_language();
}

#[test]
fn every_command_reads_a_number_as_its_users_language_writes_it() {
    let mut chat = Chat::new();
    chat.is_refused("alice", "/collatz check 1998-05-12", "looks like a date");
    chat.is_refused("alice", "/clap check 12/2(3)", "is ambiguous");
    chat.gets("alice", "/collatz check 3(27)+1", "n = 3 × 27 + 1");
    chat.gets("alice", "/collatz batch 6、7、27", "3 starts");
    chat.replay_in_every_language();

    chat.language = tagged("de");
    for command in ["collatz check", "collatz range", "clap list", "fascinating"] {
        chat.gets("alice", &format!("/{command} 100.000"), "100\u{202f}000");
    }
    chat.gets("alice", "/collatz batch 100.000", "100000: Bob 128");
    chat.is_refused(
        "alice",
        "/collatz batch file:100.000 no_count:true",
        "`100.000`",
    );
}
