use super::*;
use crate::protocol::time::DAY;

#[test]
fn a_ranked_game_moves_both_ratings_by_glicko_2() {
    let mut club = Club::new();
    club.beat("alice", "bob");
    club.sees("@alice is rated **1662** (+162)\n@bob is rated **1338** (-162)");
    club.gets("bob", "/stats alice", "@bob against @alice: 0 wins, 1 loss");
}

#[test]
fn bot_games_chosen_starts_classic_games_and_games_elsewhere_have_stats_but_no_rating() {
    let mut club = Club::new();
    club.run("alice", "/collatz chase hard choice");
    club.press("alice", "Resign");
    for (options, why) in [
        ("choice start:15", "the start was chosen"),
        ("classic", "mostly luck"),
    ] {
        club.gets("alice", &format!("/collatz chase bob {options}"), why);
        club.press("bob", "Accept");
        club.resign("bob");
    }
    club.begin("alice", "bob", "choice");
    club.wait(60);
    club.place.kind = PlaceKind::Visiting;
    club.beat("alice", "bob");
    assert_eq!(club.stored("SELECT count(*) FROM ratings"), 0);
    assert_eq!(club.stored("SELECT sum(wins + losses) FROM tallies"), 7);
    club.replay_in_every_language();
}

#[test]
fn a_draw_is_counted_for_both() {
    let mut club = Club::new();
    club.begin("alice", "bob", "choice start:5");
    for _ in 0..4 {
        club.press(&club.turn(), "3n−1");
    }
    club.gets("bob", "/stats", "0 wins, 0 losses, 1 draw");
    club.gets(
        "bob",
        "/stats alice",
        "@bob against @alice: 0 wins, 0 losses, 1 draw",
    );
    club.replay_in_every_language();
}

#[test]
fn a_pair_has_three_ranked_games_a_day_however_they_are_spread() {
    let mut club = Club::new();
    club.begin("alice", "bob", "choice");
    club.wait(60);
    club.sees("void");
    for channel in [2, 3] {
        club.place.channel = ChannelId(channel);
        club.begin("bob", "alice", "choice");
        club.sees("\nRanked");
    }
    club.place.channel = ChannelId(1);
    club.gets(
        "alice",
        "/collatz chase bob choice",
        "**Unranked:** this pair has had its three",
    );
    club.press("bob", "Accept");
    assert!(!club.resign("bob").message.text.contains("rated"));
    club.sees("\nUnranked");
    let end_card = club.board;
    club.beat("alice", "carol");
    club.sees("rated");

    club.jump(DAY);
    club.board = end_card;
    club.press("alice", "Rematch");
    club.gets("bob", "Rematch", "Game 2 · Ranked");
    club.replay_in_every_language();
}

#[test]
fn one_server_never_sees_anothers_standings() {
    let mut club = Club::new();
    club.beat("alice", "bob");
    club.count_alone("alice", 5, 100);
    for kind in [PlaceKind::Server(ServerId(2)), PlaceKind::BotDm] {
        club.place.kind = kind;
        club.gets("alice", "/stats", "No games yet");
        club.gets("bob", "/stats alice", "no games yet");
    }
    club.is_refused("alice", "/leaderboard", "belong to servers");
    club.place.kind = PlaceKind::Server(ServerId(2));
    club.gets("alice", "/leaderboard", "Nobody is ranked");
    club.gets("alice", "/leaderboard clap-classic", "Nobody is ranked");
    club.replay_in_every_language();
}

#[test]
fn outside_a_server_others_see_only_their_own_record_against_you() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::Visiting;
    club.beat("alice", "bob");
    assert!(
        club.gets("carol", "/stats alice", "no games yet")
            .message
            .text
            .ends_with("no games yet")
    );
    club.replay_in_every_language();
}

#[test]
fn best_counts_rank_by_count_and_then_by_time() {
    let mut club = Club::new();
    club.count_alone("alice", 5, 1000);
    club.count_alone("bob", 5, 1000);
    club.count_alone("bob", 5, 900);
    club.sees("new personal best");
    club.count_alone("alice", 4, 10);
    assert!(!club.shown().text.contains("new"));
    club.gets(
        "alice",
        "/leaderboard clap-classic",
        "🥇 @bob · **5** in 4.5 s\n🥈 @alice · **5** in 5.0 s",
    );
    club.gets("alice", "/leaderboard clap-korean", "Nobody is ranked");
}

