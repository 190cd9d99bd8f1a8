use super::*;

#[test]
fn only_the_right_people_can_answer_a_challenge() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase bob");
    chat.is_refused("alice", "Accept", "your own challenge");
    chat.is_refused("carol", "Accept", "is for @bob");
    chat.is_refused("carol", "Decline", "is for @bob");
    chat.is_refused("bob", "Cancel", "Only @alice");
    let challenge = chat.shown().clone();
    chat.gets("bob", "Decline", "@bob declined");
    chat.is_too_late("bob", &challenge, "Accept", "was declined");
    chat.replay_in_every_language();
}

#[test]
fn challenges_tables_and_rematch_offers_expire_after_five_minutes() {
    let mut chat = Chat::new();
    for (command, ending) in [
        ("/collatz chase bob", "challenge expired"),
        ("/clap play", "table expired"),
    ] {
        chat.run("alice", command);
        assert!(chat.wait(299).is_empty());
        chat.wait(1);
        chat.sees(ending);
    }
    chat.beat("alice", "bob");
    let result = chat.board;
    chat.is_refused("carol", "Rematch", "Only this game's players");
    chat.gets("alice", "Rematch", "@bob, @alice");
    chat.wait(300);
    chat.sees("challenge expired");
    chat.board = result;
    chat.gets("bob", "Rematch", "@alice, @bob");
    chat.replay_in_every_language();
}

#[test]
fn a_pending_challenge_never_blocks_its_target() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase bob");
    let from_alice = chat.board;
    chat.is_refused(
        "alice",
        "/collatz chase carol",
        "already have an open invitation",
    );
    chat.run("bob", "/collatz chase alice");
    let from_bob = chat.board;

    chat.board = from_alice;
    chat.gets("bob", "Accept", "@alice to move");
    chat.wait(1);
    chat.board = from_bob;
    chat.sees("@bob has begun a game, so this invitation is no longer needed");
    chat.replay_in_every_language();
}

#[test]
fn each_user_has_one_game_in_a_channel() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "");
    chat.is_refused("alice", "/collatz chase hard", "already in a game");
    chat.run("carol", "/collatz chase bob");
    chat.is_refused("bob", "Accept", "already in a game");
    chat.run("dave", "/clap play");
    chat.is_refused("bob", "Join", "already in a game");
    chat.gets("dave", "Start", "your call");
    chat.gets("bob", "/board", "@alice to move");

    chat.place.channel = ChannelId(2);
    chat.is_refused("bob", "/board", "no game in this channel");
    chat.begin("bob", "alice", "");
    chat.replay_in_every_language();
}

#[test]
fn a_shared_board_is_not_moved_to_where_one_player_alone_can_see_it() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Visiting;
    chat.begin("alice", "bob", "");
    chat.place.kind = PlaceKind::VisitingUnseen;
    chat.is_refused("bob", "/board", "to you alone");
    chat.replay_in_every_language();
}

#[test]
fn challenges_cannot_flood_someone_with_pings() {
    let mut chat = Chat::new();
    let pings = |chat: &mut Chat, who| {
        let pinged = chat.run(who, "/collatz chase bob").message.pings.len();
        chat.press(who, "Cancel");
        pinged
    };
    assert_eq!(["alice", "alice"].map(|who| pings(&mut chat, who)), [1, 0]);
    chat.wait(600);
    assert_eq!(
        ["alice", "carol", "dave", "erin"].map(|who| pings(&mut chat, who)),
        [1, 1, 1, 0]
    );
    chat.wait(600);
    chat.beat("alice", "bob");
    assert_eq!(
        pings(&mut chat, "alice"),
        1,
        "an accepted challenge was welcome"
    );
}

#[test]
fn the_clock_runs_out_on_time_and_voids_a_game_that_never_began() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27 clock:10");
    assert!(chat.wait(9).is_empty());
    chat.wait(1);
    chat.sees("void");
    assert_eq!(chat.stored("SELECT count(*) FROM tallies"), 0);

    chat.begin("alice", "bob", "start:27");
    chat.wait(59);
    chat.press("alice", "82");
    assert!(chat.wait(59).is_empty());
    let board = chat.shown().clone();
    chat.wait(1);
    chat.sees("@alice wins: @bob ran out of time");
    assert_eq!(
        chat.press_on("bob", &board, "41").follow_up,
        Some(Message::private("This game is over."))
    );
    chat.replay_in_every_language();
}

