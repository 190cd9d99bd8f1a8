use super::*;
use crate::protocol::time::DAY;

#[test]
fn a_ranked_game_moves_both_ratings_by_glicko_2() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    chat.sees("@alice is rated **1662** (+162)\n@bob is rated **1338** (-162)");
    chat.gets("bob", "/stats alice", "@bob against @alice: 0 wins, 1 loss");
}

#[test]
fn bot_games_chosen_starts_classic_games_and_games_elsewhere_have_stats_but_no_rating() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase hard choice");
    chat.press("alice", "Resign");
    for (options, why) in [
        ("choice start:15", "the start was chosen"),
        ("classic", "mostly luck"),
    ] {
        chat.gets("alice", &format!("/collatz chase bob {options}"), why);
        chat.press("bob", "Accept");
        chat.resign("bob");
    }
    chat.begin("alice", "bob", "choice");
    chat.wait(60);
    chat.place.kind = PlaceKind::Visiting;
    chat.beat("alice", "bob");
    assert_eq!(chat.stored("SELECT count(*) FROM ratings"), 0);
    assert_eq!(chat.stored("SELECT sum(wins + losses) FROM tallies"), 7);
    chat.replay_in_every_language();
}

#[test]
fn a_draw_is_counted_for_both() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice start:5");
    for _ in 0..4 {
        chat.press(&chat.turn(), "3n−1");
    }
    chat.gets("bob", "/stats", "0 wins, 0 losses, 1 draw");
    chat.gets(
        "bob",
        "/stats alice",
        "@bob against @alice: 0 wins, 0 losses, 1 draw",
    );
    chat.replay_in_every_language();
}

#[test]
fn a_pair_has_three_ranked_games_a_day_however_they_are_spread() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice");
    chat.wait(60);
    chat.sees("void");
    for channel in [2, 3] {
        chat.place.channel = ChannelId(channel);
        chat.begin("bob", "alice", "choice");
        chat.sees("· Ranked");
    }
    chat.place.channel = ChannelId(1);
    chat.gets(
        "alice",
        "/collatz chase bob choice",
        "**Unranked:** this pair has had its three",
    );
    chat.press("bob", "Accept");
    assert!(!chat.resign("bob").message.text.contains("rated"));
    chat.sees("· Unranked");
    let result = chat.board;
    chat.beat("alice", "carol");
    chat.sees("rated");

    chat.jump(DAY);
    chat.board = result;
    chat.press("alice", "Rematch");
    chat.gets("bob", "Accept", "Game 2 · Ranked");
    chat.replay_in_every_language();
}

#[test]
fn one_server_never_sees_anothers_standings() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    chat.count_alone("alice", 5, 100);
    for kind in [PlaceKind::Server(ServerId(2)), PlaceKind::BotDm] {
        chat.place.kind = kind;
        chat.gets("alice", "/stats", "No games yet");
        chat.gets("bob", "/stats alice", "no games yet");
    }
    chat.is_refused("alice", "/leaderboard", "belong to servers");
    chat.place.kind = PlaceKind::Server(ServerId(2));
    chat.gets("alice", "/leaderboard", "Nobody is ranked");
    chat.gets("alice", "/leaderboard clap-classic", "Nobody is ranked");
    chat.replay_in_every_language();
}

#[test]
fn outside_a_server_others_see_only_their_own_record_against_you() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Visiting;
    chat.beat("alice", "bob");
    assert!(
        chat.gets("carol", "/stats alice", "no games yet")
            .message
            .text
            .ends_with("no games yet")
    );
    chat.replay_in_every_language();
}

#[test]
fn best_counts_rank_by_count_and_then_by_time() {
    let mut chat = Chat::new();
    chat.count_alone("alice", 5, 1000);
    chat.count_alone("bob", 5, 1000);
    chat.count_alone("bob", 5, 900);
    chat.sees("new personal best");
    chat.count_alone("alice", 4, 10);
    assert!(!chat.shown().text.contains("new"));
    chat.gets(
        "alice",
        "/leaderboard clap-classic",
        "🥇 @bob · **5** in 4.5 s\n🥈 @alice · **5** in 5.0 s",
    );
    chat.gets("alice", "/leaderboard clap-korean", "Nobody is ranked");
}

