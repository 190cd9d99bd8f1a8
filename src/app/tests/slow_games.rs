use super::*;
use crate::protocol::time::DAY;

const HOUR: Duration = Duration::from_hours(1);

impl Club {
    /// Where the response to a press goes, and whom it pings.
    fn lands(&mut self, who: &str, label: &str) -> (Placement, Vec<String>) {
        let response = self.press(who, label);
        assert_eq!(response.follow_up, None);
        let name = |user: &UserId| self.names.name(UserId(user.0 - LONG_ID)).to_string();
        (
            response.placement,
            response.message.pings.iter().map(name).collect(),
        )
    }
}

#[test]
fn a_slow_game_is_cards_unless_told_otherwise_and_takes_no_clock() {
    let mut club = Club::new();
    club.gets(
        "alice",
        "/collatz chase bob day",
        "Cards Chase.\n**Start:** drawn at random\n**Clock:** a day a move",
    );
    club.gets(
        "alice",
        "/collatz chase carol hour classic",
        "Collatz Chase",
    );
    club.is_refused(
        "alice",
        "/collatz chase dave hour clock:30",
        "`clock` is for live games",
    );
    club.gets("alice", "/collatz chase dave live clock:30", "30 seconds");
    club.replay_in_every_language();
}

#[test]
fn each_turn_posts_the_board_anew_and_pings_only_the_player_to_move() {
    let mut club = Club::new();
    club.run("alice", "/collatz chase bob day classic start:4");
    assert!(club.jump(DAY - Duration::from_secs(1)).is_empty());
    let pinging = |name: &str| (Placement::Repost, vec![name.to_string()]);
    assert_eq!(club.lands("bob", "Accept"), pinging("alice"));
    assert_eq!(
        club.lands("alice", "3"),
        (Placement::Update, vec![]),
        "a slip"
    );
    assert_eq!(club.lands("alice", "2"), pinging("bob"));
    assert_eq!(club.lands("bob", "1"), pinging("alice"));
    assert_eq!(club.lands("alice", "Rematch"), pinging("bob"));
    club.jump(DAY - Duration::from_secs(1));
    assert_eq!(
        club.lands("bob", "Rematch"),
        (Placement::BelowResult, vec![]),
        "he moves first"
    );

    club.run("carol", "/collatz chase hard day classic start:27");
    assert_eq!(club.lands("carol", "82"), (Placement::Update, vec![]));
}

#[test]
fn a_timeout_tells_both_players_and_is_rated() {
    let mut club = Club::new();
    club.begin("alice", "bob", "hour choice");
    club.make_two_safe_moves();
    club.jump(HOUR - Duration::from_secs(1));
    club.sees("@alice to move");
    assert_eq!(club.wait(1)[0].message.pings.len(), 2);
    club.sees("@alice ran out of time");
    club.sees("@bob is rated **1662**");
    assert!(club.jump(DAY).is_empty());
}

#[test]
fn a_restart_gives_back_the_downtime_and_edits_no_board() {
    let mut club = Club::new();
    club.begin("alice", "bob", "day classic start:27");
    club.press("alice", "82");
    club.jump(17 * HOUR);
    club.app
        .note_status(crate::store::Status {
            written: club.now,
            ..Default::default()
        })
        .unwrap();
    let mut club = club.restart_after(2 * HOUR);
    assert!(club.wait(1).is_empty());
    let board = club.board;
    let deadline = club.now + 7 * HOUR - Duration::from_secs(1);
    club.gets("bob", "/games", &deadline.countdown());
    club.board = board;
    club.jump(6 * HOUR);
    club.sees(&deadline.countdown());
    club.jump(HOUR);
    club.sees("@bob ran out of time");
}

#[test]
fn slow_games_block_nothing_but_a_second_with_the_same_opponent_and_an_eleventh() {
    let mut club = Club::new();
    club.run("alice", "/collatz chase bob day");
    let challenge = club.board;
    club.is_refused("bob", "/collatz chase alice hour", "You two already");
    club.begin("alice", "bob", "");
    club.board = challenge;
    club.gets("bob", "Accept", "@alice to move");
    club.run("alice", "/collatz chase day");
    club.is_refused("bob", "Accept", "You two already");

    (3..=10).for_each(|n| club.begin("alice", &format!("p{n}"), "day"));
    club.is_refused(
        "alice",
        "/collatz chase carol day",
        "You have 10 slow games",
    );
    club.run("carol", "/collatz chase alice day");
    club.is_refused("alice", "Accept", "You have 10 slow games");
    club.replay_in_every_language();
}