#[test]
fn the_board_shows_the_last_two_moves() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27");
    for n in crate::rules::collatz::path(27).skip(1).take(11) {
        chat.press(&chat.turn(), &n.to_string());
    }
    chat.sees("71 → 214 → 107\n# 107\n");
}

#[test]
fn the_bot_answers_in_the_same_update_and_moves_first_in_the_rematch() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::BotDm;
    chat.gets("alice", "/collatz chase hailstone start:27", "Bot: easy");
    chat.press("alice", "Resign");
    chat.run("alice", "/collatz chase hard start:27");
    assert!(chat.gets("alice", "82", "# 41").follow_up.is_none());
    chat.press("alice", "Resign");
    chat.gets("alice", "Rematch", "# 82");
    chat.sees("Score: Hailstone **1** · @alice **0**");
}

#[test]
fn a_table_seats_ten_and_passes_to_the_next_seat_if_the_host_leaves() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    chat.is_refused("alice", "Join", "already at this table");
    chat.is_refused("bob", "Leave", "not at this table");
    // Everyone presses the first copy of the board, because `Join` must work even after others have joined.
    let first = chat.shown().clone();
    for n in 2..=10 {
        chat.press_on(&format!("p{n}"), &first, "Join");
    }
    chat.is_refused("bob", "Join", "full");
    chat.is_refused("p2", "Start", "Only the host, @alice");
    chat.gets("alice", "Leave", "@p2 is the host");
    assert_eq!(chat.press("p2", "Start").later[0].message.pings.len(), 8);
    chat.replay_in_every_language();
}

#[test]
fn a_table_has_two_seconds_of_grace_and_frees_whoever_is_out() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    for who in ["bob", "carol"] {
        chat.press(who, "Join");
    }
    chat.press("alice", "Start");
    chat.sees(&(chat.now + Duration::from_secs(15)).countdown());
    let late = chat.turn();
    assert!(chat.wait(16).is_empty());
    chat.wait(1);
    chat.sees(&format!("@{late} is out at 1: too late"));
    chat.is_refused(&late, "Clap", "You're out");

    let table = chat.board;
    chat.gets(&late, "/collatz chase easy", "to move");
    chat.board = table;
    chat.count(2..=299, ClapRules::Classic, 0);
    chat.sees("win by reaching 299");
    assert_eq!(
        chat.stored("SELECT sum(wins) * 10 + sum(losses) FROM tallies"),
        21
    );
    chat.replay_in_every_language();
}

#[test]
fn a_table_never_shows_the_number_that_is_due() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play korean");
    chat.press("alice", "Start");
    chat.count(1..=9, ClapRules::Korean, 0);
    for due in 10..=299 {
        // When 14 is due, the time allowed happens to be 14 s, which must not count as showing the number.
        let text = chat.text(chat.shown()).replace("14 s a call", "");
        assert!(
            !text
                .split(|letter: char| !letter.is_ascii_digit())
                .any(|word| word == due.to_string()),
            "{text}"
        );
        chat.count(due..=due, ClapRules::Korean, 0);
    }
}

#[test]
fn the_longest_result_of_a_full_table_fits() {
    let mut chat = Chat::new();
    chat.run("p0", "/clap play korean");
    let players: Vec<String> = (0..10).map(|n| format!("p{n}")).collect();
    for who in players[1..].iter() {
        chat.press(who, "Join");
    }
    chat.press("p0", "Start");
    for _ in 0..2 {
        let mut due = 1;
        for wrong in [102, 105, 108, 111, 114, 117, 120, 144, 147] {
            chat.count(due..=wrong - 1, ClapRules::Korean, 0);
            chat.press(&chat.turn(), "Clap twice");
            due = wrong + 1;
        }
        chat.sees("as the last one left");
        let result = chat.shown().clone();
        for who in players.iter() {
            chat.press_on(who, &result, "Rematch");
        }
        chat.press("p0", "Start");
    }
    chat.sees("Game 3");
    chat.replay_in_every_language();
}

