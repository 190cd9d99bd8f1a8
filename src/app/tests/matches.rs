use super::*;

#[test]
fn only_the_right_people_can_answer_a_challenge() {
    let mut club = Club::new();
    club.run("alice", "/collatz chase bob");
    club.is_refused("alice", "Accept", "your own challenge");
    club.is_refused("carol", "Accept", "is for @bob");
    club.is_refused("carol", "Decline", "is for @bob");
    club.is_refused("bob", "Cancel", "Only @alice");
    let challenge = club.shown().clone();
    club.gets("bob", "Decline", "@bob declined");
    club.is_too_late("bob", &challenge, "Accept", "was declined");
    club.replay_in_every_language();
}

#[test]
fn challenges_tables_and_rematch_offers_expire_after_five_minutes() {
    let mut club = Club::new();
    for (command, ending) in [
        ("/collatz chase bob", "challenge expired"),
        ("/clap play", "table expired"),
    ] {
        club.run("alice", command);
        assert!(club.wait(299).is_empty());
        club.wait(1);
        club.sees(ending);
    }
    club.beat("alice", "bob");
    club.gets("alice", "Rematch", "Waiting for @bob");
    club.is_refused("alice", "Rematch", "already asked");
    club.is_refused("carol", "Rematch", "Only this game's players");
    club.wait(300);
    club.gets("bob", "Rematch", "Waiting for @alice");
    club.replay_in_every_language();
}

#[test]
fn a_pending_challenge_never_blocks_its_target() {
    let mut club = Club::new();
    club.run("alice", "/collatz chase bob");
    let from_alice = club.board;
    club.is_refused(
        "alice",
        "/collatz chase carol",
        "already have an open invitation",
    );
    club.run("bob", "/collatz chase alice");
    let from_bob = club.board;

    club.board = from_alice;
    club.gets("bob", "Accept", "@alice to move");
    club.wait(1);
    club.board = from_bob;
    club.sees("@bob cancelled");
    club.replay_in_every_language();
}

#[test]
fn each_user_has_one_game_in_a_channel() {
    let mut club = Club::new();
    club.begin("alice", "bob", "");
    club.is_refused("alice", "/collatz chase hard", "already in a game");
    club.run("carol", "/collatz chase bob");
    club.is_refused("bob", "Accept", "already in a game");
    club.run("dave", "/clap play");
    club.is_refused("bob", "Join", "already in a game");
    club.gets("dave", "Start", "your call");
    club.gets("bob", "/board", "@alice to move");

    club.place.channel = ChannelId(2);
    club.is_refused("bob", "/board", "no game in this channel");
    club.begin("bob", "alice", "");
    club.replay_in_every_language();
}

#[test]
fn a_shared_board_is_not_moved_to_where_one_player_alone_can_see_it() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::Visiting;
    club.begin("alice", "bob", "");
    club.place.kind = PlaceKind::VisitingUnseen;
    club.is_refused("bob", "/board", "to you alone");
    club.replay_in_every_language();
}

#[test]
fn a_rematch_waits_for_a_player_who_has_moved_on() {
    let mut club = Club::new();
    club.beat("alice", "bob");
    club.press("alice", "Rematch");
    let end_card = club.board;
    club.run("alice", "/collatz chase easy");
    club.board = end_card;
    club.is_refused("bob", "Rematch", "@alice is in another game");
    club.replay_in_every_language();
}

#[test]
fn challenges_cannot_flood_someone_with_pings() {
    let mut club = Club::new();
    let pings = |club: &mut Club, who| {
        let pinged = club.run(who, "/collatz chase bob").message.pings.len();
        club.press(who, "Cancel");
        pinged
    };
    assert_eq!(["alice", "alice"].map(|who| pings(&mut club, who)), [1, 0]);
    club.wait(600);
    assert_eq!(
        ["alice", "carol", "dave", "erin"].map(|who| pings(&mut club, who)),
        [1, 1, 1, 0]
    );
    club.wait(600);
    club.beat("alice", "bob");
    assert_eq!(
        pings(&mut club, "alice"),
        1,
        "an accepted challenge was welcome"
    );
}

