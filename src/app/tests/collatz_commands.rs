use super::*;

#[test]
fn the_full_path_comes_privately_as_text_or_a_file_for_anyone_after_a_restart() {
    let mut chat = Chat::new();
    chat.gets("alice", "/collatz check 27", "112 terms");
    let mut chat = chat.restart_after(Duration::from_secs(1));
    let path = chat.press("bob", "Full path").message;
    assert!(
        path.private
            && path.file.is_none()
            && path.text.split(" → ").count() == 112
            && path.text.contains("9,232")
    );
    assert_eq!(chat.run("bob", "/collatz check 27 full:true").message, path);

    chat.run("alice", "/collatz check 837799");
    let file = chat.press("bob", "Full path").message.file.unwrap();
    assert!(
        file.bytes()
            .starts_with(b"step,value\n0,837799\n1,2513398\n")
            && file.bytes().ends_with(b"\n523,2\n524,1\n")
    );
}

#[test]
fn the_button_is_offered_while_it_fits_and_the_file_while_it_is_under_8_mib() {
    let mut chat = Chat::new();
    let buttons = ["10^95-1", "10^95"].map(|n| {
        chat.run("alice", &format!("/collatz check {n}"))
            .message
            .buttons
            .concat()
            .len()
    });
    assert_eq!(buttons, [2, 0]);
    assert!(
        chat.run("alice", "/collatz check 2^7400 full:true")
            .message
            .file
            .is_some()
    );
    for n in ["2^7499", "2^3000-1", "2^100000"] {
        chat.is_refused(
            "alice",
            &format!("/collatz check {n} full:true"),
            "over 8 MiB",
        );
    }
    for forged in [
        "path:0",
        "path:-1",
        "path:",
        &format!("path:{}", "9".repeat(100)),
    ] {
        let response = chat.send(
            "alice",
            Input::Press {
                button: forged.into(),
                message: chat.model.sent(chat.board),
            },
        );
        assert!(response.message.text.contains("don't know that button"));
    }
}

#[test]
fn a_range_has_its_bounds_in_either_order_and_within_limits() {
    let mut chat = Chat::new();
    chat.gets(
        "alice",
        "/collatz range 1,000,000",
        "837,799 has the longest path from 1 to 1,000,000\n**Steps:** 524\n**Peak:**",
    );
    assert!(
        chat.gets(
            "alice",
            "/collatz range 100 from:200",
            "171 has the longest path from 100 to 200"
        )
        .message
        .file
        .is_some()
    );
    chat.gets(
        "alice",
        "/collatz range 1e9+1 from:990,000,002",
        "has the longest path",
    );
    chat.is_refused("alice", "/collatz range 1e9+1 from:990,000,001", "too long");
    for range in ["1-1000000", "1..1000000", "1 – 1,000,000", "1..10^6"] {
        chat.is_refused(
            "alice",
            &format!("/collatz check {range}"),
            "Try `/collatz range to:1..1000000`",
        );
    }
    chat.gets("alice", "/collatz check 28-1", "27 reaches 1");
    chat.replay_in_every_language();
}

#[test]
fn a_batch_shows_each_start_and_can_come_as_csv() {
    let mut chat = Chat::new();
    chat.gets(
        "alice",
        "/collatz batch 1..20",
        "19: Bob 20\n20: Alice 7\n```",
    );
    let file = chat
        .gets("alice", "/collatz batch 27..126 details:true", "100 starts")
        .message
        .file
        .unwrap();
    assert!(
        file.bytes()
            .starts_with(b"start,steps,peak,winner\n27,111,9232,Alice\n28,")
    );
    let largest = chat
        .run("alice", "/collatz batch 2^64-100000..2^64-1 details:true")
        .message
        .file
        .unwrap();
    assert!(largest.bytes().len() < 8 << 20);
}

#[test]
fn a_record_gets_a_medal_for_its_steps_its_peak_or_both() {
    let mut chat = Chat::new();
    for (start, medal) in [
        (
            "27",
            "🏅 No smaller start takes as many steps, or climbs as high.\n",
        ),
        ("97", "🏅 No smaller start takes as many steps.\n"),
        ("255", "🏅 No smaller start climbs as high.\n"),
        (
            "2358909599867980429759",
            "🏅 No smaller start climbs as high.\n",
        ),
    ] {
        chat.gets("alice", &format!("/collatz check {start}"), medal);
    }
    for start in ["1", "31", "55", "2^100"] {
        let reply = chat.run("alice", &format!("/collatz check {start}"));
        assert!(!reply.message.text.contains('🏅'), "{start}");
    }
    chat.replay_in_every_language();
}

