//! Replies as snapshots. After changing one on purpose, run `INSTA_UPDATE=always cargo test`.

use super::*;

/// Plays `script`, each line of which is `who: action` or `wait N`, and returns the text for a snapshot. The
/// snapshot is in English, and the other languages are checked against it.
fn transcript(script: &str) -> String {
    let mut chat = Chat::new();
    let entries = script.lines().map(str::trim).map(|line| {
        let replies = match line.split_once(": ") {
            Some((who, action)) => {
                let who = if who == "turn" {
                    chat.turn()
                } else {
                    who.into()
                };
                let response = chat.act(&who, action);
                [response.message]
                    .into_iter()
                    .chain(response.follow_up)
                    .chain(response.later.into_iter().map(|later| later.message))
                    .collect()
            }
            None => Vec::from_iter(
                chat.wait(line[5..].parse().unwrap())
                    .into_iter()
                    .map(|edit| edit.message),
            ),
        };
        format!(
            "> {line}\n{}\n",
            crate::text::paragraphs(replies.iter().map(|message| chat.text(message)))
        )
    });
    let transcript = entries.collect::<Vec<_>>().join("\n");
    chat.replay_in_every_language();
    transcript
}

#[test]
fn quick_checks() {
    let replies = transcript(
        "alice: /help
        alice: Rules
        alice: Back
        alice: Commands
        alice: /clap list 20
        alice: /clap list n:40 from:28 rules:korean
        alice: /clap list 1e5
        alice: /clap list 100001
        alice: /clap list n:1000000 rules:korean
        alice: /clap list n:2^64-1 rules:korean
        alice: /clap check 12
        alice: /clap check 12 korean
        alice: /clap check 33 korean
        alice: /clap check 2^53+1
        alice: /fascinating
        alice: /fascinating 192
        alice: /fascinating 100
        alice: /fascinating 1902
        alice: /fascinating 1234
        alice: /fascinating 900..5000
        alice: /fascinating 200..1
        alice: /fascinating 400..999
        alice: /fascinating 1..10^7
        alice: /collatz check 1
        alice: /collatz check 27
        alice: /collatz check 9007199254740993
        alice: /collatz check 2^100000-1
        alice: /collatz batch 2 3 6 1",
    );
    insta::assert_snapshot!(replies);
}

#[test]
fn refusals() {
    let replies = transcript(
        "alice: /collatz check
        alice: /collatz check 1,000.000
        alice: /collatz check -5
        alice: /collatz check 9^9^9
        alice: /collatz check 10^1000000
        alice: /clap list n:5 from:6
        alice: /clap check n:5 rules:french
        alice: /fascinating 99
        alice: /fascinating 1..10000001
        alice: /fascinating 0..999
        alice: /fascinating 900..
        alice: /fascinating 2^64..2^64+5
        alice: /collatz batch
        alice: /collatz batch 100,200,300
        alice: /collatz batch numbers:2 file:starts.txt
        alice: /collatz chase alice
        alice: /collatz chase bob hard
        alice: /collatz chase start:1
        alice: /collatz chase start:1e9+1
        alice: /collatz chase choice start:8
        alice: /collatz chase choice start:10001
        alice: /collatz chase clock:9
        alice: /collatz chase clock:601
        alice: /board
        alice: /stats hailstone",
    );
    insta::assert_snapshot!(replies);
}

#[test]
fn classic_chase() {
    let replies = transcript(
        "alice: /collatz chase bob start:4 clock:30
        bob: Accept
        alice: 3
        alice: 2
        bob: 1
        alice: Rematch
        bob: Accept
        bob: 2
        wait 30",
    );
    insta::assert_snapshot!(replies);
}

#[test]
fn choice_chase() {
    let replies = transcript(
        "alice: /collatz chase hard choice start:15
        alice: 3n−1
        alice: Rematch
        alice: Resign
        alice: /collatz chase choice
        bob: Accept
        alice: 3n+1
        bob: 3n+1
        bob: Resign
        wait 1
        bob: Resign
        bob: /stats alice
        bob: /leaderboard",
    );
    insta::assert_snapshot!(replies);
}

#[test]
fn cards_chase() {
    let replies = transcript(
        "alice: /collatz chase bob cards
        bob: Accept
        alice: 3n+1
        bob: 3n+1
        alice: /collatz chase cards start:8
        alice: /collatz chase cards start:5
        carol: /collatz chase hard cards start:21
        carol: 3n+1
        carol: Rematch",
    );
    insta::assert_snapshot!(replies);
}

