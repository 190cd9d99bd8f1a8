use super::*;

const OTHER_SERVER: PlaceKind = PlaceKind::Server(ServerId(2));

/// In two servers, Bob has beaten Carol, counted alone and solved the puzzle.
fn two_servers() -> Club {
    let mut club = Club::new();
    for kind in [OTHER_SERVER, PlaceKind::Server(SERVER)] {
        club.place.kind = kind;
        club.beat("bob", "carol");
        club.count_alone("bob", 3, 100);
        club.run("bob", "/daily");
    }
    club.solve_daily("bob");
    club
}

fn tables_naming(club: &mut Club, name: &str) -> usize {
    let tables = ["month", "daily", "choice", "clap-classic"]
        .map(|table| club.run("dave", &format!("/leaderboard {table}")).message);
    tables
        .iter()
        .filter(|table| club.text(table).contains(name))
        .count()
}

#[test]
fn only_a_manager_in_a_server_may_moderate_or_confirm() {
    let mut club = two_servers();
    for (command, button) in [
        ("/moderate remove bob", "Remove them"),
        ("/moderate reset", "Clear the standings"),
    ] {
        club.is_refused("carol", command, "Manage Server");
        club.run("alice", command);
        club.is_refused("carol", button, "Manage Server");
        for (kind, why) in [
            (PlaceKind::Visiting, "Manage Server"),
            (OTHER_SERVER, "don't know that button"),
        ] {
            club.place.kind = kind;
            club.is_refused("alice", button, why);
        }
        club.place.kind = PlaceKind::Server(SERVER);
    }
    club.is_refused("carol", "/moderate end bob", "Manage Server");
    assert_eq!(tables_naming(&mut club, "@bob"), 4);
    club.replay_in_every_language();
}

#[test]
fn remove_and_reset_touch_one_server() {
    for (command, button, carols) in [
        ("/moderate remove bob", "Remove them", 1),
        ("/moderate reset", "Clear the standings", 0),
    ] {
        let mut club = two_servers();
        club.run("alice", command);
        club.press("alice", button);
        assert_eq!(
            ["@bob", "@carol"].map(|name| tables_naming(&mut club, name)),
            [0, carols]
        );
        club.gets("carol", "/stats bob", "no games yet");
        club.place.kind = OTHER_SERVER;
        assert_eq!(tables_naming(&mut club, "@bob"), 4);
    }
}

#[test]
fn end_calls_off_a_users_games_in_this_server_with_no_result() {
    let mut club = Club::new();
    club.place = Place {
        channel: ChannelId(2),
        kind: OTHER_SERVER,
    };
    club.begin("bob", "carol", "");
    club.place = Place {
        channel: ChannelId(3),
        kind: PlaceKind::Server(SERVER),
    };
    club.run("carol", "/clap play");
    club.press("bob", "Join");
    let table = club.board;
    club.place.channel = ChannelId(1);
    club.run("bob", "/collatz chase dave day");
    club.begin("bob", "carol", "choice");
    club.make_two_safe_moves();

    club.gets("alice", "/moderate end bob", "Ended 3 games");
    club.wait(1);
    club.sees("A moderator ended the Choice Chase of @bob and @carol");
    club.board = table;
    club.sees("Seated (1 of 10): @carol");
    assert_eq!(
        club.stored("SELECT (SELECT count(*) FROM tallies) + (SELECT count(*) FROM ranked_games)"),
        0
    );
    assert_eq!(club.run("bob", "/games").message.text.lines().count(), 2);
}
