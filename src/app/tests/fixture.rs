//! A database written by a release must open in every later one, and its buttons must work.
//! The files in `tests/fixtures` never change. A new format adds a pair of its own.

use std::path::{Path, PathBuf};

use super::*;
use crate::games::catalog::Game;
use crate::matches::button::ButtonId;
use crate::matches::state::{Match, Phase};
use crate::matches::tx::SentBy;
use crate::rules::cards::Rule;

const WRITTEN_AT: Time = Time(1_800_000_000_000);

/// What a released fixture expects, and what the same press shows today.
const REWORDED: [(&str, &str); 2] = [
    // The winner gains nothing from a game in which only they have moved.
    ("@carol is rated **1662**", "@dave is rated **1338**"),
    ("1 · ❌ · 👏 · ?", "1 · miss · 👏 · ?"),
];

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// A copy of a fixture, which lasts as long as its folder.
pub fn copy_of(name: &str) -> (PathBuf, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("db");
    let bytes = std::fs::read(fixture(&format!("{name}.db"))).unwrap();
    std::fs::write(&copy, bytes).unwrap();
    (copy, folder)
}

/// A copy of a fixture, opened as the bot would open it.
pub fn open_copy(name: &str) -> (Store, tempfile::TempDir) {
    let (copy, folder) = copy_of(name);
    (Store::open(&copy).unwrap(), folder)
}

/// Opens a fixture two hours on, and presses each button that its `.tsv` lists.
fn play_on(name: &str, live_boards: usize) -> (Club, tempfile::TempDir) {
    let (store, folder) = open_copy(name);
    let mut club = Club::on(store, 1, WRITTEN_AT + Duration::from_hours(2));
    assert_eq!(
        club.wait(1).len(),
        live_boards,
        "each live board is sent again"
    );

    let presses = std::fs::read_to_string(fixture(&format!("{name}.tsv"))).unwrap();
    // Last first, so that the rematches from a chosen start come before any ranked game shuts them out.
    for press in presses
        .lines()
        .rev()
        .filter(|line| !line.starts_with("channel"))
    {
        let [channel, message_id, who, button, expected] =
            press.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{press}")
        };
        club.place.channel = ChannelId(channel.parse().unwrap());
        let input = || Input::Press {
            button: button.into(),
            message_id: MessageId(message_id.parse().unwrap()),
        };
        let mut response = club.send(who, input());
        if response.message.text.starts_with("To resign") {
            club.wait(1);
            response = club.send(who, input());
        }
        let text = club.text(&response.message);
        let expected = REWORDED
            .iter()
            .find(|(old, _)| *old == expected)
            .map_or(expected, |(_, new)| new);
        let is_refused = response
            .follow_up
            .as_ref()
            .is_some_and(|message| message.private);
        assert_eq!(
            is_refused,
            [
                "has expired",
                "was declined",
                "was cancelled",
                "called off",
                "is over",
                "by a moderator"
            ]
            .contains(&expected),
            "{press}"
        );
        let text = crate::text::lines(
            [text]
                .into_iter()
                .chain(response.follow_up.map(|follow_up| follow_up.text)),
        );
        assert!(text.contains(expected), "{press}\n{text}");
    }
    (club, folder)
}

#[test]
fn format_1_opens_and_plays_on() {
    let (mut club, _folder) = play_on("format-1", 9);
    club.gets(
        "alice",
        "/leaderboard clap-classic",
        "🥇 @dave · **7** in 3.5 s",
    );
    club.gets("alice", "/stats bob", "@alice against @bob: 2 wins, 1 loss");
}

#[test]
fn a_game_of_format_1_stays_in_english() {
    let (store, _folder) = open_copy("format-1");
    let mut club = Club {
        language: tagged("ko"),
        ..Club::on(store, 1, WRITTEN_AT)
    };
    for press in std::fs::read_to_string(fixture("format-1.tsv"))
        .unwrap()
        .lines()
        .skip(1)
    {
        let fields = Vec::from_iter(press.split('\t'));
        club.place.channel = ChannelId(fields[0].parse().unwrap());
        let response = club.send(
            fields[2],
            Input::Press {
                button: fields[3].into(),
                message_id: MessageId(1),
            },
        );
        assert_eq!(
            response
                .message
                .text
                .contains(|letter| ('가'..='힣').contains(&letter)),
            response.message.private
        );
    }
}

