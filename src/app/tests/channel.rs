//! What a match leaves in its channel.

use super::*;

impl Club {
    /// Presses a button of an earlier message, on that message.
    fn press_in(
        &mut self,
        who: &str,
        message_id: MessageId,
        copy: &Message,
        label: &str,
    ) -> Response {
        let button = find_button(copy, label).unwrap();
        self.send(who, Input::Press { button, message_id })
    }
}

#[test]
fn a_rematch_is_a_new_message_and_the_result_stays_without_its_buttons() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:2");
    let end_card = club.press("alice", "1").message;
    let result = club.board;
    club.press("alice", "Rematch");
    club.wait(31);
    let rematch = club.press("bob", "Rematch");
    assert_eq!(rematch.placement, Placement::BelowResult);
    assert_eq!(rematch.message.pings, [club.id("alice")]);
    assert_eq!(rematch.follow_up, None);
    let expected = Message {
        buttons: Vec::new(),
        ..end_card.clone()
    };
    assert_eq!(club.messages[&result], expected);

    for (who, label) in [("bob", "Rematch"), ("carol", "Rematch")] {
        let late = club.press_in(who, result, &end_card, label);
        assert!(late.message.private && late.placement == Placement::New);
    }
    club.wait(60);
    assert_eq!(club.messages[&result], expected);
    club.sees("never made the first move");
    club.replay_in_every_language();
}

#[test]
fn a_table_reopens_below_its_result_and_a_second_rematch_joins_it() {
    let mut club = Club::new();
    club.run("alice", "/clap play relaxed");
    for (who, label) in [("bob", "Join"), ("alice", "Start"), ("alice", "Clap")] {
        club.press(who, label);
    }
    let end_card = club.shown().clone();
    let result = club.board;
    assert!(club.press("alice", "Rematch").result.is_some());
    let joined = club.press_in("bob", result, &end_card, "Rematch");
    assert_eq!(joined.placement, Placement::BelowResult);
    club.sees("Seated (2 of 10)");
    assert_contains(&club.messages[&result].text, "wins as the last one left");
}

#[test]
fn a_spare_board_goes_when_it_is_pressed_and_a_good_move_on_it_counts() {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27");
    let spare = club.board;
    let copy = club.shown().clone();
    club.run("alice", "/board");

    let refused = club.press_in("bob", spare, &copy, "82");
    assert_eq!(refused.placement, Placement::DiscardSpare);
    assert!(refused.message.private && refused.message.text.contains("not your turn"));
    let moved = club.press_in("alice", spare, &copy, "82");
    assert_eq!(moved.placement, Placement::Repost);
    club.sees("# 82");
}

#[test]
fn where_a_new_message_would_be_private_a_rematch_stays_in_place() {
    let mut club = Club::new();
    club.place.kind = PlaceKind::VisitingUnseen;
    club.run("alice", "/collatz chase hard start:27");
    club.press("alice", "Resign");
    assert_eq!(club.press("alice", "Rematch").placement, Placement::Update);
}
