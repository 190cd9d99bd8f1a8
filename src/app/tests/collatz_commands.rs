use super::*;

#[test]
fn the_full_path_comes_privately_as_text_or_a_file_for_anyone_after_a_restart() {
    let mut chat = Chat::new();
    chat.gets("alice", "/collatz check 27", "111 steps\n**Terms:** 112");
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
            .len()
    });
    assert_eq!(buttons, [1, 0]);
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
        "837,799 has the longest path from 1 to 1,000,000\n**Steps:** 524\n**Terms:** 525",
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
        .gets("alice", "/collatz batch 27..47 details:true", "21 starts")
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