#[test]
fn every_variant_of_format_1_plays_on() {
    let (mut club, _folder) = play_on("format-1-variants", 12);
    club.gets(
        "alice",
        "/leaderboard clap-classic",
        "🥇 @dave · **7** in 3.5 s\n🥈 @carol · **2** in 1.0 s",
    );
}

#[test]
fn every_variant_of_format_2_plays_on() {
    let (mut club, _folder) = play_on("format-2", 16);
    club.gets("dave", "/leaderboard daily", "@dave · **1** day");
    club.gets("dave", "/leaderboard month", "· **1** win");
}

#[test]
fn a_cards_game_of_format_2_ends_under_the_old_rule_and_its_rematch_has_the_new() {
    let (mut club, _folder) = play_on("format-2", 16);
    club.place.channel = ChannelId(17);
    club.gets("alice", "/board", "Play 3n+1 or spend a card");
    club.gets("bob", "Rules", "Play 3n+1 or spend a card");
    assert!(!club.shown().text.contains("~~"), "both have played 3n+1");
    while find_button(club.shown(), "Rematch").is_none() {
        club.press(&club.turn(), "3n+1");
    }
    club.sees("wins by reaching 1");
    club.sees("is rated");
    club.press("alice", "Rematch");
    club.gets("bob", "Rematch", "Play one of your four cards");
    club.gets("bob", "3n+1", "@bob ~~3n+1~~");
}

#[test]
fn whoever_opened_a_puzzle_of_format_2_keeps_it_and_their_streak_goes_on() {
    let (mut club, _folder) = play_on("format-2", 16);
    club.gets("alice", "/daily", "# 67");
    club.sees("Play 3n+1 or spend a card");
    for card in ["3n+1", "3n−1", "3n+1", "3n+1", "3n−7"] {
        club.press("alice", card);
    }
    club.sees("**Solved** on try 2 of 3");
    club.gets("alice", "Share", "daily puzzle #22");

    club.gets("bob", "/daily", "Play one of your four cards");
    club.sees("Daily puzzle #22");
    club.jump(Duration::from_hours(24));
    club.solve_daily("alice");
    club.sees("Streak: 2 days");
}

#[test]
fn every_variant_of_format_3_plays_on() {
    let (mut club, _folder) = play_on("format-3", 21);
    club.gets("dave", "/leaderboard daily", "@dave · **1** day");
}

