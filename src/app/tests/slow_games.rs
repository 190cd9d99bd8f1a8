use super::*;
use crate::protocol::time::DAY;

const HOUR: Duration = Duration::from_hours(1);

impl Chat {
    /// Has `who` press `label`, and returns the names of the users whom the new board then pings.
    fn pinged_after(&mut self, who: &str, label: &str) -> Vec<String> {
        let response = self.press(who, label);
        let name = |user: &UserId| self.names.name(UserId(user.0 - LONG_ID)).to_string();
        let posts = response.later.iter();
        posts
            .flat_map(|post| &post.message.pings)
            .map(name)
            .collect()
    }
}

#[test]
fn a_slow_game_is_cards_unless_told_otherwise_and_takes_no_clock() {
    let mut chat = Chat::new();
    chat.gets(
        "alice",
        "/collatz chase bob day",
        "makes 1 wins.**\n-# **Start:** drawn at random\n-# **Clock:** a day a move",
    );
    chat.sees("to a Cards Chase");
    chat.gets(
        "alice",
        "/collatz chase carol hour classic",
        "Collatz Chase",
    );
    chat.is_refused(
        "alice",
        "/collatz chase dave hour clock:30",
        "`clock` is for live games",
    );
    chat.gets("alice", "/collatz chase dave live clock:30", "30 seconds");
    chat.replay_in_every_language();
}

#[test]
fn each_turn_posts_the_board_anew_and_pings_only_the_player_to_move() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase bob day classic start:4");
    assert!(chat.jump(DAY - Duration::from_secs(1)).is_empty());
    assert_eq!(chat.pinged_after("bob", "Accept"), ["alice"]);
    assert_eq!(chat.pinged_after("alice", "3"), [""; 0], "a slip");
    assert_eq!(chat.pinged_after("alice", "2"), ["bob"]);
    assert_eq!(chat.live_boards(), 1);
    assert_eq!(chat.pinged_after("bob", "1"), ["alice"]);
    chat.press("alice", "Rematch");
    assert_eq!(
        chat.pinged_after("bob", "Accept"),
        [""; 0],
        "he moves first"
    );

    chat.run("carol", "/collatz chase hard day classic start:27");
    assert_eq!(chat.pinged_after("carol", "82"), [""; 0]);
}

#[test]
fn a_turn_is_posted_in_the_channel_and_as_a_follow_up_only_where_the_bot_may_not_post() {
    for may_not_post in [false, true] {
        let mut chat = Chat::new();
        if may_not_post {
            chat.model.rights = Rights::NoPosting;
        }
        chat.begin("alice", "bob", "day classic start:27");
        let last = chat.press("alice", "82").later.pop().unwrap();
        assert_eq!(matches!(last.target, Target::FollowUp(_)), may_not_post);
        assert_eq!(last.message.pings, [chat.id("bob")]);
        assert_eq!(chat.live_boards(), 1);
    }
}

#[test]
fn a_timeout_tells_both_players_and_is_rated() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "hour choice");
    chat.make_two_safe_moves();
    chat.jump(HOUR - Duration::from_secs(1));
    chat.sees("@alice to move");
    assert_eq!(chat.wait(1).pop().unwrap().message.pings.len(), 2);
    chat.sees("@alice ran out of time");
    chat.sees("@bob is rated **1662**");
    assert!(chat.jump(DAY).is_empty());
}

#[test]
fn a_restart_gives_back_the_downtime_and_redraws_the_board() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "day classic start:27");
    chat.press("alice", "82");
    chat.jump(17 * HOUR);
    chat.app
        .save_status(crate::store::Status {
            written: chat.now,
            is_api_up: true,
            ..Default::default()
        })
        .unwrap();
    let mut chat = chat.restart_after(2 * HOUR);
    assert_eq!(chat.wait(1).len(), 1);
    let board = chat.board;
    let deadline = chat.now + 7 * HOUR;
    chat.gets("bob", "/games", &deadline.countdown());
    chat.board = board;
    chat.jump(6 * HOUR);
    chat.sees(&deadline.countdown());
    chat.jump(HOUR);
    chat.sees("@bob ran out of time");
}

#[test]
fn slow_games_block_nothing_but_a_second_with_the_same_opponent_and_an_eleventh() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase bob day");
    let challenge = chat.board;
    chat.is_refused("bob", "/collatz chase alice hour", "You two already");
    chat.begin("alice", "bob", "");
    chat.board = challenge;
    chat.gets("bob", "Accept", "@alice to move");
    chat.run("alice", "/collatz chase day");
    chat.is_refused("bob", "Accept", "You two already");

    (3..=10).for_each(|n| chat.begin("alice", &format!("p{n}"), "day"));
    chat.is_refused(
        "alice",
        "/collatz chase carol day",
        "You have 10 slow games",
    );
    chat.run("carol", "/collatz chase alice day");
    chat.is_refused("alice", "Accept", "You have 10 slow games");
    chat.replay_in_every_language();
}