#[test]
fn table() {
    let replies = transcript(
        "alice: /clap play korean
        bob: Join
        carol: Join
        alice: Start
        turn: Say it
        turn: Clap twice
        turn: Clap
        wait 17
        dave: /clap play
        dave: Start
        dave: Say it
        dave: Clap
        alice: /leaderboard clap-classic
        dave: /forget
        dave: Delete my data",
    );
    insta::assert_snapshot!(replies);
}

#[test]
fn no_two_buttons_share_a_name() {
    let names = Vec::from_iter(
        commands::ALL
            .iter()
            .flat_map(|command| command.buttons)
            .map(|button| button.name)
            .chain(["m"]),
    );
    assert_eq!(HashSet::<_>::from_iter(&names).len(), names.len());
}

#[test]
fn every_commands_example_works_in_every_language() {
    for (command, language) in commands::ALL
        .iter()
        .flat_map(|command| Language::all().map(move |language| (command, language)))
    {
        let mut chat = Chat {
            language,
            ..Chat::new()
        };
        chat.run("bob", "/collatz chase alice");
        let message = chat
            .run("alice", &language.command(command.example))
            .message;
        assert!(
            !message.private
                || command.is_for_moderators && !message.text.contains('`')
                || ["help", "forget", "daily", "puzzle", "games"].contains(&command.name),
            "{}",
            message.text
        );
    }
}

#[test]
fn answers_and_boards_can_be_read_with_embeds_off_and_nothing_is_said_twice() {
    for (script, expected) in [
        ("/collatz check 27", "111 steps"),
        ("/collatz batch 3", "Alice 7"),
        ("/clap check 33 korean", "Clap twice"),
        ("/clap list 4", "   1    2 clap    4"),
        ("/fascinating 192", "is fascinating"),
        ("/fascinating", "**219**"),
        ("/stats", "No games yet"),
        ("/help", "Daily puzzle"),
        ("/clap check 14", "Say it\n**14** is no multiple of 3"),
        ("/collatz chase hard start:27; 82", "# 41"),
        ("/collatz chase hard start:4; 3", "❤️❤️✖️"),
        ("/collatz chase hard choice start:27", "# 27"),
        ("/collatz chase hard cards start:27", "# 27"),
        ("/clap play; Start; Say it; Say it; Clap", "1 · 2 · 👏 · ?"),
    ] {
        let mut chat = Chat::new();
        let message = script
            .split("; ")
            .map(|action| chat.act("alice", action).message)
            .last()
            .unwrap();
        assert!(
            message.text.contains(expected) && chat.text(&message).matches(expected).count() == 1,
            "{script}"
        );
    }
}

#[test]
fn a_start_of_1_has_no_winner_except_in_a_batch() {
    let mut chat = Chat::new();
    let expected = "at step 0\nIt is already at 1, so the Chase has no moves and no winner.";
    assert_eq!(
        chat.gets("alice", "/collatz check 1", expected)
            .message
            .file,
        None
    );
    chat.gets("alice", "/collatz range 1", expected);
    chat.gets("alice", "/collatz batch 1", "Bob 0");
}

#[test]
fn a_check_names_the_winner_and_offers_the_full_path_only_if_some_is_left_out() {
    let mut chat = Chat::new();
    // The path from 9 has 20 terms, and the path from 18 has 21.
    let whole = chat
        .gets("alice", "/collatz check 9", "Alice (first)")
        .message;
    assert!(find_button(&whole, "Full path").is_none() && !chat.text(&whole).contains('…'));
    let cut = chat
        .gets("alice", "/collatz check 18", "Bob (second)")
        .message;
    assert!(find_button(&cut, "Full path").is_some());
}

#[test]
fn the_example_in_a_refusal_keeps_the_mode() {
    let mut chat = Chat::new();
    for (options, example) in [
        ("cards start:101", "mode:cards start:27"),
        ("choice start:1", "mode:choice start:27"),
        ("choice day clock:30", "mode:choice pace:day"),
        ("alice cards", "mode:cards difficulty:easy"),
    ] {
        chat.is_refused("alice", &format!("/collatz chase {options}"), example);
    }
}

#[test]
fn an_invitation_to_a_classic_game_of_over_40_moves_says_that_it_is_long() {
    // The games from these starts last 39, 41 and 111 moves.
    for (start, is_long) in [(203, false), (135, true), (27, true)] {
        let invitation = Chat::new().run("alice", &format!("/collatz chase bob start:{start}"));
        assert_eq!(
            invitation.message.text.contains("takes over 40 moves"),
            is_long
        );
    }
}