/// Each row is a channel: a script, and then who will press what in the fixture, and what they will see.
/// A step is `who: action`, or else lets time pass, moves to another kind of place or language, or sets a fault.
const SCENES: &[(&str, &str, &str, &str)] = &[
    (
        "alice: /collatz chase bob; wait 300",
        "bob",
        "Accept",
        "has expired",
    ),
    (
        "alice: /collatz chase bob; bob: Decline",
        "bob",
        "Accept",
        "was declined",
    ),
    (
        "alice: /clap play; alice: Leave",
        "bob",
        "Join",
        "was cancelled",
    ),
    (
        "alice: /collatz chase bob start:4; bob: Accept; unreachable; alice: 2; wait 60; mended; alice: 2",
        "alice",
        "2",
        "called off",
    ),
    (
        "alice: /collatz chase bob start:4; bob: Accept; alice: 2; wait 60",
        "bob",
        "Rematch",
        "@bob ran out of time",
    ),
    (
        "alice: /clap play; alice: Start; alice: Say it; wait 17",
        "alice",
        "Rematch",
        "Game 2",
    ),
    (
        "carol: /collatz chase dave choice; dave: Accept; carol: 3n+1; dave: Resign; wait 1; dave: Resign",
        "dave",
        "Rematch",
        "**1338**",
    ),
    (
        "bob: /collatz chase gina; gina: Accept; gina: /forget; gina: Delete my data; wait 1",
        "bob",
        "Resign",
        "is over",
    ),
    (
        "alice: /collatz chase bob start:2; bob: Accept; alice: 1; bob: Rematch",
        "alice",
        "Rematch",
        "Game 2",
    ),
    (
        "alice: /collatz chase bob choice",
        "bob",
        "Accept",
        "Ranked",
    ),
    ("alice: /collatz chase", "carol", "Accept", "@alice to move"),
    (
        "alice: /clap play korean; bob: Join",
        "alice",
        "Start",
        "your call",
    ),
    (
        "alice: /clap play korean; bob: Join; carol: Join; alice: Start; bob: Resign; wait 1; bob: Resign",
        "turn",
        "Say it",
        "@bob resigned",
    ),
    (
        "alice: /collatz chase hard choice start:7; alice: 3n−1",
        "alice",
        "Rematch",
        "Game 2",
    ),
    (
        "alice: /collatz chase hard choice start:23; alice: 3n−1",
        "alice",
        "Resign",
        "Hailstone wins",
    ),
    (
        "alice: /collatz chase bob cards; bob: Accept; alice: 3n+1",
        "bob",
        "3n+1",
        "Cards Chase",
    ),
    (
        "alice: /collatz chase hard cards start:73; old rule; alice: 3n+1",
        "alice",
        "3n+1",
        "Play 3n+1 or spend a card",
    ),
    (
        "alice: /collatz chase easy cards; alice: 3n+1; alice: Resign; alice: Try again",
        "alice",
        "3n+1",
        "Practice, not counted",
    ),
    (
        "alice: /collatz chase easy choice start:23; alice: 3n−1; alice: Resign",
        "alice",
        "Try again",
        "# 23",
    ),
    (
        "alice: /collatz chase easy start:2; alice: 1",
        "alice",
        "Harder",
        "Bot: hard",
    ),
    (
        "carol: /collatz chase dave hour classic start:27; dave: Accept; carol: 82; reminded",
        "dave",
        "41",
        "pings @carol",
    ),
    (
        "alice misses the puzzle",
        "alice",
        "Try again",
        "Try 2 of 3",
    ),
    (
        "alice: /clap play relaxed; bob: Join; alice: Start; alice: Say it; bob: Clap; bob: Rematch",
        "alice",
        "Join",
        "Seated (2 of 10)",
    ),
    (
        "alice: /collatz chase bob hour",
        "bob",
        "Accept",
        "@alice to move",
    ),
    (
        "alice: /collatz chase bob day classic start:27; bob: Accept; alice: 82",
        "bob",
        "41",
        "pings @alice",
    ),
    (
        "frank: /collatz chase bob; alice: /moderate end frank; wait 1",
        "bob",
        "Accept",
        "by a moderator",
    ),
    (
        "in ko; alice: /clap play; bob: 참가",
        "alice",
        "한국식 369 규칙으로",
        "**규칙:** 한국식",
    ),
    (
        "in pt-BR; alice: /collatz chase bob start:4; bob: Aceitar",
        "alice",
        "2",
        "Vez de @bob",
    ),
    (
        "bot DM; alice: /collatz chase easy start:27",
        "alice",
        "82",
        "Bot: easy",
    ),
    (
        "visiting; alice: /collatz chase bob start:4; bob: Accept; alice: 3",
        "alice",
        "2",
        "❤️❤️✖️ @alice",
    ),
    (
        "unseen; alice: /collatz chase hard start:2",
        "alice",
        "1",
        "@alice wins",
    ),
    (
        "alice: /collatz chase hard start:27; failed; alice: 82",
        "alice",
        "Resign",
        "27 → 82 → 41",
    ),
    (
        "alice: /collatz chase hard start:27; unreachable; alice: 82",
        "alice",
        "Resign",
        "27 → 82 → 41",
    ),
    (
        "alice: /collatz chase hard start:27; alice: 82; paused",
        "alice",
        "124",
        "124 → 62",
    ),
    (
        "alice: /collatz chase hard start:27; alice: 82; paused; sent",
        "alice",
        "124",
        "124 → 62",
    ),
    (
        "alice: /collatz chase hard start:27; alice: 82; no receipt",
        "alice",
        "124",
        "124 → 62",
    ),
];