#[test]
fn games_lists_all_ten_with_those_to_move_first() {
    let mut chat = Chat::new();
    chat.gets("alice", "/games", "no games going");
    chat.place = Place::new(ChannelId(LONG_ID), PlaceKind::Server(ServerId(LONG_ID / 2)));
    chat.model.last_id = LONG_ID / 2;
    chat.begin("bob", "alice", "hour");
    (1..=9).for_each(|n| chat.begin("alice", &format!("p{n}"), "day"));
    let board = chat.board;
    let list = chat.run("alice", "/games").message;
    let rows = Vec::from_iter(chat.text(&list).lines().skip(2).map(String::from));
    assert!(
        list.private && rows.len() == 10 && rows[9].starts_with("10. @bob to move"),
        "{rows:#?}"
    );
    let link = format!(
        "https://discord.com/channels/{}/{LONG_ID}/{}",
        LONG_ID / 2,
        board.0
    );
    assert_eq!(
        rows[0],
        format!(
            "1. **Your move** against @p9 · [Cards Chase](<{link}>) · ⏱️ {}",
            (chat.now + DAY).countdown()
        )
    );
}

#[test]
fn board_asks_which_if_there_are_several() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "day classic start:27");
    chat.gets("alice", "/board", "# 27");
    chat.begin("alice", "carol", "start:9");
    assert!(chat.gets("alice", "/board", "Which board").message.private);
    chat.is_refused("dave", "2", "no longer stored");
    assert!(!chat.gets("alice", "2", "# 27").message.private);
    chat.replay_in_every_language();
}

#[test]
fn a_shared_board_is_not_reposted_where_only_the_presser_would_see_it() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Visiting;
    chat.begin("alice", "bob", "day classic start:27");
    chat.place.kind = PlaceKind::VisitingUnseen;
    let board = chat.board;
    chat.press("alice", "82");
    chat.board = board;
    chat.sees("@bob to move");
    assert_eq!(chat.live_boards(), 1);
}

#[test]
fn each_turn_gets_one_reminder_with_a_sixth_of_the_clock_left() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "hour classic start:27");
    for (who, step) in [("alice", "82"), ("bob", "41")] {
        let deadline = (chat.now + HOUR).countdown();
        assert!(chat.jump(Duration::from_secs(50 * 60 - 1)).is_empty());
        let reminder = chat.wait(1).pop().unwrap();
        assert_eq!(reminder.message.pings, [chat.id(who)]);
        chat.sees(&format!("@{who}, your time is nearly up"));
        chat.sees(&deadline);
        assert!(chat.jump(Duration::from_secs(599)).is_empty());
        assert!(!chat.press(who, step).message.text.contains("nearly up"));
    }
    chat.replay_in_every_language();
}

#[test]
fn a_reminder_survives_a_restart_and_is_not_sent_again_after_another() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "day classic start:27");
    chat.press("alice", "82");
    let mut pings = 0;
    for _ in 0..23 {
        for _ in 0..2 {
            let edits = chat.jump(HOUR / 2);
            pings += edits
                .iter()
                .map(|edit| edit.message.pings.len())
                .sum::<usize>();
        }
        let status = crate::store::Status {
            written: chat.now,
            is_api_up: true,
            ..Default::default()
        };
        chat.app.save_status(status).unwrap();
        chat = chat.restart_after(Duration::from_mins(5));
        chat.jump(Duration::ZERO);
    }
    assert_eq!(pings, 1);
    chat.sees("@bob, your time is nearly up");
}

#[test]
fn where_the_bot_cannot_post_there_is_no_reminder_and_the_game_goes_on() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Visiting;
    chat.begin("alice", "bob", "hour classic start:27");
    assert!(chat.jump(HOUR - Duration::from_secs(1)).is_empty());
    chat.gets("alice", "82", "@bob to move");
}

/// Starts a ranked slow game with Alice to move, and returns her `/stats` four hours after `event`.
fn record_after(event: impl FnOnce(&mut Chat)) -> String {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "hour choice");
    chat.make_two_safe_moves();
    event(&mut chat);
    for _ in 0..48 {
        chat.jump(Duration::from_mins(5));
    }
    chat.fault = None;
    assert_eq!(chat.stored("SELECT count(ended) FROM matches"), 1);
    chat.run("alice", "/stats").message.text
}

#[test]
fn a_game_is_void_if_its_channel_or_the_bot_goes_but_not_if_only_its_board_does() {
    let shard = Shard { index: 0, count: 1 };
    let servers = HashSet::new();
    for change in [
        Membership::ChannelDeleted(SERVER, ChannelId(1)),
        Membership::Left(SERVER),
        Membership::Listed { shard, servers },
    ] {
        let record = record_after(|chat| chat.report(change));
        assert_contains(&record, "No games yet");
    }
    let record = record_after(|chat| chat.fault = Some(Outcome::ChannelDeleted));
    assert_contains(&record, "No games yet");

    let record = record_after(|chat| {
        chat.stored("UPDATE matches SET state = json_set(state, '$.place.parent', 7) RETURNING 1");
        chat.report(Membership::ChannelDeleted(SERVER, ChannelId(7)));
    });
    assert_contains(&record, "No games yet");
    let record = record_after(|chat| {
        chat.jump(Duration::from_mins(55));
        chat.fault = Some(Outcome::ChannelDeleted);
        chat.outage(60, None);
    });
    assert_contains(&record, "No games yet");

    let elsewhere = Membership::ChannelDeleted(SERVER, ChannelId(2));
    let record = record_after(|chat| chat.report(elsewhere));
    assert_contains(&record, "**1338**");
    let record = record_after(|chat| chat.fault = Some(FORBIDDEN));
    assert_contains(&record, "**1338**");
}
