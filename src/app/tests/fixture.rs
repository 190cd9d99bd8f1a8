//! A database written by a release must open in every later one, and its buttons must work.
//! The files in `tests/fixtures` never change. A new format adds a pair of its own.

use std::path::{Path, PathBuf};

use super::model::Shown;
use super::*;
use crate::games::catalog::Game;
use crate::matches::button::{Action, ButtonId};
use crate::matches::phase::Phase;
use crate::matches::render::MatchView;
use crate::matches::state::Match;
use crate::protocol::time::DAY;
use crate::rules::cards::Rule;

const WRITTEN_AT: Time = Time(1_800_000_000_000);

/// Pairs of the text that a released fixture expects after a press, and the text that the press shows today.
const REWORDED: &[(&str, &str)] = &[
    ("Waiting for @alice", "@alice, @bob"),
    // The winner gains nothing from a game in which only they have moved.
    ("@carol is rated **1662**", "@dave is rated **1338**"),
    // `Try again` opens a turning point, and this game was lost from its start.
    ("# 23", "nothing to try again"),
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

/// Opens a fixture two hours after it was written, and puts each board that it records into the model's
/// channel.
fn open(name: &str) -> (Chat, tempfile::TempDir) {
    let (store, folder) = open_copy(name);
    let mut chat = Chat::on(store, 1, WRITTEN_AT + Duration::from_hours(2));
    let mut open = 0;
    for state in chat.app.store.texts("SELECT state FROM matches") {
        let stored: Match = serde_json::from_str(&state).unwrap();
        if let Some(id) = stored.delivery.board_id() {
            chat.put(id, stored.place.channel);
        }
        let is_open = stored.ended().is_none() && !stored.is_dormant();
        open += usize::from(is_open && stored.place.server().is_some());
    }
    assert!(
        chat.wait(15).len() >= open,
        "each open board is drawn again"
    );
    (chat, folder)
}

impl Chat {
    /// The rendered result of the stored match that `button` belongs to. Empty unless the button is a
    /// `Rematch`.
    fn stored_result(&self, button: &str) -> String {
        let Some(button) =
            ButtonId::parse(button).filter(|button| button.action == Action::Rematch)
        else {
            return String::new();
        };
        let stored = self
            .app
            .with_matches(self.now, |tx| tx.load(button.match_id))
            .unwrap();
        self.text(&MatchView::of(&stored, self.now).render().unwrap())
    }

    fn put(&mut self, id: MessageId, channel: ChannelId) {
        let blank = Shown {
            message: Message::default(),
            channel,
            only_for: None,
        };
        self.model.messages.entry(id).or_insert(blank);
    }
}

/// Presses each button that a fixture's `.tsv` lists.
fn play_on(name: &str) -> (Chat, tempfile::TempDir) {
    let (mut chat, folder) = open(name);
    let presses = std::fs::read_to_string(fixture(&format!("{name}.tsv"))).unwrap();
    // Press in reverse order, so that rematches from a chosen start come before a ranked game would bar them.
    for press in presses
        .lines()
        .rev()
        .filter(|line| !line.starts_with("channel"))
    {
        let [channel, id, who, button, expected] = press.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{press}")
        };
        chat.place.channel = ChannelId(channel.parse().unwrap());
        let id = MessageId(id.parse().unwrap());
        chat.put(id, chat.place.channel);
        let mut response = chat.press_in(who, id, button.into());
        if response.message.text.starts_with("To resign") {
            chat.wait(1);
            response = chat.press_in(who, id, button.into());
        }
        let expected = REWORDED
            .iter()
            .find(|(old, _)| *old == expected)
            .map_or(expected, |(_, new)| new);
        let refusals = [
            "has expired",
            "was declined",
            "was cancelled",
            "called off",
            "is over",
            "by a moderator",
            "began another game",
        ];
        assert_eq!(
            response.follow_up.is_some(),
            refusals.contains(&expected),
            "{press}"
        );
        let later = response.later.into_iter().map(|later| later.message);
        let all = [response.message]
            .into_iter()
            .chain(response.follow_up)
            .chain(later);
        let text = crate::text::lines(all.map(|message| chat.text(&message)));
        // Asking for a rematch does not redraw the result, so render the stored result to check its text too.
        let text = text + &chat.stored_result(button);
        assert!(text.contains(expected), "{press}\n{text}");
    }
    (chat, folder)
}

