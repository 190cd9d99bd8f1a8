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

impl Club {
    /// For input that cannot be typed on one line.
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
    let mut club = Club::new();
    let long = "1".repeat(6001);
    let deep = format!("{}1{}", "(".repeat(40), ")".repeat(40));
    for (n, reason) in [
        (" ", "is empty"),
        (&long, "too long"),
        ("six", "has letters"),
        ("5%", "has `%` in it"),
        ("2 3", "more than one number"),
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
        club.is_told(
            command("collatz check", [("n", Value::Text(n.into()))]),
            reason,
        );
    }
    club.is_refused("alice", "/collatz check 2^100000 full:true", "over 8 MiB");
    club.replay_in_every_language();
}

#[test]
fn a_batch_says_how_it_was_read_or_why_it_was_not() {
    let mut club = Club::new();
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
        ("Week 4\n|n|\n|27|\n|Sum|\nThe end", "Skipped line 4"),
        ("6 7 27", "square brackets"),
        (
            "id,Zahl\n1,27",
            "2. `Zahl`: `27`\nChoose one, as in `column:1`",
        ),
        ("n\n1\n27", "If it is a start, add `no_count:true`"),
        ("n,name\n1,\"A\n2,B", "Line 2: a quotation mark"),
        ("n,name\n1,234,A", "Line 2: the cells do not match"),
        ("1\n1\u{fffd}000", "Save it as UTF-8"),
        ("\n", "no numbers in it"),
        ("26,100\n27,111", "or a row of a table"),
        ("Name,Start\nA,\nB,6", "Line 2: the start is missing"),
        ("1\n2026-12", "a range, a date or a sum"),
    ] {
        club.is_told(command("collatz batch", [file(text)]), expected);
    }
    club.is_told(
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
    club.is_told(
        command("collatz batch", [("file", oversized)]),
        "file is too large",
    );
    for (numbers, reason) in [
        (",", "list has no numbers"),
        ("2 x", "Entry 2"),
        ("1..100001", "too many starts"),
    ] {
        club.is_told(
            command("collatz batch", [("numbers", Value::Text(numbers.into()))]),
            reason,
        );
    }
    club.replay_in_every_language();
}

#[test]
fn a_challenge_that_nobody_could_accept_says_why() {
    let mut club = Club::new();
    let hidden = Person::Human {
        id: club.id("bob"),
        can_see_channel: false,
    };
    for (opponent, reason) in [
        (hidden, "can't see this channel"),
        (Person::OtherBot, "Other bots can't play"),
    ] {
        club.is_told(
            command("collatz chase", [("opponent", Value::Person(opponent))]),
            reason,
        );
    }
    for (kind, reason) in [
        (PlaceKind::BotDm, "can see this DM"),
        (PlaceKind::VisitingUnseen, "to you alone"),
    ] {
        club.place.kind = kind;
        club.is_refused("alice", "/collatz chase", reason);
    }
    club.is_told(command("collatz", []), "don't know the command");
    club.replay_in_every_language();
}

#[test]
fn a_late_press_says_what_became_of_the_board() {
    let mut club = Club::new();
    let endings: [fn(&mut Club); 3] = [
        |club| {
            club.press("alice", "Cancel");
        },
        |club| {
            club.jump(Duration::from_mins(5));
        },
        |club| {
            club.run("alice", "/moderate end alice");
        },
    ];
    for (end, reason) in
        endings
            .into_iter()
            .zip(["was cancelled", "has expired", "ended by a moderator"])
    {
        let challenge = club.run("alice", "/collatz chase bob").message;
        end(&mut club);
        club.is_too_late("bob", &challenge, "Accept", reason);
    }

    let challenge = club.run("alice", "/collatz chase start:27").message;
    let first = club.press("bob", "Accept").message;
    club.is_too_late("bob", &challenge, "Accept", "already begun");
    club.is_refused("bob", "82", "not your turn");
    let button = format!("{}9", find_button(&first, "82").unwrap());
    club.is_told(
        Input::Press {
            button,
            message_id: club.board,
        },
        "move isn't open",
    );
    club.press("alice", "82");
    club.is_too_late("alice", &first, "82", "already moved on");

    let game = club.board;
    club.run("bob", "/forget");
    club.press("bob", "Delete my data");
    club.wait(1);
    club.board = game;
    club.sees("[former player] resigned");
    // Rematch is disabled now, but a client may still show an older copy.
    let button = club.shown().buttons[0][0].id.clone();
    club.is_told(
        Input::Press {
            button,
            message_id: game,
        },
        "has left Hailstone",
    );
    club.replay_in_every_language();
}