#[test]
fn details_privately_say_how_the_path_gets_to_1() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz check 27");
    let details = chat.press("bob", "Details").message;
    assert!(details.private);
    for part in [
        "(3n+1):** 41\n",
        "(n÷2):** 70\n",
        "23, at step 96",
        "3×27+1 = 82\n82÷2 = 41\n",
        "The Collatz conjecture says",
    ] {
        assert_contains(&details.text, part);
    }
    for start in ["2", "10^60-1", "10^95-1"] {
        chat.run("alice", &format!("/collatz check {start}"));
        chat.gets("alice", "Details", "First below its start");
    }
    chat.replay_in_every_language();
}

#[test]
fn two_to_four_starts_are_compared() {
    let mut chat = Chat::new();
    let expected =
        "### The paths meet at 31\n🔵 **27** · 111 steps, peak 9,232\n🟧 **31** · 106 steps";
    for typed in ["27, 31", "27 31", "27 and 31", "27、31", "3^3; 31, 27"] {
        let reply = chat.gets("alice", &format!("/collatz check {typed}"), expected);
        assert!(reply.message.file.is_some() && !reply.message.private);
    }
    assert!(chat.gets("bob", "31", "31 reaches 1").message.private);
    chat.gets("alice", "/collatz check 6,7,27", "meet at 10\n");
    chat.gets(
        "alice",
        "/collatz check 1, 2, 2^64-1, 2^64-2",
        "meet at 1\n",
    );
    chat.gets("alice", "/collatz check 27,111", "27,111 reaches 1");
    chat.gets("alice", "/collatz check 27, 27", "27 reaches 1");
    chat.is_refused("alice", "/collatz check 27, 2^64", "`2^64` is too large");
    chat.is_refused("alice", "/collatz check 27, 31 full:true", "n:27 full:true");
    chat.is_refused("alice", "/collatz check 27,31", "n:27, 31`");
    chat.replay_in_every_language();
}

#[test]
fn a_range_is_searched_where_it_can_be_and_else_answered_by_the_published_records() {
    let mut chat = Chat::new();
    for (options, expected, is_published) in [
        (
            "10^6 by:peak",
            "704,511 has the highest peak from 1 to 1,000,000",
            false,
        ),
        ("10^6 by:peak", "**Peak:** 56,991,483,520", false),
        ("10^7 by:peak", "6,631,675 has the highest peak", false),
        ("10^7+1 by:peak", "6,631,675 has the highest peak", true),
        ("10^12", "989,345,275,647 has the longest path", true),
        ("10^12 from:10^11", "**Steps:** 1,348", true),
    ] {
        let reply = chat.gets("alice", &format!("/collatz range {options}"), expected);
        assert_eq!(chat.text(&reply.message).contains("OEIS"), is_published);
    }
    for options in ["10^12 from:99e10", "2^64-1", "7e6..18e6 by:peak"] {
        let command = format!("/collatz range {options}");
        chat.is_refused("alice", &command, "published records do not settle it");
    }
}

#[test]
fn the_answers_to_a_range_are_translated() {
    let mut chat = Chat::new();
    for options in ["1000 by:peak", "10^12 by:peak", "10^12", "2^64-1"] {
        chat.run("alice", &format!("/collatz range {options}"));
    }
    chat.replay_in_every_language();
}

#[test]
fn check_numbers_privately_answers_the_first_five_in_a_message() {
    let mut chat = Chat::new();
    let expected = "private\n**27** · 111 steps, peak 9,232 · 👏 clap · not fascinating\n\
                    **192** · 13 steps, peak 192 · 👏 clap · ✅ fascinating\n\
                    **7** · 16 steps, peak 52 · no clap · not fascinating\n(27: Quiet)(192: Quiet)(7: Quiet)";
    chat.gets(
        "bob",
        "/Check numbers <@12> is 27 or 192 best at 12:30? 27! Or 7",
        expected,
    );
    assert!(chat.gets("bob", "192", "192 reaches 1").message.private);
    let long = chat.gets(
        "bob",
        "/Check numbers 1 2 9^9^9 3 4 5",
        "`9^9^9` is too large for this list",
    );
    assert!(
        long.message
            .text
            .ends_with("the first 5 numbers in the message.")
    );
    assert_eq!(long.message.buttons.concat().len(), 4);
    chat.run(
        "bob",
        "/Check numbers 10^59 10^59+1 10^59+2 10^59+3 2^3000-1",
    );
    chat.is_refused(
        "bob",
        "/Check numbers see you at 5pm",
        "no number in that message",
    );
    chat.is_refused("bob", "/Check numbers", "no number in that message");
    chat.replay_in_every_language();
}
