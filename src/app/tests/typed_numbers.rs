//! Numbers and ranges, as the commands take them.

use super::*;

#[test]
fn every_command_that_takes_a_range_takes_it_written_either_way() {
    let mut chat = Chat::new();
    for range in ["100..200", "200..100", "100-200", "100 – 200"] {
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