#[test]
fn the_leaderboard_shows_ten_a_page_and_your_own_place() {
    let mut chat = Chat::new();
    (1..=12).for_each(|n| chat.count_alone(&format!("p{n}"), n, 100));
    chat.gets(
        "p1",
        "/leaderboard clap-classic",
        "#10 @p3 · **3** in 0.3 s\n\n#12 @p1 · **1**",
    );
    chat.gets(
        "p1",
        "Next ▶",
        "3-6-9\n#11 @p2 · **2** in 0.2 s\n#12 @p1 · **1** in 0.1 s\n(◀ Previous: Quiet)(Next ▶: Disabled)",
    );
    assert_eq!(
        chat.gets("bob", "Daily streaks", "Nobody is ranked")
            .placement,
        Placement::Update
    );
}

#[test]
fn equal_scores_share_a_place_across_pages() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    chat.beat("carol", "dave");
    chat.gets(
        "alice",
        "/leaderboard choice",
        "🥇 @alice · **1662**?\n🥇 @carol · **1662**?\n🥉 @bob · **1338**?\n🥉 @dave",
    );
    (0..4).for_each(|n| chat.beat(&format!("w{n}"), &format!("l{n}")));
    chat.run("alice", "/leaderboard choice");
    chat.gets("alice", "Next ▶", "#7 @l2 · **1338**?\n#7 @l3");
}

#[test]
fn the_month_counts_wins_over_people_who_moved_from_random_starts_and_at_tables() {
    let mut chat = Chat::new();
    for options in ["cards", "choice start:15"] {
        chat.begin("alice", "bob", options);
        chat.press("alice", "3n+1");
        if options != "cards" {
            chat.press("bob", "3n+1");
        }
        chat.resign("bob");
    }
    chat.run("alice", "/collatz chase easy start:2");
    chat.press("alice", "1");
    chat.gets("alice", "/leaderboard month", "Nobody is ranked");
    chat.gets("alice", "/leaderboard", "Leaderboard: Cards Chase");

    chat.run("alice", "/clap play relaxed");
    for (who, label) in [
        ("bob", "Join"),
        ("carol", "Join"),
        ("alice", "Start"),
        ("alice", "Say it"),
        ("bob", "Clap"),
        ("carol", "Say it"),
    ] {
        chat.press(who, label);
    }
    (0..3).for_each(|_| chat.beat("alice", "bob"));
    chat.beat("alice", "bob");
    chat.gets("alice", "/leaderboard", "🥇 @alice · **3** wins");

    // From 15 January to the last day of the month, and into the next.
    chat.jump(DAY * 16);
    chat.beat("alice", "bob");
    chat.jump(DAY);
    chat.beat("bob", "alice");
    chat.gets(
        "bob",
        "/leaderboard month",
        "🥇 @bob · **1** win\n\n🏆 Last month: @alice · **4** wins",
    );
    chat.replay_in_every_language();
}

#[test]
fn daily_streaks_are_ranked_only_where_they_were_played_and_only_while_they_last() {
    let mut chat = Chat::new();
    chat.solve_daily("alice");
    chat.jump(DAY);
    chat.solve_daily("carol");
    chat.place.kind = PlaceKind::BotDm;
    chat.solve_daily("alice");
    chat.solve_daily("bob");
    chat.place.kind = PlaceKind::Server(SERVER);
    for _ in 0..2 {
        chat.gets(
            "bob",
            "/leaderboard daily",
            "🥇 @alice · **2** days\n🥈 @carol · **1** day\n\n@bob is not ranked",
        );
        chat.gets("bob", "/stats alice", "Streak: **2** days");
        assert!(
            !chat
                .run("alice", "/stats bob")
                .message
                .text
                .contains("Streak")
        );
        chat.jump(DAY);
    }
    chat.gets("bob", "/leaderboard daily", "Nobody is ranked");
    chat.replay_in_every_language();
}

#[test]
fn forgetting_someone_reads_no_table_whole() {
    let mut chat = Chat::new();
    let numbers =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) SELECT 1";
    for (table, rest) in [
        ("ratings", "'choice', i, 1500, 80, 0.06"),
        ("bests", "'clap-classic', i, 5, 5"),
        ("tallies", "i, 'choice', 'people', 1, 1, 1"),
        ("rivalries", "i, i + 1, 1, 1, 1"),
        ("scores", "'month', i, 1, 9e12"),
        ("counted_wins", "i, i + 1, 99999"),
        ("ranked_games", "i, i + 1, 9e12, i, 1"),
    ] {
        chat.stored(&format!(
            "INSERT INTO {table} {numbers}, {rest} FROM n RETURNING 1"
        ));
    }
    chat.run("alice", "/forget");
    let steps = chat.app.store.count_steps();
    chat.gets("alice", "Delete my data", "Done");
    assert!(
        (100..2000).contains(&steps.load(std::sync::atomic::Ordering::Relaxed)),
        "{steps:?}"
    );
}

