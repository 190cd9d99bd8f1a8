use super::*;
use crate::protocol::call::Address;

/// Bob is to move from 82, with 60 seconds.
pub fn running_game() -> Chat {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "start:27");
    chat.press("alice", "82");
    chat
}

#[test]
fn a_board_that_arrives_late_starts_the_clock_when_it_does() {
    let mut chat = running_game();
    chat.fault = Some(Outcome::Failed);
    chat.press("bob", "41");
    chat.wait(50);
    chat.fault = None;
    // The pauses between tries double, so the next try comes 63 s after the first.
    assert_eq!(chat.wait(13).len(), 1);
    chat.sees("@alice to move");
    assert!(chat.wait(59).is_empty());
    chat.wait(1);
    chat.sees("@alice ran out of time");
}

impl Chat {
    /// Commits a press, and leaves its callback to the caller.
    pub fn begin_press(&mut self, who: &str, copy: &Message, label: &str) -> Callback {
        let button = find_button(copy, label).unwrap();
        let message = self.model.sent(self.board);
        let request = self.request(who, Input::Press { button, message });
        let Reply::Board(board) = self.app.handle(&request, self.now) else {
            panic!("the press was refused")
        };
        board.callback
    }
}

#[test]
fn a_slow_delivery_is_not_taken_off_the_players_clock() {
    let mut chat = running_game();
    let Callback::Ready(call, ticket) = chat.begin_press("bob", &chat.shown().clone(), "41") else {
        panic!("it had to wait")
    };
    chat.now = chat.now + Duration::from_millis(2500);
    chat.make(&call, Some(ticket));
    chat.wait(1);
    chat.sees(&(chat.now + Duration::from_secs(59)).countdown());
}

#[test]
fn a_press_waits_a_second_for_a_call_under_way_and_then_is_only_acknowledged() {
    for (millis, is_in_time) in [(900, true), (1100, false)] {
        let mut chat = running_game();
        let Callback::Ready(first, ticket) = chat.begin_press("bob", &chat.shown().clone(), "41")
        else {
            panic!("it had to wait")
        };
        let outcome = chat.model.carry_out(&first, chat.now);
        let Callback::Waiting(press) = chat.begin_press("alice", &chat.shown().clone(), "124")
        else {
            panic!("two calls are under way")
        };
        let end = Event::CallEnded(ticket, outcome);
        chat.now = chat.now + Duration::from_millis(millis);
        if is_in_time {
            chat.app.report(end.clone(), chat.now);
        }
        assert!(chat.make_due_calls().is_empty());
        let Callback::Ready(second, ticket) = chat.app.callback_for(press, chat.now).unwrap()
        else {
            panic!("it still waits")
        };
        assert_eq!(matches!(*second, ApiCall::Acknowledge(_)), !is_in_time);
        chat.make(&second, Some(ticket));
        if !is_in_time {
            chat.app.report(end, chat.now);
        }
        assert_eq!(chat.make_due_calls().len(), usize::from(!is_in_time));
        chat.sees("# 124");
    }
}

#[test]
fn a_game_whose_board_can_never_be_shown_is_void_after_a_few_tries() {
    for fault in [Outcome::Failed, FORBIDDEN] {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", "mode:choice");
        chat.fault = Some(fault);
        chat.press("alice", "3n+1");
        let tries: usize = (0..200)
            .map(|_| chat.jump(Duration::from_mins(5)).len())
            .sum();
        assert!(tries < 80, "{tries}");
        assert_eq!(
            chat.stored(
                "SELECT (SELECT count(*) FROM tallies) + (SELECT count(*) FROM ranked_games)"
            ),
            0
        );

        chat.fault = None;
        assert!(
            chat.gets("bob", "3n+1", "is void")
                .follow_up
                .unwrap()
                .private
        );
        chat.begin("bob", "alice", "");
        chat.replay_in_every_language();
    }
}

#[test]
fn a_board_outlives_its_token() {
    for (kind, has_channel) in [
        (PlaceKind::Server(SERVER), true),
        (PlaceKind::Visiting, false),
    ] {
        let mut chat = Chat::new();
        chat.place.kind = kind;
        chat.begin("alice", "bob", "start:27 clock:600");
        for n in ["82", "41", "124"] {
            chat.wait(590);
            chat.press(&chat.turn(), n);
        }
        let mut route = || match chat.outage(11 * 60, None).pop().map(|sent| sent.target) {
            Some(Target::Edit(Address::Original(_))) => "token",
            Some(Target::Edit(Address::Channel(..))) => "channel",
            _ => "none",
        };
        let later = if has_channel { "channel" } else { "none" };
        assert_eq!([route(), route()], ["token", later]);
    }
}

#[test]
fn one_damaged_match_does_not_stop_the_others() {
    let mut chat = running_game();
    chat.stored("UPDATE matches SET state = '{' RETURNING 1");
    chat.begin("carol", "dave", "");
    chat.wait(60);
    chat.sees("void");
    chat.begin("alice", "bob", "");
    chat.run("alice", "/forget");
    chat.gets("alice", "Delete my data", "Done");
    assert_eq!(
        chat.stored("SELECT count(*) FROM matches WHERE state = '{'"),
        0
    );
}

