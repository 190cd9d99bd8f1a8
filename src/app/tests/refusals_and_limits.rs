//! Replies that an ordinary game does not reach, each in every language.

use super::*;
use crate::protocol::message::Style;
use crate::protocol::request::{Person, Upload, Value};

fn command(name: &str, options: impl IntoIterator<Item = (&'static str, Value)>) -> Input {
    Input::Command {
        name: name.into(),
        options: options
            .into_iter()
            .map(|(key, value)| (key.into(), value))
            .collect(),
    }
}

impl Chat {
    /// Sends `input` as Alice, and checks that the private reply contains `expected`. It is for input that
    /// cannot be typed on one line.
    #[track_caller]
    fn is_told(&mut self, input: Input, expected: &str) {
        let message = self.send("alice", input).message;
        let text = self.text(&message);
        assert!(
            message.private && text.contains(expected),
            "no \"{expected}\" in:\n{text}"
        );
    }
}

#[test]
fn each_kind_of_bad_number_is_named() {
    let mut chat = Chat::new();
    let long = "1".repeat(6001);
    let deep = format!("{}1{}", "(".repeat(40), ")".repeat(40));
    for (n, reason) in [
        (" ", "is empty"),
        (&long, "too long"),
        ("six", "has letters"),
        ("5%", "has `%` in it"),
        ("2²3", "more than one number"),
        ("1,5", "the comma could mark decimals"),
        ("1,00,0", "grouped unevenly"),
        ("2+", "operator missing"),
        ("(2", "without a partner"),
        (&deep, "nested too deeply"),
        (&["2^3000000"; 9].join("-"), "too many huge terms"),
        ("2^-1", "has a fraction"),
        ("7/2", "leaves a remainder"),
        ("7/0", "divides by zero"),
        ("(0-1)!", "factorial of a negative"),
        ("0^0", "no agreed value"),
        ("0", "is zero"),
    ] {
        chat.is_told(
            command("collatz check", [("n", Value::Text(n.into()))]),
            reason,
        );
    }
    chat.is_refused("alice", "/collatz check 2^100000 full:true", "over 8 MiB");
    chat.replay_in_every_language();
}

#[test]
fn a_batch_says_how_it_was_read_or_why_it_was_not() {
    let mut chat = Chat::new();
    let file = |text: &str| {
        (
            "file",
            Value::Upload(Upload {
                bytes: text.len(),
                location: text.into(),
            }),
        )
    };
    for (text, expected) in [
        ("Week 4\n|n|\n|27|\n|Sum|\nThe end", "Line 4: `|Sum|`"),
        ("6 7 27", "The simplest file"),
        (
            "id,Zahl\n1,27",
            "2. `Zahl`: `27`\nGive its number in the option `column`",
        ),
        ("n\n1\n27", "If it is a start, add `no_count:true`"),
        ("n,name\n1,\"A\n2,B", "Line 2: I cannot tell"),
        ("n,name\n1,234,A", "what the start is in `1,234,A`"),
        ("1\n1\u{fffd}000", "Save it as UTF-8"),
        ("\n", "no numbers in it"),
        ("26,100\n27,111", "or a row of a table"),
        ("Name,Start\nA,\nB,6", "Line 2: the start is missing"),
        ("1\n2026-12", "a range, a date or a sum"),
    ] {
        chat.is_told(command("collatz batch", [file(text)]), expected);
    }
    chat.is_told(
        command(
            "collatz batch",
            [file("1,2"), ("column", Value::Text("3".into()))],
        ),
        "no column `3`",
    );
    let oversized = Value::Upload(Upload {
        bytes: 5 << 20,
        location: String::new(),
    });
    chat.is_told(
        command("collatz batch", [("file", oversized)]),
        "file is too large",
    );
    for (numbers, reason) in [
        (",", "list has no numbers"),
        ("2 x", "Entry 2"),
        ("1..100001", "too many starts"),
    ] {
        chat.is_told(
            command("collatz batch", [("numbers", Value::Text(numbers.into()))]),
            reason,
        );
    }
    chat.replay_in_every_language();
}

#[test]
fn a_challenge_that_nobody_could_accept_says_why() {
    let mut chat = Chat::new();
    let hidden = Person::Human {
        id: chat.id("bob"),
        access: Access::ChannelHidden,
    };
    let stranger = Person::Human {
        id: chat.id("bob"),
        access: Access::NoMember,
    };
    for (opponent, reason) in [
        (stranger, "isn't in this server"),
        (hidden, "can't see this channel"),
        (Person::OtherBot, "Other bots can't play"),
    ] {
        chat.is_told(
            command("collatz chase", [("opponent", Value::Person(opponent))]),
            reason,
        );
    }
    for (kind, reason) in [
        (PlaceKind::BotDm, "can see this DM"),
        (PlaceKind::VisitingUnseen, "to you alone"),
    ] {
        chat.place.kind = kind;
        chat.is_refused("alice", "/collatz chase", reason);
    }
    chat.is_told(command("collatz", []), "don't know the command");
    chat.replay_in_every_language();
}

#[test]
fn a_late_press_says_what_became_of_the_board() {
    let mut chat = Chat::new();
    let endings: [fn(&mut Chat); 3] = [
        |chat| {
            chat.press("alice", "Cancel");
        },
        |chat| {
            chat.jump(Duration::from_mins(5));
        },
        |chat| {
            chat.run("alice", "/moderate end alice");
        },
    ];
    for (end, reason) in
        endings
            .into_iter()
            .zip(["was cancelled", "has expired", "ended by a moderator"])
    {
        let challenge = chat.run("alice", "/collatz chase bob").message;
        end(&mut chat);
        chat.is_too_late("bob", &challenge, "Accept", reason);
    }

    let challenge = chat.run("alice", "/collatz chase start:27").message;
    let first = chat.press("bob", "Accept").message;
    chat.is_too_late("bob", &challenge, "Accept", "already begun");
    chat.is_refused("bob", "82", "not your turn");
    let button = format!("{}9", find_button(&first, "82").unwrap());
    chat.is_told(
        Input::Press {
            button,
            message: chat.model.sent(chat.board),
        },
        "move isn't open",
    );
    chat.press("alice", "82");
    chat.is_too_late("alice", &first, "82", "already moved on");

    let game = chat.board;
    chat.run("bob", "/forget");
    chat.press("bob", "Delete my data");
    chat.wait(1);
    chat.board = game;
    chat.sees("[former player] resigned");
    // Rematch is disabled now, but a client may still show an older copy.
    let button = chat.shown().buttons[0][0].id.clone();
    chat.is_told(
        Input::Press {
            button,
            message: chat.model.sent(game),
        },
        "has left Hailstone",
    );
    chat.replay_in_every_language();
}

#[test]
fn a_chase_can_end_on_lives_or_at_the_move_limit() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27");
    for _ in 0..3 {
        let wrong = chat.shown().buttons[0]
            .iter()
            .find(|button| button.label != "82" && button.style != Style::Disabled);
        chat.press("alice", &wrong.unwrap().label.clone());
    }
    chat.sees("@alice ran out of lives");
    chat.sees("The next number was **82**");

    chat.begin("alice", "bob", "choice start:15");
    (0..49).for_each(|_| chat.make_two_safe_moves());
    chat.sees("It is a draw in 2 moves");
    chat.make_two_safe_moves();
    chat.sees("100 moves were played");
    chat.press("alice", "Rematch");
    chat.gets("bob", "Accept", "Score: @bob **0** · @alice **0** · 1 draw");
    chat.resign("bob");

    chat.begin("alice", "bob", "cards start:99");
    (0..3).for_each(|_| chat.make_two_safe_moves());
    chat.sees("(last card)");
    (0..9).for_each(|_| chat.make_two_safe_moves());
    chat.sees("It is a draw in 8 moves");
    (0..3).for_each(|_| chat.make_two_safe_moves());
    chat.sees("40 moves were played");
    chat.replay_in_every_language();
}