#[test]
fn games_lists_all_ten_with_those_to_move_first() {
    let mut club = Club::new();
    club.gets("alice", "/games", "no games going");
    club.place = Place {
        channel: ChannelId(LONG_ID),
        kind: PlaceKind::Server(ServerId(LONG_ID / 2)),
    };
    club.last_id = LONG_ID / 2;
    club.begin("bob", "alice", "hour");
    (1..=9).for_each(|n| club.begin("alice", &format!("p{n}"), "day"));
    let board = club.board;
    let list = club.run("alice", "/games").message;
    let rows = Vec::from_iter(club.text(&list).lines().skip(2).map(String::from));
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
            (club.now + DAY).countdown()
        )
    );
}

#[test]
fn board_asks_which_if_there_are_several() {
    let mut club = Club::new();
    club.begin("alice", "bob", "day classic start:27");
    club.gets("alice", "/board", "# 27");
    club.begin("alice", "carol", "start:9");
    assert!(club.gets("alice", "/board", "Which board").message.private);
    club.is_refused("dave", "2", "no longer stored");
    assert!(!club.gets("alice", "2", "# 27").message.private);
    club.replay_in_every_language();
}

#[test]
fn a_shared_board_is_not_reposted_where_only_the_presser_would_see_it() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::Visiting;
    club.begin("alice", "bob", "day classic start:27");
    club.place.kind = PlaceKind::VisitingUnseen;
    assert_eq!(club.lands("alice", "82"), (Placement::Update, vec![]));
}

#[test]
fn each_turn_gets_one_reminder_with_a_sixth_of_the_clock_left() {
    let mut club = Club::new();
    club.begin("alice", "bob", "hour classic start:27");
    for (who, step) in [("alice", "82"), ("bob", "41")] {
        let deadline = (club.now + HOUR).countdown();
        assert!(club.jump(Duration::from_secs(50 * 60 - 1)).is_empty());
        let edits = club.wait(1);
        assert_eq!(edits.len(), 1);
        assert_eq!(edits[0].message.pings, [club.id(who)]);
        club.sees(&format!("@{who}, your time is nearly up"));
        club.sees(&deadline);
        assert!(club.jump(Duration::from_secs(599)).is_empty());
        assert!(!club.press(who, step).message.text.contains("nearly up"));
    }
    club.replay_in_every_language();
}

#[test]
fn a_reminder_survives_a_restart_and_is_not_sent_again_after_another() {
    let mut club = Club::new();
    club.begin("alice", "bob", "day classic start:27");
    club.press("alice", "82");
    let mut pings = 0;
    for _ in 0..23 {
        for _ in 0..2 {
            let edits = club.jump(HOUR / 2);
            pings += edits
                .iter()
                .map(|edit| edit.message.pings.len())
                .sum::<usize>();
        }
        let status = crate::store::Status {
            written: club.now,
            ..Default::default()
        };
        club.app.note_status(status).unwrap();
        club = club.restart_after(Duration::from_mins(5));
    }
    assert_eq!(pings, 1);
    club.sees("@bob, your time is nearly up");
}

#[test]
fn where_the_bot_cannot_post_there_is_no_reminder_and_the_game_goes_on() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::Visiting;
    club.begin("alice", "bob", "hour classic start:27");
    assert!(club.jump(HOUR - Duration::from_secs(1)).is_empty());
    club.gets("alice", "82", "@bob to move");
}

/// A ranked slow game with Alice to move, and what is on her record four hours after `event`.
fn record_after(event: impl FnOnce(&mut Club)) -> String {
    let mut club = Club::new();
    club.begin("alice", "bob", "hour choice");
    club.make_two_safe_moves();
    event(&mut club);
    for _ in 0..48 {
        club.jump(Duration::from_mins(5));
    }
    club.fault = None;
    assert_eq!(club.stored("SELECT count(ended) FROM matches"), 1);
    club.run("alice", "/stats").message.text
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
        let record = record_after(|club| club.note_membership(change));
        assert_contains(&record, "No games yet");
    }
    let record = record_after(|club| club.fault = Some(|| Receipt::ChannelGone));
    assert_contains(&record, "No games yet");

    let elsewhere = Membership::ChannelDeleted(SERVER, ChannelId(2));
    let record = record_after(|club| club.note_membership(elsewhere));
    assert_contains(&record, "**1338**");
    let record = record_after(|club| club.fault = Some(|| Receipt::Unreachable));
    assert_contains(&record, "**1338**");
}
