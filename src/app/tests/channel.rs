//! What a match leaves in its channel.

use super::*;

impl Chat {
    /// Presses a button of an earlier message, on that message.
    fn press_earlier(&mut self, who: &str, id: MessageId, copy: &Message, label: &str) -> Response {
        self.press_in(who, id, find_button(copy, label).unwrap())
    }
}

#[test]
fn a_rematch_is_a_challenge_that_a_second_rematch_accepts_and_the_result_stays() {
    for [first, second] in [["alice", "bob"], ["bob", "alice"]] {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", "start:2");
        let result = chat.press("alice", "1").message;
        let id = chat.board;
        let challenge = chat.press(first, "Rematch");
        assert_eq!(challenge.placement, Placement::New);
        assert_eq!(challenge.message.pings, [chat.id(second)]);
        let challenge_id = chat.board;
        let again = chat.press_earlier(first, id, &result, "Rematch");
        assert_contains(&again.message.text, "already asked");

        let accepted = chat.press_earlier(second, id, &result, "Rematch");
        assert_eq!(accepted.message.pings, [chat.id(first)]);
        assert_eq!(chat.turn(), "bob", "the sides swap");
        chat.sees("Score: @bob **0** · @alice **1**");
        assert!(!chat.model.messages.contains_key(&challenge_id));
        for who in ["bob", "carol"] {
            assert!(
                chat.press_earlier(who, id, &result, "Rematch")
                    .message
                    .private
            );
        }
        assert_eq!(chat.model.messages[&id].message, result);
        chat.replay_in_every_language();
    }
}

#[test]
fn an_old_result_goes_on_from_where_its_series_has_got_to() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase hard start:27");
    let result = chat.press("alice", "Resign").message;
    let id = chat.board;
    chat.press("alice", "Rematch");
    chat.press("alice", "Resign");
    chat.press_earlier("alice", id, &result, "Rematch");
    chat.sees("Score: @alice **0** · Hailstone **2**");
}

#[test]
fn a_rematch_is_under_the_limits_on_invitations() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    let result = chat.board;
    let pings = [(); 2].map(|()| {
        chat.board = result;
        let pinged = chat.press("alice", "Rematch").message.pings.len();
        chat.press("bob", "Decline");
        pinged
    });
    assert_eq!(pings, [1, 0]);
    chat.run("alice", "/clap play");
    chat.board = result;
    chat.is_refused("alice", "Rematch", "already have an open invitation");
}

#[test]
fn a_table_reopens_below_its_result_and_a_second_rematch_joins_it() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play relaxed");
    for (who, label) in [("bob", "Join"), ("alice", "Start"), ("alice", "Clap")] {
        chat.press(who, label);
    }
    let result = chat.shown().clone();
    let id = chat.board;
    chat.press("alice", "Rematch");
    chat.press_earlier("bob", id, &result, "Rematch");
    chat.sees("Seated (2 of 10)");
    assert_eq!(chat.model.messages[&id].message, result);
}

#[test]
fn a_stray_copy_goes_when_it_is_pressed_and_a_good_move_on_it_counts() {
    for (who, note) in [("bob", Some("not your turn")), ("alice", None)] {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", "start:27");
        let id = chat.board;
        let stray = chat.model.messages.remove(&id).unwrap();
        let copy = stray.message.clone();
        chat.run("alice", "/board");
        chat.model.messages.insert(id, stray);

        let response = chat.press_earlier(who, id, &copy, "82");
        assert_eq!(response.placement, Placement::Nowhere);
        assert_eq!(chat.live_boards(), 1);
        match note {
            Some(note) => assert_contains(&response.follow_up.unwrap().text, note),
            None => chat.sees("# 82"),
        }
    }
}

#[test]
fn the_start_notice_goes_once_both_have_moved() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase bob start:27");
    let notice = chat.press("bob", "Accept").later.remove(0).message;
    assert_eq!(notice.pings, [chat.id("alice")]);
    let counts = [("alice", "82"), ("bob", "41")].map(|(who, step)| {
        chat.press(who, step);
        chat.model.messages.len()
    });
    assert_eq!(counts, [2, 1]);
}

#[test]
fn a_board_that_has_been_deleted_is_posted_again_with_its_result() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27");
    chat.press("alice", "82");
    chat.model.messages.clear();
    chat.wait(60);
    chat.sees("@bob ran out of time");
}