#[test]
fn format_1_opens_and_plays_on() {
    let (mut chat, _folder) = play_on("format-1");
    chat.gets(
        "alice",
        "/leaderboard clap-classic",
        "🥇 @dave · **7** in 3.5 s",
    );
    chat.gets("alice", "/stats bob", "@alice against @bob: 2 wins, 1 loss");
}

#[test]
fn a_game_of_format_1_stays_in_english() {
    let (mut chat, _folder) = open("format-1");
    chat.language = tagged("ko");
    chat.place.channel = ChannelId(3);
    chat.gets("alice", "/board", "to move");
}

#[test]
fn every_variant_of_format_1_plays_on() {
    let (mut chat, _folder) = play_on("format-1-variants");
    chat.gets(
        "alice",
        "/leaderboard clap-classic",
        "🥇 @dave · **7** in 3.5 s\n🥈 @carol · **2** in 1.0 s",
    );
}

#[test]
fn every_variant_of_format_2_plays_on() {
    let (mut chat, _folder) = play_on("format-2");
    chat.gets("dave", "/leaderboard daily", "@dave · **1** day");
    chat.gets("dave", "/leaderboard month", "· **1** win");
}

#[test]
fn a_cards_game_of_format_2_ends_under_the_old_rule_and_its_rematch_has_the_new() {
    let (mut chat, _folder) = play_on("format-2");
    chat.place.channel = ChannelId(17);
    chat.gets("alice", "/board", "Play 3n+1 or spend a card");
    chat.gets("bob", "Rules", "Play 3n+1 or spend a card");
    assert!(!chat.shown().text.contains("~~"), "both have played 3n+1");
    while find_button(chat.shown(), "Rematch").is_none() {
        chat.press(&chat.turn(), "3n+1");
    }
    chat.sees("wins by reaching 1");
    chat.sees("is rated");
    chat.press("alice", "Rematch");
    chat.gets("bob", "Accept", "they can make");
    chat.gets("bob", "3n+1", "@bob ~~3n+1~~");
}

#[test]
fn whoever_opened_a_puzzle_of_format_2_keeps_it_and_their_streak_goes_on() {
    let (mut chat, _folder) = play_on("format-2");
    chat.gets("alice", "/daily", "# 67");
    chat.sees("Play 3n+1 or spend a card");
    for card in ["3n+1", "3n−1", "3n+1", "3n+1", "3n−7"] {
        chat.press("alice", card);
    }
    chat.sees("**Solved** on try 2 of 3");
    chat.gets("alice", "Share", "daily puzzle #22");

    chat.gets("bob", "/daily", "Play one of your four cards");
    chat.sees("Daily puzzle #22");
    chat.jump(Duration::from_hours(24));
    chat.solve_daily("alice");
    chat.sees("Streak: 2 days");
}

#[test]
fn every_variant_of_format_4_plays_on() {
    let (mut chat, _folder) = play_on("format-4");
    chat.gets("dave", "/leaderboard daily", "@dave · **1** day");
    let posts = chat.daily_posts_after(Duration::from_hours(24));
    assert_contains(&posts.concat(), "@dave");
}

#[test]
fn every_variant_of_format_5_plays_on() {
    let (mut chat, _folder) = play_on("format-5");
    for (server, (_, cause)) in (10..).zip(FAILED_POSTS) {
        chat.place.kind = PlaceKind::Server(ServerId(server));
        chat.gets("alice", "/moderate daily", cause);
    }
}

#[test]
fn every_variant_of_format_6_plays_on() {
    let (mut chat, _folder) = play_on("format-6");
    chat.gets("dave", "/stats", "Level: a win in 2 · Solved: **1**");
    let erasures = chat.app.store.read(|tables| tables.erasures()).unwrap();
    assert_eq!(erasures.len(), 1);
}

#[test]
fn every_variant_of_format_3_plays_on() {
    let (mut chat, _folder) = play_on("format-3");
    chat.gets("dave", "/leaderboard daily", "@dave · **1** day");
}

