use super::*;
use crate::protocol::time::DAY;

/// Whether the files in `folder` hold the user's id: first as an integer, and second as text.
fn traces_of(UserId(id): UserId, folder: &tempfile::TempDir) -> [bool; 2] {
    let files = std::fs::read_dir(folder)
        .unwrap()
        .flat_map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    let bytes: Vec<u8> = files.collect();
    [&id.to_be_bytes()[..], id.to_string().as_bytes()]
        .map(|form| bytes.windows(form.len()).any(|window| window == form))
}

pub fn forget(chat: &mut Chat, who: &str) {
    chat.run(who, "/forget");
    chat.gets(who, "Delete my data", "Done");
}

#[test]
fn forgetting_leaves_no_trace_in_the_files_and_opponents_keep_their_records() {
    let folder = tempfile::tempdir().unwrap();
    let mut chat = Chat::on(
        Store::open(&folder.path().join("db")).unwrap(),
        1,
        Time(1 << 40),
    );
    chat.beat("alice", "bob");
    chat.press("bob", "Rematch");
    chat.count_alone("alice", 3, 100);
    chat.solve_daily("alice");
    chat.run("alice", "/puzzle 2");
    chat.solve_puzzle("alice");
    chat.run("dave", "/collatz chase alice");
    chat.begin("carol", "alice", "choice");
    let duel = chat.board;
    chat.place.channel = ChannelId(2);
    chat.run("alice", "/clap play");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        chat.press(who, label);
    }
    let table = chat.board;
    chat.place = Place::new(ChannelId(3), PlaceKind::BotDm);
    chat.run("alice", "/collatz chase easy");

    let id = chat.id("alice");
    let traces = || traces_of(id, &folder);
    assert_eq!(traces(), [true, true]);
    forget(&mut chat, "alice");
    chat.app.tidy_file(chat.now).unwrap();
    assert_eq!(traces(), [false, false]);

    chat.wait(1);
    assert_eq!(
        chat.stored("SELECT count(*) FROM matches WHERE server = 0"),
        0,
        "her DM's channel is stored"
    );
    chat.place = Place::new(ChannelId(2), PlaceKind::Server(SERVER));
    chat.board = table;
    chat.sees("[former player] resigned");
    chat.gets(&chat.turn(), "Clap", "wins as the last one left");
    chat.board = duel;
    chat.sees("@carol wins: [former player] resigned");
    chat.gets("bob", "/stats", "Rating: **1338**?\n0 wins, 1 loss");
    chat.gets("alice", "/stats", "No games yet");
    assert_eq!(traces(), [false, false]);
}

#[test]
fn a_finished_game_goes_after_30_days_and_its_result_stays() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    chat.jump(DAY * 29);
    assert_eq!(chat.stored("SELECT count(*) FROM matches"), 1);
    chat.jump(DAY);
    chat.is_refused("alice", "Rematch", "no longer stored");
    assert_eq!(
        chat.stored("SELECT (SELECT count(*) FROM seats) + (SELECT count(*) FROM ranked_games)"),
        0
    );
    chat.gets("alice", "/stats", "1 win");
}

fn only_in(server: ServerId) -> Membership {
    Membership::Listed {
        shard: Shard { index: 0, count: 1 },
        servers: [server].into(),
    }
}

#[test]
fn a_servers_data_goes_30_days_after_removal_unless_the_bot_is_invited_back() {
    let mut chat = Chat::new();
    for server in 1..=3 {
        chat.place.kind = PlaceKind::Server(ServerId(server));
        chat.report(Membership::Joined(ServerId(server)));
        chat.beat("alice", "bob");
        chat.count_alone("alice", 1, 1);
    }
    chat.report(only_in(ServerId(3)));
    chat.jump(DAY * 29);
    // A second report that the bot has left a server does not start the 30 days anew.
    chat.report(only_in(ServerId(3)));
    chat.report(Membership::Joined(ServerId(2)));
    assert_eq!(chat.stored("SELECT count(DISTINCT server) FROM tallies"), 3);
    chat.jump(DAY);
    for table in ["tallies", "rivalries", "ratings", "bests"] {
        assert_eq!(
            chat.stored(&format!("SELECT sum(DISTINCT server) FROM {table}")),
            2 + 3,
            "{table}"
        );
    }
}

#[test]
fn a_server_with_only_the_commands_keeps_its_standings_while_it_uses_them() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Server(ServerId(2));
    chat.beat("alice", "bob");
    for _ in 0..2 {
        chat.report(only_in(SERVER));
        chat.jump(DAY * 364);
        chat.gets("alice", "/leaderboard", "🥇 @alice");
    }
    chat.begin("alice", "bob", "");
    assert!(
        chat.jump(Duration::from_mins(15)).is_empty(),
        "its channels are closed to the bot"
    );
    chat.jump(DAY * 365);
    assert_eq!(chat.stored("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn hundreds_who_are_forgotten_leave_no_trace_an_hour_later_across_a_restart_and_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut chat = Chat::on(Store::open(&path).unwrap(), 1, Time(1 << 40));
    let names = Vec::from_iter((0..400).map(|number| format!("player{number}")));
    let mut random = Rng::with_seed(1);
    for (channel, name) in (1..).zip(&names) {
        chat.place.channel = ChannelId(channel);
        let rival = &names[(channel as usize + random.usize(..398)) % 400];
        chat.beat(name, rival);
    }
    let scrubbed = |chat: &Chat| {
        chat.app.tidy_file(chat.now).unwrap();
        chat.stored("SELECT attempted FROM scrubbing")
    };
    forget(&mut chat, &names[399]);
    let first_scrub = scrubbed(&chat);
    let forgotten = Vec::from_iter(names.iter().step_by(3).map(|name| {
        forget(&mut chat, name);
        chat.id(name)
    }));
    let kept = chat.id(&names[1]);
    let almost_an_hour_on = chat.now + Duration::from_mins(59);
    drop(chat);

    let mut chat = Chat::on(Store::open(&path).unwrap(), 1, almost_an_hour_on);
    assert_eq!(scrubbed(&chat), first_scrub);
    let backup = rusqlite::Connection::open(&path).unwrap();
    backup
        .execute_batch("BEGIN; SELECT count(*) FROM matches")
        .unwrap();
    chat.jump(Duration::from_mins(1));
    assert!(scrubbed(&chat) > first_scrub);
    backup.execute_batch("COMMIT").unwrap();
    scrubbed(&chat);
    for id in forgotten {
        assert_eq!(traces_of(id, &folder), [false, false]);
    }
    assert_eq!(traces_of(kept, &folder), [true, true]);
}