#[test]
fn a_chase_can_end_on_lives_or_at_the_move_limit() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27");
    for _ in 0..3 {
        let wrong = club.shown().buttons[0]
            .iter()
            .find(|button| button.label != "82" && button.style != Style::Disabled);
        club.press("alice", &wrong.unwrap().label.clone());
    }
    club.sees("@alice ran out of lives");
    club.sees("The next number was **82**");

    club.begin("alice", "bob", "choice start:15");
    (0..49).for_each(|_| club.make_two_safe_moves());
    club.sees("It is a draw in 2 moves");
    club.make_two_safe_moves();
    club.sees("100 moves were played");
    club.press("alice", "Rematch");
    club.gets(
        "bob",
        "Rematch",
        "Score: @bob **0** · @alice **0** · 1 draw",
    );
    club.resign("bob");

    club.begin("alice", "bob", "cards start:99");
    (0..3).for_each(|_| club.make_two_safe_moves());
    club.sees("last card, played automatically");
    (0..9).for_each(|_| club.make_two_safe_moves());
    club.sees("It is a draw in 8 moves");
    (0..3).for_each(|_| club.make_two_safe_moves());
    club.sees("40 moves were played");
    club.replay_in_every_language();
}

#[test]
fn a_table_can_end_before_its_first_call_or_after_its_last() {
    let mut club = Club::new();
    club.run("alice", "/clap play");
    club.gets("alice", "Leave", "cancelled the 3-6-9 table");
    club.run("alice", "/clap play");
    club.press("alice", "Start");
    club.gets("alice", "Clap", "out at the first call");
    club.run("alice", "/clap play");
    club.press("alice", "Start");
    club.wait(17);
    club.sees("nobody made a call");

    club.run("alice", "/clap play");
    club.press("alice", "Start");
    club.count(1..=299, ClapRules::Classic, 1000);
    club.sees("all the way to 299 in 4:59.0");
    club.gets("alice", "/stats", "Best count: **299** in 4:59.0");
    club.replay_in_every_language();
}

#[test]
fn games_lists_invitations_and_tables_too() {
    let mut club = Club::new();
    club.gets("alice", "/games", "no games going");
    club.run("alice", "/collatz chase bob");
    club.place.channel = ChannelId(2);
    club.run("alice", "/clap play");
    club.gets("alice", "/games", "Waiting for @bob");
    club.gets("alice", "/games", "Waiting for players");
    club.press("alice", "Start");
    club.gets("alice", "/games", "**Your move** · [3-6-9]");
    club.replay_in_every_language();
}

/// How many rows fit depends on the language, so this is no replay.
#[test]
fn games_counts_those_that_do_not_fit() {
    let mut club = Club::new();
    for channel in 1..=30 {
        club.place.channel = ChannelId(channel);
        club.run("alice", "/collatz chase easy start:27");
    }
    for language in Language::all() {
        club.language = language;
        let list = club.run("alice", "/games").message.text;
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
    let mut club = Club::new();
    club.begin("alice", "bob", "day");
    club.resign("bob");
    club.press("alice", "Rematch");
    let end_card = club.board;
    (0..10).for_each(|n| club.begin("alice", &format!("p{n}"), "day"));
    club.board = end_card;
    club.is_refused("bob", "Rematch", "@alice has 10 slow games");
    club.replay_in_every_language();
}