/// How the daily post ended in each server, from id 10 upwards, and what that server's moderators are told.
const FAILED_POSTS: [(Outcome, &str); 7] = [
    (Outcome::Refused(Denial::NoAccess), "View Channel"),
    (Outcome::Refused(Denial::NoPermission), "Send Messages"),
    (Outcome::Refused(Denial::LockedThread), "locked"),
    (Outcome::Refused(Denial::AutoMod), "AutoMod"),
    (Outcome::Refused(Denial::Other(50_083)), "50083"),
    (Outcome::ChannelDeleted, "deleted"),
    (Outcome::Failed, "never confirmed"),
];

/// Each row is a channel: a script, and then who will press what in the fixture, and what they will see.
/// A step is `who: action`, or else lets time pass, moves to another kind of place or language, or sets a
/// fault.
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
        "Accept",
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
        "alice: /collatz chase easy start:27; alice: Resign; alice: Try again",
        "alice",
        "82",
        "Practice, not counted",
    ),
    (
        "alice: /collatz chase easy choice start:15; alice: Resign",
        "alice",
        "Try again",
        "# 15",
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
        "alice: /collatz chase bob hour classic start:27; bob: Accept; posts refused; alice: 82",
        "bob",
        "41",
        "pings @alice",
    ),
    (
        "alice: /collatz chase bob hour classic start:27; bob: Accept; posts fail; alice: 82",
        "bob",
        "41",
        "pings @alice",
    ),
    (
        "alice: /collatz chase bob start:27; posts fail; bob: Accept",
        "alice",
        "82",
        "@bob to move",
    ),
    (
        "alice: /collatz chase hard start:27; failed; alice: /board",
        "alice",
        "82",
        "# 41",
    ),
    (
        "alice: /collatz chase hard day classic start:27; alice: 82; paused",
        "alice",
        "124",
        "# 62",
    ),
    (
        "alice: /collatz chase bob start:27; bob: Accept; alice: 82; long outage; ran out",
        "bob",
        "41",
        "called off",
    ),
    (
        "alice: /collatz chase bob start:27; bob: Accept; long outage; alice: 82",
        "bob",
        "41",
        "@alice to move",
    ),
    (
        "alice: /collatz chase hard start:27; alice: 82; restored",
        "alice",
        "124",
        "# 62",
    ),
    (
        "carol: /collatz chase bob; carol: /collatz chase easy",
        "bob",
        "Accept",
        "began another game",
    ),
    (
        "bob: /collatz chase carol; bob: Switch to Cards Chase",
        "carol",
        "Accept",
        "Cards Chase",
    ),
    ("carol: /puzzle", "carol", "3n+5", "You have forced the win"),
    ("bob: /puzzle 2", "bob", "Show me", "1 move to go"),
];

/// For a new format: add scenes for what is new, and run
/// `FIXTURE=format-N cargo test write_fixture -- --ignored`.
#[test]
#[ignore = "writes a fixture"]
fn write_fixture() {
    let name = std::env::var("FIXTURE").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut chat = Chat::on(Store::open(&path).unwrap(), 1, WRITTEN_AT);
    let mut presses = vec!["channel\tmessage\twho\tbutton\tthe response then shows".to_string()];
    fail_daily_posts(&mut chat);
    chat.count_alone("dave", 7, 500);
    chat.count_alone("carol", 2, 500);
    chat.count_alone("erin", 10, 500);
    chat.solve_daily("dave");
    chat.run("dave", "/puzzle 3");
    chat.solve_puzzle("dave");
    chat.run("erin", "/puzzle 3");
    chat.miss_puzzle("erin");
    chat.run("alice", "/moderate daily post:true");
    chat.beat("erin", "frank");
    chat.report(Membership::Joined(ServerId(2)));
    chat.report(Membership::Left(ServerId(2)));
    // A scene may end in a fault. Put off its calls, so that the timer does not mend it during the next
    // scene.
    let hold = "UPDATE matches SET call_due = call_due + 1000000 WHERE call_due NOT NULL";
    for (channel, &(script, who, label, expected)) in (2..).zip(SCENES) {
        chat.place = Place::new(ChannelId(channel), PlaceKind::Server(SERVER));
        chat.fault = None;
        chat.model.post_fault = None;
        chat.language = Language::ENGLISH;
        let mut copies = Vec::new();
        for step in script.split("; ") {
            play_step(&mut chat, step);
            copies.extend(
                chat.model
                    .messages
                    .get(&chat.board)
                    .map(|shown| (chat.board, shown.message.clone())),
            );
        }
        chat.app.save_backlog().unwrap();
        chat.app.store.execute(hold);
        let (message_id, button) = (copies.iter().rev())
            .find_map(|(message_id, copy)| Some((message_id.0, find_button(copy, label)?)))
            .unwrap_or_else(|| panic!("no {label} in {script}"));
        let who = if who == "turn" {
            chat.turn()
        } else {
            who.into()
        };
        presses.push(format!(
            "{channel}\t{message_id}\t{who}\t{button}\t{expected}"
        ));
    }
    chat.save_status();
    chat.app.finish().unwrap();
    crate::store::back_up(&path, &fixture(&format!("{name}.db")), &fixture("")).unwrap();
    std::fs::write(fixture(&format!("{name}.tsv")), presses.join("\n") + "\n").unwrap();
}