#[test]
fn the_leaderboard_shows_ten_a_page_and_your_own_place() {
    let mut club = Club::new();
    (1..=12).for_each(|n| club.count_alone(&format!("p{n}"), n, 100));
    club.gets(
        "p1",
        "/leaderboard clap-classic",
        "#10 @p3 · **3** in 0.3 s\n\n#12 @p1 · **1**",
    );
    club.gets(
        "p1",
        "Next ▶",
        "3-6-9\n#11 @p2 · **2** in 0.2 s\n#12 @p1 · **1** in 0.1 s\n(◀ Previous: Quiet)(Next ▶: Disabled)",
    );
    assert_eq!(
        club.gets("bob", "Daily streaks", "Nobody is ranked")
            .placement,
        Placement::Update
    );
}

#[test]
fn equal_scores_share_a_place_across_pages() {
    let mut club = Club::new();
    club.beat("alice", "bob");
    club.beat("carol", "dave");
    club.gets(
        "alice",
        "/leaderboard",
        "🥇 @alice · **1662**?\n🥇 @carol · **1662**?\n🥉 @bob · **1338**?\n🥉 @dave",
    );
    (0..4).for_each(|n| club.beat(&format!("w{n}"), &format!("l{n}")));
    club.run("alice", "/leaderboard");
    club.gets("alice", "Next ▶", "#7 @l2 · **1338**?\n#7 @l3");
}

#[test]
fn the_month_counts_wins_over_people_who_moved_from_random_starts_and_at_tables() {
    let mut club = Club::new();
    for options in ["cards", "choice start:15"] {
        club.begin("alice", "bob", options);
        club.press("alice", "3n+1");
        if options != "cards" {
            club.press("bob", "3n+1");
        }
        club.resign("bob");
    }
    club.run("alice", "/collatz chase easy start:2");
    club.press("alice", "1");
    club.gets("alice", "/leaderboard", "This month\nNobody is ranked");

    club.run("alice", "/clap play relaxed");
    for (who, label) in [
        ("bob", "Join"),
        ("carol", "Join"),
        ("alice", "Start"),
        ("alice", "Say it"),
        ("bob", "Clap"),
        ("carol", "Say it"),
    ] {
        club.press(who, label);
    }
    (0..3).for_each(|_| club.beat("alice", "bob"));
    club.beat("alice", "bob");
    club.gets("alice", "/leaderboard month", "🥇 @alice · **3** wins");

    // From 15 January to the last day of the month, and into the next.
    club.jump(DAY * 16);
    club.beat("alice", "bob");
    club.jump(DAY);
    club.beat("bob", "alice");
    club.gets(
        "bob",
        "/leaderboard month",
        "🥇 @bob · **1** win\n\n🏆 Last month: @alice · **4** wins",
    );
    club.replay_in_every_language();
}

#[test]
fn daily_streaks_are_ranked_only_where_they_were_played_and_only_while_they_last() {
    let mut club = Club::new();
    club.solve_daily("alice");
    club.jump(DAY);
    club.solve_daily("carol");
    club.place.kind = PlaceKind::BotDm;
    club.solve_daily("alice");
    club.solve_daily("bob");
    club.place.kind = PlaceKind::Server(SERVER);
    for _ in 0..2 {
        club.gets(
            "bob",
            "/leaderboard daily",
            "🥇 @alice · **2** days\n🥈 @carol · **1** day\n\n@bob is not ranked",
        );
        club.gets("bob", "/stats alice", "Streak: **2** days");
        assert!(
            !club
                .run("alice", "/stats bob")
                .message
                .text
                .contains("Streak")
        );
        club.jump(DAY);
    }
    club.gets("bob", "/leaderboard daily", "Nobody is ranked");
    club.replay_in_every_language();
}

#[test]
fn forgetting_someone_reads_no_table_whole() {
    let mut club = Club::new();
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
        club.stored(&format!(
            "INSERT INTO {table} {numbers}, {rest} FROM n RETURNING 1"
        ));
    }
    club.run("alice", "/forget");
    let steps = club.app.store.count_steps();
    club.gets("alice", "Delete my data", "Done");
    assert!(
        (100..2000).contains(&steps.load(std::sync::atomic::Ordering::Relaxed)),
        "{steps:?}"
    );
}

