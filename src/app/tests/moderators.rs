use super::*;

const OTHER_SERVER: PlaceKind = PlaceKind::Server(ServerId(2));

/// In two servers, Bob has beaten Carol, counted alone and solved the puzzle.
fn two_servers() -> Chat {
    let mut chat = Chat::new();
    for kind in [OTHER_SERVER, PlaceKind::Server(SERVER)] {
        chat.place.kind = kind;
        chat.beat("bob", "carol");
        chat.count_alone("bob", 3, 100);
        chat.run("bob", "/daily");
    }
    chat.solve_daily("bob");
    chat
}

fn tables_naming(chat: &mut Chat, name: &str) -> usize {
    let tables = ["month", "daily", "choice", "clap-classic"]
        .map(|table| chat.run("dave", &format!("/leaderboard {table}")).message);
    tables
        .iter()
        .filter(|table| chat.text(table).contains(name))
        .count()
}

#[test]
fn only_a_manager_in_a_server_may_moderate_or_confirm() {
    let mut chat = two_servers();
    for (command, button) in [
        ("/moderate remove bob", "Remove them"),
        ("/moderate reset", "Clear the standings"),
    ] {
        chat.is_refused("carol", command, "Manage Server");
        chat.run("alice", command);
        chat.is_refused("carol", button, "Manage Server");
        for (kind, why) in [
            (PlaceKind::Visiting, "Manage Server"),
            (OTHER_SERVER, "don't know that button"),
        ] {
            chat.place.kind = kind;
            chat.is_refused("alice", button, why);
        }
        chat.place.kind = PlaceKind::Server(SERVER);
    }
    chat.is_refused("carol", "/moderate end bob", "Manage Server");
    assert_eq!(tables_naming(&mut chat, "@bob"), 4);
    chat.replay_in_every_language();
}

#[test]
fn remove_and_reset_touch_one_server() {
    for (command, button, carols) in [
        ("/moderate remove bob", "Remove them", 1),
        ("/moderate reset", "Clear the standings", 0),
    ] {
        let mut chat = two_servers();
        chat.run("alice", command);
        chat.press("alice", button);
        assert_eq!(
            ["@bob", "@carol"].map(|name| tables_naming(&mut chat, name)),
            [0, carols]
        );
        chat.gets("carol", "/stats bob", "no games yet");
        chat.place.kind = OTHER_SERVER;
        assert_eq!(tables_naming(&mut chat, "@bob"), 4);
    }
}

#[test]
fn end_calls_off_a_users_games_in_this_server_with_no_result() {
    let mut chat = Chat::new();
    chat.place = Place::new(ChannelId(2), OTHER_SERVER);
    chat.begin("bob", "carol", "");
    chat.place = Place::new(ChannelId(3), PlaceKind::Server(SERVER));
    chat.run("carol", "/clap play");
    chat.press("bob", "Join");
    let table = chat.board;
    chat.place.channel = ChannelId(1);
    chat.run("bob", "/collatz chase dave day");
    chat.begin("bob", "carol", "choice");
    chat.make_two_safe_moves();

    chat.gets("alice", "/moderate end bob", "Ended 3 games");
    chat.wait(1);
    chat.sees("A moderator ended the Choice Chase of @bob and @carol");
    chat.board = table;
    chat.sees("Seated (1 of 10): @carol");
    assert_eq!(
        chat.stored("SELECT (SELECT count(*) FROM tallies) + (SELECT count(*) FROM ranked_games)"),
        0
    );
    assert_eq!(chat.run("bob", "/games").message.text.lines().count(), 2);
}
