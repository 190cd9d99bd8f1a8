use super::*;
use crate::protocol::time::DAY;

/// Whether the files hold this id as an integer, and as text.
fn traces_of(UserId(id): UserId, folder: &tempfile::TempDir) -> [bool; 2] {
    let files = std::fs::read_dir(folder)
        .unwrap()
        .flat_map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    let bytes: Vec<u8> = files.collect();
    [&id.to_be_bytes()[..], id.to_string().as_bytes()]
        .map(|form| bytes.windows(form.len()).any(|window| window == form))
}

fn forget(club: &mut Club, who: &str) {
    club.run(who, "/forget");
    club.gets(who, "Delete my data", "Done");
}

#[test]
fn forgetting_leaves_no_trace_in_the_files_and_opponents_keep_their_records() {
    let folder = tempfile::tempdir().unwrap();
    let mut club = Club::on(
        Store::open(&folder.path().join("db")).unwrap(),
        1,
        Time(1 << 40),
    );
    club.beat("alice", "bob");
    club.press("alice", "Rematch");
    club.count_alone("alice", 3, 100);
    club.solve_daily("alice");
    club.run("dave", "/collatz chase alice");
    club.begin("carol", "alice", "choice");
    let duel = club.board;
    club.place.channel = ChannelId(2);
    club.run("alice", "/clap play");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        club.press(who, label);
    }
    let table = club.board;
    club.place = Place {
        channel: ChannelId(3),
        kind: PlaceKind::BotDm,
    };
    club.run("alice", "/collatz chase easy");

    let id = club.id("alice");
    let traces = || traces_of(id, &folder);
    assert_eq!(traces(), [true, true]);
    forget(&mut club, "alice");
    club.app.tidy_file(club.now).unwrap();
    assert_eq!(traces(), [false, false]);

    club.wait(1);
    assert_eq!(
        club.stored("SELECT count(*) FROM matches WHERE server = 0"),
        0,
        "her DM's channel is stored"
    );
    club.place = Place {
        channel: ChannelId(2),
        kind: PlaceKind::Server(SERVER),
    };
    club.board = table;
    club.sees("[former player] resigned");
    club.gets(&club.turn(), "Clap", "wins as the last one left");
    club.board = duel;
    club.sees("@carol wins: [former player] resigned");
    club.gets("bob", "/stats", "Rating: **1338**?\n0 wins, 1 loss");
    club.gets("alice", "/stats", "No games yet");
    assert_eq!(traces(), [false, false]);
}

#[test]
fn a_finished_game_goes_after_30_days_and_its_result_stays() {
    let mut club = Club::new();
    club.beat("alice", "bob");
    club.jump(DAY * 29);
    assert_eq!(club.stored("SELECT count(*) FROM matches"), 1);
    club.jump(DAY);
    club.is_refused("alice", "Rematch", "no longer stored");
    assert_eq!(
        club.stored("SELECT (SELECT count(*) FROM seats) + (SELECT count(*) FROM ranked_games)"),
        0
    );
    club.gets("alice", "/stats", "1 win");
}

fn only_in(server: ServerId) -> Membership {
    Membership::Listed {
        shard: Shard { index: 0, count: 1 },
        servers: [server].into(),
    }
}

#[test]
fn a_servers_data_goes_30_days_after_removal_unless_the_bot_is_invited_back() {
    let mut club = Club::new();
    for server in 1..=3 {
        club.place.kind = PlaceKind::Server(ServerId(server));
        club.note_membership(Membership::Joined(ServerId(server)));
        club.beat("alice", "bob");
        club.count_alone("alice", 1, 1);
    }
    club.note_membership(only_in(ServerId(3)));
    club.jump(DAY * 29);
    // Seeing again that it is gone does not start the 30 days anew.
    club.note_membership(only_in(ServerId(3)));
    club.note_membership(Membership::Joined(ServerId(2)));
    assert_eq!(club.stored("SELECT count(DISTINCT server) FROM tallies"), 3);
    club.jump(DAY);
    for table in ["tallies", "rivalries", "ratings", "bests"] {
        assert_eq!(
            club.stored(&format!("SELECT sum(DISTINCT server) FROM {table}")),
            2 + 3,
            "{table}"
        );
    }
}

#[test]
fn a_server_with_only_the_commands_keeps_its_standings_while_it_uses_them() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::Server(ServerId(2));
    club.beat("alice", "bob");
    for _ in 0..2 {
        club.note_membership(only_in(SERVER));
        club.jump(DAY * 364);
        club.gets("alice", "/leaderboard", "🥇 @alice");
    }
    club.begin("alice", "bob", "");
    assert!(
        club.wait(60)[0].address.message_id.is_none(),
        "its channels are closed to the bot"
    );
    club.jump(DAY * 365);
    assert_eq!(club.stored("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn hundreds_who_are_forgotten_leave_no_trace_an_hour_later_across_a_restart_and_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut club = Club::on(Store::open(&path).unwrap(), 1, Time(1 << 40));
    let names = Vec::from_iter((0..400).map(|number| format!("player{number}")));
    let mut random = Rng::with_seed(1);
    for (channel, name) in (1..).zip(&names) {
        club.place.channel = ChannelId(channel);
        let rival = &names[(channel as usize + random.usize(..398)) % 400];
        club.beat(name, rival);
    }
    let scrubbed = |club: &Club| {
        club.app.tidy_file(club.now).unwrap();
        club.stored("SELECT attempted FROM scrubbing")
    };
    forget(&mut club, &names[399]);
    let first_scrub = scrubbed(&club);
    let forgotten = Vec::from_iter(names.iter().step_by(3).map(|name| {
        forget(&mut club, name);
        club.id(name)
    }));
    let kept = club.id(&names[1]);
    let almost_an_hour_on = club.now + Duration::from_mins(59);
    drop(club);

    let mut club = Club::on(Store::open(&path).unwrap(), 1, almost_an_hour_on);
    assert_eq!(scrubbed(&club), first_scrub);
    let backup = rusqlite::Connection::open(&path).unwrap();
    backup
        .execute_batch("BEGIN; SELECT count(*) FROM matches")
        .unwrap();
    club.jump(Duration::from_mins(1));
    assert!(scrubbed(&club) > first_scrub);
    backup.execute_batch("COMMIT").unwrap();
    scrubbed(&club);
    for id in forgotten {
        assert_eq!(traces_of(id, &folder), [false, false]);
    }
    assert_eq!(traces_of(kept, &folder), [true, true]);
}