#[test]
fn a_match_that_fails_in_the_timer_is_quarantined_and_holds_up_no_other() {
    let mut chat = running_game();
    // Alice's win on time overflows her running score.
    chat.stored(
        "UPDATE matches SET state = json_set(state, '$.series.wins[0][1]', 4294967295) RETURNING 1",
    );
    chat.begin("carol", "dave", "start:27");
    chat.press("carol", "82");
    assert_eq!(chat.wait(60).len(), 1);
    chat.sees("@dave ran out of time");
    assert_eq!(
        chat.stored("SELECT count(due) + count(call_due) FROM matches"),
        0
    );
}

#[test]
fn a_press_on_an_old_board_always_brings_the_true_one() {
    let mut chat = running_game();
    let old = chat.shown().clone();
    chat.press("bob", "41");
    chat.wait(5);
    for (who, label) in [
        ("bob", "41"),
        ("alice", "41"),
        ("alice", "Resign"),
        ("carol", "41"),
    ] {
        let response = chat.press_on(who, &old, label);
        assert!(response.placement == Placement::Update && response.follow_up.unwrap().private);
        chat.sees("# 41");
    }
}

#[test]
fn an_edit_that_went_unanswered_is_followed_by_another_in_case_it_lands_late() {
    let mut chat = running_game();
    chat.fault = Some(Outcome::TimedOut);
    chat.press("bob", "41");
    chat.fault = None;
    assert_eq!(chat.wait(2).len(), 1);
    chat.press("alice", "124");
    assert_eq!(chat.wait(20).len(), 1);
}

#[test]
fn neither_pressing_again_nor_a_rate_limit_uses_up_a_boards_attempts() {
    let mut chat = running_game();
    chat.fault = Some(Outcome::Failed);
    for _ in 0..30 {
        chat.press("bob", "41");
    }
    chat.fault = Some(Outcome::RateLimited(Duration::from_secs(10)));
    assert_eq!(chat.wait(300).len(), 30);
    chat.fault = None;
    chat.wait(10);
    chat.sees("@alice to move");
}

#[test]
fn a_board_that_only_one_player_is_shown_does_not_replace_the_shared_one() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Visiting;
    chat.beat("alice", "bob");
    let result = chat.board;
    chat.press("alice", "Rematch");
    let challenge = std::mem::replace(&mut chat.board, result);
    chat.place.kind = PlaceKind::VisitingUnseen;
    chat.press("bob", "Rematch");
    chat.board = challenge;
    chat.sees("@bob to move");
    assert_eq!(chat.live_boards(), 1);
}

#[test]
fn an_edit_that_looks_for_a_lost_post_and_lands_late_is_drawn_over() {
    let mut chat = Chat::new();
    chat.fault = Some(Outcome::TimedOut);
    let opening = parse::command(
        "collatz chase hard start:27",
        &mut chat.names,
        chat.language,
    );
    let request = chat.request("alice", opening.unwrap());
    let Reply::Board(board) = chat.app.handle(&request, chat.now) else {
        panic!("it was refused")
    };
    let Callback::Ready(post, ticket) = board.callback else {
        panic!("it had to wait")
    };
    let Outcome::Done(Some(sent)) = chat.model.carry_out(&post, chat.now) else {
        panic!("it did not land")
    };
    chat.make(&post, Some(ticket));
    chat.now = chat.now + Duration::from_secs(1);
    let (late, ticket) = chat.app.next_call(Scope::All, chat.now).unwrap().unwrap();
    chat.make(&late, Some(ticket));

    chat.fault = None;
    chat.board = sent.id;
    chat.press("alice", "82");
    chat.model.carry_out(&late, chat.now);
    chat.sees("# 27");
    chat.wait(10);
    chat.sees("# 41");
}

#[test]
fn a_callback_that_lands_after_it_was_first_looked_for_is_still_found() {
    let mut chat = Chat::new();
    let opening = parse::command("collatz chase hard", &mut chat.names, chat.language);
    let request = chat.request("alice", opening.unwrap());
    let Reply::Board(board) = chat.app.handle(&request, chat.now) else {
        panic!("it was refused")
    };
    let Callback::Ready(post, ticket) = board.callback else {
        panic!("it had to wait")
    };
    chat.app
        .report(Event::CallEnded(ticket, Outcome::Failed), chat.now);
    chat.wait(2);
    chat.model.carry_out(&post, chat.now);
    chat.wait(10);
    assert_eq!(chat.live_boards(), 1);
}

#[test]
fn the_old_board_stays_until_the_copy_that_takes_its_place_has_been_redrawn() {
    let mut chat = Chat::new();
    chat.place.kind = PlaceKind::Visiting;
    chat.begin("alice", "bob", "start:27");
    let stale = chat.shown().clone();
    chat.press("alice", "82");
    let old_board = chat.board;

    chat.model.post_fault = Some(Outcome::NotMade);
    let stray = model::Shown {
        message: stale.clone(),
        channel: chat.place.channel,
        only_for: None,
    };
    chat.board = MessageId(chat.model.new_id());
    chat.model.messages.insert(chat.board, stray);
    let Callback::Ready(_, ticket) = chat.begin_press("alice", &stale, "82") else {
        panic!("it had to wait")
    };
    chat.app
        .report(Event::CallEnded(ticket, Outcome::Failed), chat.now);
    chat.wait(5);
    assert!(chat.model.messages.contains_key(&old_board));
}