#[test]
fn a_ranked_choice_game_shuts_every_way_to_a_chosen_start() {
    let mut chat = Chat::new();
    let mut earlier = Vec::new();
    for (channel, who, command) in [
        (2, "alice", "hard"),
        (3, "alice", ""),
        (4, "carol", "alice"),
    ] {
        chat.place.channel = ChannelId(channel);
        chat.run(who, &format!("/collatz chase {command} choice start:47"));
        if command == "hard" {
            chat.press("alice", "Resign");
        }
        earlier.push((chat.place, chat.board));
    }
    chat.place.channel = ChannelId(1);
    chat.begin("alice", "bob", "choice");
    let ranked = (chat.place, chat.board);

    chat.place = Place::new(ChannelId(5), PlaceKind::BotDm);
    chat.is_refused(
        "alice",
        "/collatz chase hard choice start:47",
        "ranked Choice Chase going",
    );
    chat.gets("alice", "/collatz chase hard choice", "to move");
    for (board, who, label) in [
        (0, "alice", "Rematch"),
        (1, "alice", "Play the bot"),
        (1, "dave", "Accept"),
        (2, "alice", "Accept"),
    ] {
        (chat.place, chat.board) = earlier[board];
        chat.is_refused(who, label, "ranked Choice Chase going");
    }
    (chat.place, chat.board) = ranked;
    chat.resign("bob");
    chat.gets("alice", "/collatz chase hard choice start:47", "to move");
    chat.replay_in_every_language();
}

#[test]
fn a_game_that_ends_before_both_have_moved_costs_the_loser_and_gains_the_winner_nothing() {
    let endings: [fn(&mut Chat); 3] = [
        |chat| {
            chat.resign("bob");
        },
        |chat| {
            chat.press("alice", "3n+1");
            chat.resign("bob");
        },
        |chat| {
            chat.press("alice", "3n+1");
            chat.wait(60);
        },
    ];
    for (mode, end) in ["choice", "cards"]
        .into_iter()
        .flat_map(|mode| endings.map(|end| (mode, end)))
    {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", mode);
        end(&mut chat);
        chat.sees("gains no rating, as the game ended before both had moved.\n@bob is rated **1338** (-162)");
        assert_eq!(chat.stored("SELECT count(*) FROM ratings"), 1);
    }
}

#[test]
fn being_forgotten_does_not_reset_the_daily_limit() {
    let mut chat = Chat::new();
    chat.beat("carol", "dave");
    let mut ranked = 0;
    for game in 0..7 {
        chat.beat("alice", "bob");
        ranked += usize::from(chat.shown().text.contains("rated"));
        if [1, 4].contains(&game) {
            chat.run("bob", "/forget");
            chat.press("bob", "Delete my data");
        }
    }
    assert_eq!(ranked, 3);
    chat.gets("carol", "/collatz chase alice choice", "**Ranked:** yes");
    chat.jump(DAY);
    chat.gets("alice", "/collatz chase bob choice", "**Ranked:** yes");
}

#[test]
fn wins_over_others_count_for_the_month_after_an_opponent_is_forgotten() {
    let mut chat = Chat::new();
    (0..3).for_each(|_| chat.beat("alice", "bob"));
    chat.run("bob", "/forget");
    chat.press("bob", "Delete my data");
    (0..4).for_each(|_| chat.beat("alice", "carol"));
    chat.gets("alice", "/leaderboard month", "@alice · **6** wins");
}

#[test]
fn a_server_record_is_announced_from_ten() {
    let mut chat = Chat::new();
    chat.count_alone("alice", 9, 500);
    chat.sees("A new personal best");
    chat.count_alone("bob", 10, 500);
    chat.sees("A new server record");
    chat.count_alone("carol", 10, 500);
    chat.sees("A new personal best");
    chat.count_alone("carol", 10, 400);
    chat.sees("A new server record");
    chat.replay_in_every_language();
}

#[test]
fn stats_explain_a_question_mark_and_name_draws_only_if_there_are_any() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    chat.gets(
        "alice",
        "/stats",
        "**1662**?\n1 win, 0 losses\n\n-# A rating with ? rests on few games",
    );
    chat.begin("alice", "bob", "choice start:5");
    for who in ["alice", "bob", "alice", "bob"] {
        chat.press(who, "3n−1");
    }
    chat.gets("alice", "/stats", "1 win, 0 losses, 1 draw");
    chat.replay_in_every_language();
}