#[test]
fn a_ranked_choice_game_shuts_every_way_to_a_chosen_start() {
    let mut club = Club::new();
    let mut earlier = Vec::new();
    for (channel, who, command) in [
        (2, "alice", "hard"),
        (3, "alice", ""),
        (4, "carol", "alice"),
    ] {
        club.place.channel = ChannelId(channel);
        club.run(who, &format!("/collatz chase {command} choice start:47"));
        if command == "hard" {
            club.press("alice", "Resign");
        }
        earlier.push((club.place, club.board));
    }
    club.place.channel = ChannelId(1);
    club.begin("alice", "bob", "choice");
    let ranked = (club.place, club.board);

    club.place = Place {
        channel: ChannelId(5),
        kind: PlaceKind::BotDm,
    };
    club.is_refused(
        "alice",
        "/collatz chase hard choice start:47",
        "ranked Choice Chase going",
    );
    club.gets("alice", "/collatz chase hard choice", "to move");
    for (board, who, label) in [
        (0, "alice", "Rematch"),
        (1, "alice", "Play the bot"),
        (1, "dave", "Accept"),
        (2, "alice", "Accept"),
    ] {
        (club.place, club.board) = earlier[board];
        club.is_refused(who, label, "ranked Choice Chase going");
    }
    (club.place, club.board) = ranked;
    club.resign("bob");
    club.gets("alice", "/collatz chase hard choice start:47", "to move");
    club.replay_in_every_language();
}

#[test]
fn a_game_that_ends_before_both_have_moved_costs_the_loser_and_gains_the_winner_nothing() {
    let endings: [fn(&mut Club); 3] = [
        |club| {
            club.resign("bob");
        },
        |club| {
            club.press("alice", "3n+1");
            club.resign("bob");
        },
        |club| {
            club.press("alice", "3n+1");
            club.wait(60);
        },
    ];
    for (mode, end) in ["choice", "cards"]
        .into_iter()
        .flat_map(|mode| endings.map(|end| (mode, end)))
    {
        let mut club = Club::new();
        club.begin("alice", "bob", mode);
        end(&mut club);
        club.sees("gains no rating, as the game ended before both had moved.\n@bob is rated **1338** (-162)");
        assert_eq!(club.stored("SELECT count(*) FROM ratings"), 1);
    }
}

#[test]
fn being_forgotten_does_not_reset_the_daily_limit() {
    let mut club = Club::new();
    club.beat("carol", "dave");
    let mut ranked = 0;
    for game in 0..7 {
        club.beat("alice", "bob");
        ranked += usize::from(club.shown().text.contains("rated"));
        if [1, 4].contains(&game) {
            club.run("bob", "/forget");
            club.press("bob", "Delete my data");
        }
    }
    assert_eq!(ranked, 3);
    club.gets("carol", "/collatz chase alice choice", "**Ranked:** yes");
    club.jump(DAY);
    club.gets("alice", "/collatz chase bob choice", "**Ranked:** yes");
}

#[test]
fn wins_over_others_count_for_the_month_after_an_opponent_is_forgotten() {
    let mut club = Club::new();
    (0..3).for_each(|_| club.beat("alice", "bob"));
    club.run("bob", "/forget");
    club.press("bob", "Delete my data");
    (0..4).for_each(|_| club.beat("alice", "carol"));
    club.gets("alice", "/leaderboard month", "@alice · **6** wins");
}

#[test]
fn a_server_record_is_announced_from_ten() {
    let mut club = Club::new();
    club.count_alone("alice", 9, 500);
    club.sees("A new personal best");
    club.count_alone("bob", 10, 500);
    club.sees("A new server record");
    club.count_alone("carol", 10, 500);
    club.sees("A new personal best");
    club.count_alone("carol", 10, 400);
    club.sees("A new server record");
    club.replay_in_every_language();
}

#[test]
fn stats_explain_a_question_mark_and_name_draws_only_if_there_are_any() {
    let mut club = Club::new();
    club.beat("alice", "bob");
    club.gets(
        "alice",
        "/stats",
        "**1662**?\n1 win, 0 losses\n\n-# A rating with ? rests on few games",
    );
    club.begin("alice", "bob", "choice start:5");
    for who in ["alice", "bob", "alice", "bob"] {
        club.press(who, "3n−1");
    }
    club.gets("alice", "/stats", "1 win, 0 losses, 1 draw");
    club.replay_in_every_language();
}