#[test]
fn the_clock_runs_out_on_time_and_voids_a_game_that_never_began() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27 clock:10");
    assert!(club.wait(9).is_empty());
    club.wait(1);
    club.sees("void");
    assert_eq!(club.stored("SELECT count(*) FROM tallies"), 0);

    club.begin("alice", "bob", "start:27");
    club.wait(59);
    club.press("alice", "82");
    assert!(club.wait(59).is_empty());
    let board = club.shown().clone();
    club.wait(1);
    club.sees("@alice wins: @bob ran out of time");
    assert_eq!(
        club.press_on("bob", &board, "41").follow_up,
        Some(Message::private("This game is over."))
    );
    club.replay_in_every_language();
}

#[test]
fn the_board_shows_the_last_ten_numbers() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27");
    for n in crate::rules::collatz::path(27).skip(1).take(11) {
        club.press(&club.turn(), &n.to_string());
    }
    club.sees("\n… → 41 → 124 → 62 → 31 → 94 → 47 → 142 → 71 → 214 → 107\n");
}

#[test]
fn the_bot_answers_in_the_same_update_and_moves_first_in_the_rematch() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::BotDm;
    club.gets("alice", "/collatz chase hailstone start:27", "Bot: easy");
    club.press("alice", "Resign");
    club.run("alice", "/collatz chase hard start:27");
    assert!(club.gets("alice", "82", "# 41").follow_up.is_none());
    club.press("alice", "Resign");
    club.gets("alice", "Rematch", "# 82");
    club.sees("Score: Hailstone **1** · @alice **0**");
}

#[test]
fn a_table_seats_ten_and_passes_to_the_next_seat_if_the_host_leaves() {
    let mut club = Club::new();
    club.run("alice", "/clap play");
    club.is_refused("alice", "Join", "already at this table");
    club.is_refused("bob", "Leave", "not at this table");
    // All press the first copy of the board: joining is no race.
    let first = club.shown().clone();
    for n in 2..=10 {
        club.press_on(&format!("p{n}"), &first, "Join");
    }
    club.is_refused("bob", "Join", "full");
    club.is_refused("p2", "Start", "Only the host, @alice");
    club.gets("alice", "Leave", "@p2 is the host");
    assert_eq!(club.press("p2", "Start").follow_up.unwrap().pings.len(), 8);
    club.replay_in_every_language();
}

#[test]
fn a_table_has_two_seconds_of_grace_and_frees_whoever_is_out() {
    let mut club = Club::new();
    club.run("alice", "/clap play");
    for who in ["bob", "carol"] {
        club.press(who, "Join");
    }
    club.press("alice", "Start");
    club.sees(&(club.now + Duration::from_secs(15)).countdown());
    let late = club.turn();
    assert!(club.wait(16).is_empty());
    club.wait(1);
    club.sees(&format!("@{late} is out at 1: too late"));
    club.is_refused(&late, "Clap", "You're out");

    let table = club.board;
    club.gets(&late, "/collatz chase easy", "to move");
    club.board = table;
    club.count(2..=299, ClapRules::Classic, 0);
    club.sees("win by reaching 299");
    assert_eq!(
        club.stored("SELECT sum(wins) * 10 + sum(losses) FROM tallies"),
        21
    );
    club.replay_in_every_language();
}

#[test]
fn a_table_never_shows_the_number_that_is_due() {
    let mut club = Club::new();
    club.run("alice", "/clap play korean");
    club.press("alice", "Start");
    club.count(1..=9, ClapRules::Korean, 0);
    for due in 10..=299 {
        // At 14, the allowance happens to be 14 s.
        let text = club.text(club.shown()).replace("14 s a call", "");
        assert!(
            !text
                .split(|letter: char| !letter.is_ascii_digit())
                .any(|word| word == due.to_string()),
            "{text}"
        );
        club.count(due..=due, ClapRules::Korean, 0);
    }
}

#[test]
fn the_longest_end_card_of_a_full_table_fits() {
    let mut club = Club::new();
    club.run("p0", "/clap play korean");
    let players: Vec<String> = (0..10).map(|n| format!("p{n}")).collect();
    for who in players[1..].iter() {
        club.press(who, "Join");
    }
    club.press("p0", "Start");
    for _ in 0..2 {
        let mut due = 1;
        for wrong in [102, 105, 108, 111, 114, 117, 120, 144, 147] {
            club.count(due..=wrong - 1, ClapRules::Korean, 0);
            club.press(&club.turn(), "Clap twice");
            due = wrong + 1;
        }
        club.sees("as the last one left");
        let end_card = club.shown().clone();
        for who in players.iter() {
            club.press_on(who, &end_card, "Rematch");
        }
        club.press("p0", "Start");
    }
    club.sees("Game 3");
    club.replay_in_every_language();
}