fn fail_daily_posts(chat: &mut Chat) {
    for (server, (outcome, _)) in (10..).zip(FAILED_POSTS) {
        chat.report(Membership::Joined(ServerId(server)));
        chat.place.kind = PlaceKind::Server(ServerId(server));
        chat.model.post_fault = Some(outcome);
        chat.run("alice", "/moderate daily post:true");
    }
    chat.wait(500);
    chat.report(Membership::Joined(ServerId(9)));
    chat.place.kind = PlaceKind::Server(ServerId(9));
    chat.model.post_fault = Some(Outcome::NotMade);
    chat.run("alice", "/moderate daily post:true");
    chat.wait(500);
    // The scenes that follow must not let this post through.
    chat.app
        .store
        .execute("UPDATE daily_posts SET due = due + 3600000 WHERE server = 9");
    chat.model.post_fault = None;
    chat.place.kind = PlaceKind::Server(SERVER);
}

fn play_step(chat: &mut Chat, step: &str) {
    if let Some((who, action)) = step.split_once(": ") {
        chat.act(who, action);
    } else if let Some(tag) = step.strip_prefix("in ") {
        chat.language = tagged(tag);
    } else if let Some(seconds) = step.strip_prefix("wait ") {
        chat.wait(seconds.parse().unwrap());
    } else if let Some(who) = step.strip_suffix(" misses the puzzle") {
        chat.miss_daily(who);
    } else {
        change_setting(chat, step);
    }
}

fn change_setting(chat: &mut Chat, step: &str) {
    let now = chat.now;
    match step {
        "bot DM" => chat.place.kind = PlaceKind::BotDm,
        "visiting" => chat.place.kind = PlaceKind::Visiting,
        "unseen" => chat.place.kind = PlaceKind::VisitingUnseen,
        "failed" => chat.fault = Some(Outcome::Failed),
        "unreachable" => chat.fault = Some(FORBIDDEN),
        "posts fail" => chat.model.post_fault = Some(Outcome::Failed),
        "posts refused" => chat.model.post_fault = Some(FORBIDDEN),
        "mended" => chat.fault = None,
        "paused" => change_match(chat, |shown| shown.interrupt(now, now)),
        "long outage" => change_match(chat, |shown| shown.interrupt(now - DAY, now)),
        "ran out" => change_match(chat, |shown| shown.expire(now, &mut Rng::with_seed(1))),
        "restored" => change_match(chat, |shown| {
            shown.fall_dormant(now, &mut Rng::with_seed(1))
        }),
        "reminded" => change_match(chat, Match::remind),
        "old rule" => change_match(chat, use_old_rule),
        _ => panic!("no such step: {step}"),
    }
}

/// Gives a cards game the old rule, with which a game of format 2 is saved after its next move.
fn use_old_rule(shown: &mut Match) {
    let Phase::Playing {
        game: Game::Cards(cards),
        ..
    } = &mut shown.phase
    else {
        panic!("no cards game is going");
    };
    cards.play.deal.rule = Rule::PlainIsFree;
}

/// Changes the match that is on show, and leaves those of the other scenes alone.
fn change_match(chat: &Chat, change: impl FnOnce(&mut Match)) {
    let button = ButtonId::parse(&chat.shown().buttons[0][0].id).unwrap();
    chat.app.save_backlog().unwrap();
    let saved = chat.app.with_matches(chat.now, |tx| {
        let mut shown = tx.load(button.match_id)?;
        change(&mut shown);
        tx.save(shown)
    });
    saved.unwrap();
}
