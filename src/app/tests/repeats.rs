//! How often a board or a start notice is sent when its outcome is unknown.

use super::*;

const LOST_ANSWERS: [Outcome; 3] = [Outcome::Failed, Outcome::TimedOut, Outcome::Done(None)];

impl Chat {
    /// How many messages in the channel have pinged this user since the message `after`.
    fn pings_since(&mut self, after: MessageId, who: &str) -> usize {
        let user = self.id(who);
        let later = self.model.messages.range(MessageId(after.0 + 1)..);
        later
            .filter(|(_, shown)| shown.message.pings.contains(&user))
            .count()
    }
}

/// Alice is to move from 27, with a day for it.
fn slow_game(rights: Rights) -> Chat {
    let mut chat = Chat::new();
    chat.model.rights = rights;
    chat.begin("alice", "bob", "day classic start:27");
    chat
}

#[test]
fn a_turn_whose_answer_is_always_lost_is_pinged_twice_at_most() {
    for answer in LOST_ANSWERS {
        // The model honours a nonce for longer than the bot counts on, so a post is not even doubled.
        for (rights, pings) in [(Rights::Full, 1), (Rights::NoPosting, 2)] {
            let mut chat = slow_game(rights);
            let board = chat.board;
            chat.model.answer_to_posts = Some(answer);
            chat.press("alice", "82");
            let calls = chat.wait(3600).len();
            assert!(calls < 30, "{answer:?}: {calls}");
            assert_eq!(chat.pings_since(board, "bob"), pings, "{answer:?}");
        }
    }
}

#[test]
fn a_start_notice_whose_answer_is_always_lost_comes_twice_at_most() {
    for (answer, notices) in LOST_ANSWERS.into_iter().zip([2, 2, 1]) {
        let mut chat = Chat::new();
        chat.model.answer_to_posts = Some(answer);
        chat.begin("alice", "bob", "start:27 clock:600");
        chat.wait(500);
        assert_eq!(chat.pings_since(chat.board, "alice"), notices, "{answer:?}");
    }
}

#[test]
fn calls_that_surely_did_nothing_use_up_no_try() {
    for rights in [Rights::Full, Rights::NoPosting] {
        let mut chat = slow_game(rights);
        let board = chat.board;
        chat.model.post_fault = Some(Outcome::Failed);
        chat.press("alice", "82");
        chat.model.post_fault = Some(Outcome::NotMade);
        assert!(chat.wait(400).len() < 12);
        chat.model.post_fault = None;
        chat.wait(300);
        assert_eq!(chat.pings_since(board, "bob"), 1, "{rights:?}");
    }
}

#[test]
fn a_board_that_no_call_can_reach_for_hours_is_not_given_up() {
    let mut chat = slow_game(Rights::Full);
    let board = chat.board;
    chat.fault = Some(Outcome::NotMade);
    chat.press("alice", "82");
    for _ in 0..100 {
        chat.jump(Duration::from_mins(5));
    }
    chat.fault = None;
    chat.jump(Duration::from_mins(5));
    assert_eq!(chat.pings_since(board, "bob"), 1);
}

#[test]
fn a_post_that_was_deleted_before_it_was_confirmed_has_carried_its_ping() {
    let mut chat = slow_game(Rights::Full);
    let board = chat.board;
    chat.model.answer_to_posts = Some(Outcome::Failed);
    chat.press("alice", "82");
    chat.model.answer_to_posts = None;
    chat.model.messages.pop_last();
    chat.wait(600);
    assert_eq!(chat.pings_since(board, "bob"), 0);
    assert_eq!(chat.live_boards(), 1);
}

#[test]
fn a_move_on_an_older_copy_makes_it_the_board_where_the_newer_is_out_of_reach() {
    let mut chat = Chat::new();
    chat.model.rights = Rights::NoAccess;
    chat.run("alice", "/collatz chase bob day classic start:27");
    chat.press("bob", "Accept");
    // The copy that Alice presses is left behind, as its token lapses before it can be deleted.
    let older = chat.board;
    let copy = chat.shown().clone();
    chat.jump(Duration::from_mins(20));
    chat.run("alice", "/board");
    let newer = chat.board;
    chat.jump(Duration::from_mins(20));

    chat.board = older;
    let response = chat.press_on("alice", &copy, "82");
    assert_eq!(response.placement, Placement::Update);
    assert_eq!(chat.pings_since(newer, "bob"), 1);
    chat.sees("# 82");
}

#[test]
fn a_move_on_an_older_copy_is_shown_and_pinged_after_the_bot_has_lost_the_channel() {
    let mut chat = slow_game(Rights::Full);
    let newer = chat.board;
    let copy = chat.shown().clone();
    let stray = model::Shown {
        message: copy.clone(),
        channel: chat.place.channel,
        only_for: None,
    };
    chat.board = MessageId(1);
    chat.model.messages.insert(chat.board, stray);
    chat.model.rights = Rights::NoAccess;

    chat.press_on("alice", &copy, "82");
    assert_eq!(chat.pings_since(newer, "bob"), 1);
    chat.sees("# 82");
    assert!(!chat.model.messages.contains_key(&MessageId(1)));
}