#[test]
fn each_button_of_help_starts_something_and_leaves_help_where_it_is() {
    for (label, expected) in [
        ("🎓 Learn to play", "Lesson 1 of 3"),
        ("⚔️ Challenge", "anyone to a Collatz Chase"),
        ("Today's puzzle", "Daily puzzle #"),
        ("3-6-9 table", "is the host"),
    ] {
        let mut chat = Chat::new();
        chat.run("alice", "/help");
        assert_eq!(
            chat.gets("alice", label, expected).placement,
            Placement::New
        );
    }
}

#[test]
fn the_maker_of_an_open_challenge_can_play_the_bot_instead() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase choice start:15");
    chat.is_refused("bob", "Play the bot", "is for @alice");
    assert!(
        chat.gets("alice", "Play the bot", "🔵 @alice · 🟧 Hailstone")
            .follow_up
            .is_none()
    );
    chat.sees("# 15");
    chat.replay_in_every_language();
}

#[test]
fn a_classic_result_has_each_players_record_and_leads_on_to_cards() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:4");
    for (who, label, millis) in [
        ("alice", "3", 2000),
        ("alice", "2", 1500),
        ("bob", "1", 700),
    ] {
        chat.jump(Duration::from_millis(millis));
        chat.press(who, label);
    }
    chat.sees(
        "2 is an even count of moves, which goes to the second player.\n🎯 @bob played sharper.",
    );
    chat.sees("🔵 1 slip · 3.5 s of thinking\n-# 🟧 No slips · 0.7 s of thinking");
    chat.is_refused("carol", "Try cards", "not playing");
    let challenge = chat.gets(
        "bob",
        "Try cards",
        "@alice, @bob challenges you to a Cards Chase",
    );
    assert!(challenge.placement == Placement::New && challenge.message.pings == [chat.id("alice")]);

    chat.run("carol", "/collatz chase hard start:2");
    chat.press("carol", "1");
    chat.gets("carol", "Try cards", "Bot: hard");
    chat.replay_in_every_language();
}

#[test]
fn resigning_to_a_person_takes_a_second_press_1_to_15_seconds_later() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27");
    let mut resigns_after = |millis, who| {
        chat.jump(Duration::from_millis(millis));
        chat.press(who, "Resign").placement == Placement::Update
    };
    let presses = [
        (0, "alice"),
        (999, "alice"),
        (0, "bob"),
        (14_002, "alice"),
        (15_000, "alice"),
    ];
    assert_eq!(
        presses.map(|(millis, who)| resigns_after(millis, who)),
        [false, false, false, false, true]
    );
}

#[test]
fn a_first_press_of_resign_outlasts_the_opponents_move_but_not_ones_own() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27");
    chat.press("alice", "Resign");
    chat.press("alice", "82");
    chat.wait(2);
    chat.is_refused("alice", "Resign", "again");
    chat.press("bob", "41");
    chat.wait(2);
    chat.gets("alice", "Resign", "@alice resigned");
}

#[test]
fn a_rematch_reopens_a_table_for_whoever_comes_and_keeps_the_score() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        chat.press(who, label);
    }
    chat.resign("alice");
    chat.resign("carol");
    let result = chat.shown().clone();
    chat.gets("carol", "Rematch", "@carol is the host");
    chat.press_on("bob", &result, "Rematch");
    chat.gets("dave", "Join", "Seated (3 of 10): @carol, @bob and @dave");
    chat.gets(
        "carol",
        "Start",
        "Score: @carol **0** · @bob **1** · @dave **0**",
    );
    chat.replay_in_every_language();
}

#[test]
fn a_relaxed_table_has_a_minute_a_call_a_fixed_order_and_no_best_count() {
    let mut chat = Chat::new();
    chat.gets("alice", "/clap play relaxed", "sets no best count");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        chat.press(who, label);
    }
    for (n, who) in (1..=90).zip(["alice", "bob", "carol"].iter().cycle()) {
        assert_eq!(chat.turn(), *who);
        chat.count(n..=n, ClapRules::Classic, 61_000);
    }
    chat.run("dave", "/clap play relaxed");
    chat.press("dave", "Start");
    chat.count(1..=5, ClapRules::Classic, 0);
    chat.gets("dave", "Resign", "counted to **5**");
    assert_eq!(chat.stored("SELECT count(*) FROM bests"), 0);
    chat.replay_in_every_language();
}