/// For a new format: add scenes for what is new, and run `FIXTURE=format-N cargo test write_fixture -- --ignored`.
#[test]
#[ignore = "writes a fixture"]
fn write_fixture() {
    let name = std::env::var("FIXTURE").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut club = Club::on(Store::open(&path).unwrap(), 1, WRITTEN_AT);
    let mut presses = vec!["channel\tmessage\twho\tbutton\tthe response then shows".to_string()];
    club.count_alone("dave", 7, 500);
    club.count_alone("carol", 2, 500);
    club.count_alone("erin", 10, 500);
    club.solve_daily("dave");
    club.beat("erin", "frank");
    club.note_membership(Membership::Joined(ServerId(2)));
    club.note_membership(Membership::Left(ServerId(2)));
    for (channel, &(script, who, label, expected)) in (2..).zip(SCENES) {
        club.place = Place {
            channel: ChannelId(channel),
            kind: PlaceKind::Server(SERVER),
        };
        club.fault = None;
        club.language = Language::ENGLISH;
        let mut copies = Vec::new();
        for step in script.split("; ") {
            play_step(&mut club, step);
            copies.extend(
                club.messages
                    .get(&club.board)
                    .map(|shown| (club.board, shown.clone())),
            );
        }
        let (message_id, button) = (copies.iter().rev())
            .find_map(|(message_id, copy)| Some((message_id.0, find_button(copy, label)?)))
            .unwrap_or_else(|| panic!("no {label} in {script}"));
        let who = if who == "turn" {
            club.turn()
        } else {
            who.into()
        };
        presses.push(format!(
            "{channel}\t{message_id}\t{who}\t{button}\t{expected}"
        ));
    }
    club.app
        .note_status(crate::store::Status {
            written: club.now,
            ..Default::default()
        })
        .unwrap();
    club.app.finish().unwrap();
    crate::store::back_up(&path, &fixture(&format!("{name}.db")), &fixture("")).unwrap();
    std::fs::write(fixture(&format!("{name}.tsv")), presses.join("\n") + "\n").unwrap();
}

fn play_step(club: &mut Club, step: &str) {
    if let Some((who, action)) = step.split_once(": ") {
        club.act(who, action);
    } else if let Some(tag) = step.strip_prefix("in ") {
        club.language = tagged(tag);
    } else if let Some(seconds) = step.strip_prefix("wait ") {
        club.wait(seconds.parse().unwrap());
    } else if let Some(who) = step.strip_suffix(" misses the puzzle") {
        club.miss_daily(who);
    } else {
        change_setting(club, step);
    }
}

fn change_setting(club: &mut Club, step: &str) {
    let now = club.now;
    match step {
        "bot DM" => club.place.kind = PlaceKind::BotDm,
        "visiting" => club.place.kind = PlaceKind::Visiting,
        "unseen" => club.place.kind = PlaceKind::VisitingUnseen,
        "failed" => club.fault = Some(|| Receipt::Failed),
        "unreachable" => club.fault = Some(|| Receipt::Unreachable),
        "mended" => club.fault = None,
        "no receipt" => club.app.backlog = Default::default(),
        "paused" => change_match(club, |shown| shown.restart_clock(now)),
        "sent" => change_match(club, |shown| shown.note_sending(now)),
        "reminded" => change_match(club, |shown| shown.remind(now)),
        "old rule" => change_match(club, use_old_rule),
        _ => panic!("no such step: {step}"),
    }
}

/// As a cards game of format 2 is saved after its next move.
fn use_old_rule(shown: &mut Match) {
    let Phase::Playing {
        game: Game::Cards(cards),
    } = &mut shown.phase
    else {
        panic!("no cards game is going");
    };
    cards.play.deal.rule = Rule::PlainIsFree;
}

/// Changes the match that is on show, and leaves those of the other scenes alone.
fn change_match(club: &Club, change: impl FnOnce(&mut Match)) {
    let button = ButtonId::parse(&club.shown().buttons[0][0].id).unwrap();
    club.app.save_backlog().unwrap();
    let saved = club.app.with_matches(club.now, |tx| {
        let mut shown = tx.load(button.match_id)?;
        change(&mut shown);
        tx.save(shown, SentBy::Timer)
    });
    saved.unwrap();
}