#[test]
fn a_table_can_end_before_its_first_call_or_after_its_last() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    chat.gets("alice", "Leave", "cancelled the 3-6-9 table");
    chat.run("alice", "/clap play");
    chat.press("alice", "Start");
    chat.gets("alice", "Clap", "out at the first call");
    chat.run("alice", "/clap play");
    chat.press("alice", "Start");
    chat.wait(17);
    chat.sees("nobody made a call");

    chat.run("alice", "/clap play");
    chat.press("alice", "Start");
    chat.count(1..=299, ClapRules::Classic, 1000);
    chat.sees("all the way to 299 in 4:59.0");
    chat.gets("alice", "/stats", "Best count: **299** in 4:59.0");
    chat.replay_in_every_language();
}

#[test]
fn games_lists_invitations_and_tables_too() {
    let mut chat = Chat::new();
    chat.gets("alice", "/games", "no games going");
    chat.run("alice", "/collatz chase bob");
    chat.place.channel = ChannelId(2);
    chat.run("alice", "/clap play");
    chat.gets("alice", "/games", "Waiting for @bob");
    chat.gets("alice", "/games", "Waiting for players");
    chat.press("alice", "Start");
    chat.gets("alice", "/games", "**Your move** · [3-6-9]");
    chat.replay_in_every_language();
}

/// How many rows fit depends on the language, so this test cannot use `replay_in_every_language`.
#[test]
fn games_counts_those_that_do_not_fit() {
    let mut chat = Chat::new();
    for channel in 1..=30 {
        chat.place.channel = ChannelId(channel);
        chat.run("alice", "/collatz chase easy start:27");
    }
    for language in Language::all() {
        chat.language = language;
        let list = chat.run("alice", "/games").message.text;
        assert!(
            list.ends_with(&tr!(
                language,
                "games-more",
                more = 30 - list.matches("https://").count()
            )),
            "{list}"
        );
    }
}

#[test]
fn a_slow_rematch_waits_for_a_player_who_has_no_room_left() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "day");
    chat.resign("bob");
    chat.press("alice", "Rematch");
    let result = chat.board;
    (0..10).for_each(|n| chat.begin("bob", &format!("p{n}"), "day"));
    chat.board = result;
    chat.is_refused("bob", "Accept", "You have 10 slow games");
    chat.replay_in_every_language();
}
