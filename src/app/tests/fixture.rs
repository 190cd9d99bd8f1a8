//! A database written by a release must open in every later one, and its buttons must work.
//! The files in `tests/fixtures` never change. A new format adds a pair of its own.

use std::path::{Path, PathBuf};

use super::*;

const WRITTEN_AT: Time = Time(1_800_000_000_000);

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn format_1_opens_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("db");
    std::fs::write(&copy, std::fs::read(fixture("format-1.db")).unwrap()).unwrap();
    let mut club = Club::on(Store::open(&copy).unwrap(), 1, WRITTEN_AT + Duration::from_hours(2));
    assert_eq!(club.wait(1).len(), 9, "each live board is redrawn");

    for press in std::fs::read_to_string(fixture("format-1.tsv")).unwrap().lines().skip(1) {
        let [channel, message, who, button, expected] = press.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{press}")
        };
        club.place.channel = ChannelId(channel.parse().unwrap());
        let response =
            club.send(who, Input::Press { button: button.into(), message: MessageId(message.parse().unwrap()) });
        assert!(response.replaces_pressed && response.follow_up.is_none_or(|reply| !reply.private), "{press}");
        club.sees(expected);
    }
    club.gets("alice", "/leaderboard clap-classic", "🥇 @dave · **7** in 3.5 s");
    club.gets("alice", "/stats bob", "@alice against @bob: 2 wins, 1 loss");
}

/// For a new format: give the files its number, and run this once with `--ignored`.
#[test]
#[ignore = "writes a fixture"]
fn write_fixture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut club = Club::on(Store::open(&path).unwrap(), 1, WRITTEN_AT);
    let mut presses = vec!["channel\tmessage\twho\tbutton\tthe board then shows".to_string()];
    club.count_alone("dave", 7, 500);
    for (script, who, label, expected) in [
        (
            "alice: /collatz chase bob choice; bob: Accept; bob: Resign; alice: Rematch",
            "bob",
            "Rematch",
            "Game 2 · Ranked",
        ),
        ("alice: /collatz chase bob start:4; bob: Accept; alice: 3; alice: 2", "bob", "1", "@bob wins by reaching 1"),
        ("carol: /collatz chase hard start:27; carol: 82", "carol", "124", "# 62"),
        ("carol: /collatz chase dave choice; dave: Accept; carol: 3n+1", "dave", "Resign", "@carol is rated **1662**"),
        ("carol: /collatz chase hard choice start:17; carol: 3n+1", "carol", "Resign", "Hailstone wins"),
        (
            "alice: /clap play korean; bob: Join; carol: Join; alice: Start; turn: Say it; turn: Clap",
            "turn",
            "Clap",
            "1 · ❌ · 👏 · ?",
        ),
        ("alice: /clap play; alice: Start; alice: Say it", "alice", "Clap", "counted to **1**"),
        ("alice: /collatz chase carol clock:30", "carol", "Accept", "@alice to move"),
        ("alice: /clap play; bob: Join", "alice", "Start", "your call"),
        ("alice: /collatz chase bob start:2; bob: Accept; alice: 1", "bob", "Rematch", "Waiting for @alice"),
    ] {
        club.place.channel.0 += 1;
        let resolve = |club: &Club, who: &str| if who == "turn" { club.turn() } else { who.into() };
        for (who, action) in script.split("; ").map(|line| line.split_once(": ").unwrap()) {
            assert!(!club.gets(&resolve(&club, who), action, "").reply.private);
        }
        let button =
            lettered(club.shown()).find(|(_, button)| button.label.split(" → ").next() == Some(label)).unwrap().1;
        presses.push(format!(
            "{}\t{}\t{}\t{}\t{expected}",
            club.place.channel.0,
            club.board.0,
            resolve(&club, who),
            button.id
        ));
    }
    club.app.finish().unwrap();
    crate::store::back_up(&path, &fixture("format-1.db")).unwrap();
    std::fs::write(fixture("format-1.tsv"), presses.join("\n") + "\n").unwrap();
}
