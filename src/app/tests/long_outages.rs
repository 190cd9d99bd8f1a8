//! Nobody loses on time to an outage that is long enough for the players to leave.

use super::delivery::running_game;
use super::*;

const VOID: &str = "I was offline, and not everyone came back";

#[test]
fn a_live_timeout_is_void_after_an_outage_of_over_two_minutes() {
    for (outage, ending) in [(120, "@bob ran out of time"), (121, VOID), (8 * 3600, VOID)] {
        let mut chat = running_game();
        chat.outage(outage, None);
        chat.wait(60);
        chat.sees(ending);
    }
}

#[test]
fn a_live_game_is_an_ordinary_one_again_once_both_have_moved() {
    let moves = [("bob", "41"), ("alice", "124")];
    for (made, ending) in [(1, VOID), (2, "@bob ran out of time")] {
        let mut chat = running_game();
        chat.outage(600, None);
        for (who, label) in &moves[..made] {
            chat.press(who, label);
        }
        chat.wait(60);
        chat.sees(ending);
    }
}

#[test]
fn against_the_bot_one_move_is_enough() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase hard start:27 clock:60");
    chat.outage(600, None);
    chat.press("alice", "82");
    chat.wait(60);
    chat.sees("@alice ran out of time");
}

#[test]
fn a_void_game_changes_no_rating() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice");
    chat.make_two_safe_moves();
    chat.outage(600, None);
    chat.wait(60);
    chat.sees(VOID);
    chat.gets("bob", "/stats", "No games yet");
}

#[test]
fn a_table_does_not_wait_for_a_player_who_is_out() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play relaxed");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        chat.press(who, label);
    }
    chat.resign("carol");
    chat.outage(600, None);
    chat.count(1..=2, ClapRules::Classic, 100);
    chat.wait(62);
    chat.sees("wins as the last one left");
}

#[test]
fn whoever_counts_alone_keeps_their_count() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    chat.press("alice", "Start");
    chat.count(1..=4, ClapRules::Classic, 100);
    chat.outage(600, None);
    chat.wait(17);
    chat.sees("counted to **4**");
}

#[test]
fn a_challenger_who_has_left_does_not_lose_the_game_that_begins_afterwards() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:4");
    chat.press("alice", "2");
    chat.press("bob", "1");
    chat.press("alice", "Rematch");
    chat.outage(600, None);
    chat.press("bob", "Accept");
    let board = chat.board;
    chat.press("bob", "2");
    chat.wait(60);
    chat.board = board;
    chat.sees(VOID);
}

#[test]
fn many_short_downtimes_with_no_board_between_them_are_one_long_outage() {
    let mut chat = running_game();
    chat.app.save_backlog().unwrap();
    for _ in 0..5 {
        chat.save_status();
        chat = chat.restart_after(Duration::from_secs(30));
    }
    chat.wait(61);
    chat.sees(VOID);
}

/// A live game and a slow one, each with a minute left for Bob. The live one is on show.
fn both_paces() -> Chat {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "hour classic start:27");
    chat.press("alice", "82");
    chat.jump(Duration::from_mins(59));
    chat.begin("alice", "bob", "start:27");
    chat.press("alice", "82");
    chat.save_status();
    chat
}

fn assert_nobody_loses(mut chat: Chat) {
    let sent = chat.wait(70);
    let pings = sent.iter().filter(|sent| !sent.message.pings.is_empty());
    assert_eq!(pings.count(), 1);
    assert_eq!(chat.live_boards(), 1, "the slow game goes on");
    chat.gets("bob", "/stats", "No games yet");
}

#[test]
fn a_restart_during_a_long_outage_does_not_hide_it() {
    let mut chat = both_paces();
    chat.app.save_backlog().unwrap();
    chat.now = chat.now + Duration::from_hours(8);
    let unhealthy = crate::store::Status {
        written: chat.now,
        ..Default::default()
    };
    chat.app.save_status(unhealthy).unwrap();
    assert_nobody_loses(chat.restart_after(Duration::from_secs(1)));
}

#[test]
fn a_short_outage_that_is_reported_first_does_not_hide_a_long_one() {
    let mut chat = both_paces();
    let long_ago = chat.now;
    chat.now = chat.now + Duration::from_hours(8);
    for began in [chat.now - Duration::from_secs(5), long_ago] {
        let outage = Outage { shard: None, began };
        chat.app.report(Event::OutageEnded(outage), chat.now);
    }
    assert_nobody_loses(chat);
}

#[test]
fn a_slow_turn_whose_deadline_passed_in_a_long_outage_begins_afresh_with_its_ping() {
    // The seconds left when the outage begins, its length, the seconds left after it, and whether Bob is pinged.
    for (left, outage, left_after, is_pinged) in [
        (60, 8 * 3600, 3600, true),
        (60, 121, 3600, true),
        (60, 120, 60, false),
        (300, 299, 300, false),
    ] {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", "hour classic start:27");
        chat.press("alice", "82");
        chat.jump(Duration::from_secs(3600 - left));
        let sent = chat.outage(outage, None);
        let bob = chat.id("bob");
        let pings = sent.iter().filter(|sent| sent.message.pings == [bob]);
        assert_eq!(pings.count(), usize::from(is_pinged));
        chat.sees(&(chat.now + Duration::from_secs(left_after)).countdown());
        assert_eq!(chat.shown().text.contains("nearly up"), !is_pinged);
        assert_eq!(chat.live_boards(), 1);

        chat.jump(Duration::from_secs(left_after));
        chat.sees("@bob ran out of time");
    }
}