#[test]
fn each_button_of_help_starts_something_and_leaves_help_where_it_is() {
    for (label, expected) in [
        ("Play the bot", "Bot: easy"),
        ("Challenge anyone", "anyone to a Cards Chase"),
        ("Today's puzzle", "Daily puzzle #"),
        ("3-6-9 table", "is the host"),
    ] {
        let mut club = Club::new();
        club.run("alice", "/help");
        assert_eq!(
            club.gets("alice", label, expected).placement,
            Placement::New
        );
    }
}

#[test]
fn the_maker_of_an_open_challenge_can_play_the_bot_instead() {
    let mut club = Club::new();
    club.run("alice", "/collatz chase choice start:15");
    club.is_refused("bob", "Play the bot", "is for @alice");
    assert!(
        club.gets("alice", "Play the bot", "@alice to move against Hailstone")
            .follow_up
            .is_none()
    );
    club.sees("# 15");
    club.replay_in_every_language();
}

#[test]
fn a_classic_end_card_has_each_players_record_and_leads_on_to_cards() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:4");
    for (who, label, millis) in [
        ("alice", "3", 2000),
        ("alice", "2", 1500),
        ("bob", "1", 700),
    ] {
        club.jump(Duration::from_millis(millis));
        club.press(who, label);
    }
    club.sees("🔵 1 slip · 3.5 s of thinking\n🟧 No slips · 0.7 s of thinking");
    club.is_refused("carol", "Try cards", "not playing");
    let challenge = club.gets(
        "bob",
        "Try cards",
        "@alice, @bob challenges you to a Cards Chase",
    );
    assert!(challenge.placement == Placement::New && challenge.message.pings == [club.id("alice")]);

    club.run("carol", "/collatz chase hard start:2");
    club.press("carol", "1");
    club.gets("carol", "Try cards", "Bot: hard");
    club.replay_in_every_language();
}

#[test]
fn resigning_to_a_person_takes_a_second_press_1_to_15_seconds_later() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27");
    let mut resigns_after = |millis, who| {
        club.jump(Duration::from_millis(millis));
        club.press(who, "Resign").placement == Placement::Update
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
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27");
    club.press("alice", "Resign");
    club.press("alice", "82");
    club.wait(2);
    club.is_refused("alice", "Resign", "again");
    club.press("bob", "41");
    club.wait(2);
    club.gets("alice", "Resign", "@alice resigned");
}

#[test]
fn a_rematch_pings_only_a_player_who_asked_for_it_a_while_ago() {
    for (seconds, is_pinged) in [(30, false), (31, true)] {
        let mut club = Club::new();
        club.beat("alice", "bob");
        club.press("alice", "Rematch");
        club.wait(seconds);
        let board = club.gets("bob", "Rematch", "Game 2").message;
        assert_eq!(board.pings.contains(&club.id("alice")), is_pinged);
    }
}

#[test]
fn a_rematch_reopens_a_table_for_whoever_comes_and_keeps_the_score() {
    let mut club = Club::new();
    club.run("alice", "/clap play");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        club.press(who, label);
    }
    club.resign("alice");
    club.resign("carol");
    let end_card = club.shown().clone();
    club.gets("carol", "Rematch", "@carol is the host");
    club.press_on("bob", &end_card, "Rematch");
    club.gets("dave", "Join", "Seated (3 of 10): @carol, @bob and @dave");
    club.gets(
        "carol",
        "Start",
        "Score: @carol **0** · @bob **1** · @dave **0**",
    );
    club.replay_in_every_language();
}

#[test]
fn a_relaxed_table_has_a_minute_a_call_a_fixed_order_and_no_best_count() {
    let mut club = Club::new();
    club.gets("alice", "/clap play relaxed", "sets no best count");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        club.press(who, label);
    }
    for (n, who) in (1..=90).zip(["alice", "bob", "carol"].iter().cycle()) {
        assert_eq!(club.turn(), *who);
        club.count(n..=n, ClapRules::Classic, 61_000);
    }
    club.run("dave", "/clap play relaxed");
    club.press("dave", "Start");
    club.count(1..=5, ClapRules::Classic, 0);
    club.gets("dave", "Resign", "counted to **5**");
    assert_eq!(club.stored("SELECT count(*) FROM bests"), 0);
    club.replay_in_every_language();
}
