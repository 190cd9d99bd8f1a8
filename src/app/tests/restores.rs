//! A restored backup invents no result, overwrites none, and undoes no erasure.

use super::daily_post::posting_at_nine;
use super::delivery::running_game;
use super::privacy::forget;
use super::*;
use crate::protocol::time::DAY;

impl Chat {
    fn back_up(&self) -> Store {
        self.app.save_backlog().unwrap();
        self.save_status();
        self.app.store.copy()
    }

    /// Restores `backup` a second later, and starts the bot on it.
    fn restore(&mut self, backup: &Store) {
        self.now = self.now + Duration::from_secs(1);
        let store = backup.copy();
        let erasures = self.app.store.read(|tables| tables.erasures()).unwrap();
        let mut random = Rng::with_seed(self.now.0);
        prepare_backup(&store, &erasures, self.now, &mut random).unwrap();
        self.app = App::start(store, random, self.now).unwrap();
    }

    fn open_matches(&self) -> i64 {
        self.stored("SELECT count(*) FROM matches WHERE ended IS NULL")
    }
}

/// A game that Bob resigned after the backup, which has been restored. The channel holds its result.
fn outlived_game() -> Chat {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice");
    chat.make_two_safe_moves();
    let backup = chat.back_up();
    chat.resign("bob");
    chat.restore(&backup);
    chat
}

#[test]
fn a_game_to_which_nobody_comes_back_ends_void_with_no_call() {
    for (pace, dormancy) in [("live", DAY), ("day", 7 * DAY)] {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", &format!("choice pace:{pace}"));
        chat.make_two_safe_moves();
        let backup = chat.back_up();
        chat.restore(&backup);
        chat.fault = Some(Outcome::Failed);
        assert!(chat.jump(dormancy - Duration::from_secs(1)).is_empty());
        assert_eq!(chat.open_matches(), 1);
        assert!(chat.wait(1).is_empty());
        assert_eq!(chat.open_matches(), 0);
        assert_eq!(chat.stored("SELECT count(call_due) FROM matches"), 0);
        chat.gets("bob", "/stats", "No games yet");
    }
}

#[test]
fn the_time_for_waking_a_game_counts_from_when_the_bot_is_back() {
    let mut chat = running_game();
    let backup = chat.back_up();
    chat.restore(&backup);
    let mut chat = chat.restart_after(3 * DAY);
    chat.wait(5);
    chat.gets("bob", "41", "@alice to move");
}

#[test]
fn a_press_on_the_backups_position_is_played_and_a_timeout_is_then_void_until_both_have_moved() {
    let mut chat = running_game();
    let backup = chat.back_up();
    chat.restore(&backup);
    let response = chat.gets("bob", "41", "@alice to move");
    assert!(response.placement == Placement::Update && response.follow_up.is_none());
    chat.wait(60);
    chat.sees("is void");
}

#[test]
fn a_press_on_a_later_position_only_redraws_the_board() {
    let mut chat = running_game();
    let backup = chat.back_up();
    chat.press("bob", "41");
    let later = chat.shown().clone();
    chat.restore(&backup);
    chat.is_too_late("alice", &later, "124", "restored from a backup");
    chat.sees("# 82");
    assert_eq!(chat.live_boards(), 1);

    // The game reaches that position again, but under another version.
    chat.press("bob", "41");
    chat.is_too_late("alice", &later, "124", "moved on");
    chat.gets("alice", "124", "@bob to move");
    chat.wait(60);
    chat.sees("@bob ran out of time");
}

#[test]
fn a_bystander_does_not_wake_a_game() {
    let mut chat = running_game();
    let backup = chat.back_up();
    chat.restore(&backup);
    chat.is_refused("carol", "41", "not playing");
    assert!(chat.wait(100).is_empty());
}

#[test]
fn each_button_of_a_true_result_ends_the_game_and_leaves_the_result_alone() {
    for label in ["Rematch", "Moves"] {
        let mut chat = outlived_game();
        let result = chat.shown().clone();
        for _ in 0..2 {
            chat.is_refused("carol", label, "This game is over");
        }
        assert_eq!(chat.open_matches(), 0);
        assert!(chat.wait(100).is_empty());
        assert!(*chat.shown() == result);
    }
}

#[test]
fn the_board_command_wakes_a_game_and_leaves_its_true_result_alone() {
    let mut chat = outlived_game();
    let (result_id, result) = (chat.board, chat.shown().clone());
    chat.gets("bob", "/games", "@alice to move");
    chat.gets("bob", "/board", "@alice to move");

    let rematch = find_button(&result, "Rematch").unwrap();
    chat.press_in("alice", result_id, rematch);
    chat.sees("is void");
    assert!(chat.model.messages[&result_id].message == result);
}

#[test]
fn a_forged_button_of_a_result_does_not_end_an_ordinary_game() {
    let mut chat = running_game();
    let resign = find_button(chat.shown(), "Resign").unwrap();
    chat.press_in("bob", chat.board, resign.replace("resign", "rematch"));
    chat.gets("bob", "41", "@alice to move");
}

#[test]
fn a_result_that_the_backup_had_yet_to_announce_pings_nobody() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "hour classic start:2");
    chat.model.post_fault = Some(Outcome::NotMade);
    chat.press("alice", "1");
    let backup = chat.back_up();
    chat.model.post_fault = None;
    assert_eq!(chat.wait(5).len(), 1);
    chat.restore(&backup);
    assert!(chat.wait(5).is_empty());
}

#[test]
fn a_dormant_game_bars_no_other_and_cannot_wake_beside_it() {
    let mut chat = running_game();
    let (old_id, old) = (chat.board, chat.shown().clone());
    let backup = chat.back_up();
    chat.restore(&backup);
    chat.begin("alice", "bob", "start:7");
    chat.gets("bob", "/board", "# 7");
    let refusal = chat.press_in("bob", old_id, find_button(&old, "41").unwrap());
    assert_contains(&refusal.message.text, "in another game in this channel");
    assert!(chat.model.messages[&old_id].message == old);
}

#[test]
fn a_restore_repeats_an_erasure_and_so_does_the_next_one() {
    let mut chat = Chat::new();
    chat.beat("alice", "bob");
    chat.solve_daily("alice");
    chat.begin("alice", "bob", "day choice");
    chat.make_two_safe_moves();
    let backup = chat.back_up();
    forget(&mut chat, "alice");
    for _ in 0..2 {
        chat.restore(&backup);
        assert!(chat.wait(5).is_empty());
        assert_eq!(chat.open_matches(), 0);
        chat.gets("alice", "/stats", "No games yet");
        chat.gets("bob", "/stats", "0 wins, 1 loss");
        let alice = chat.id("alice").0;
        let sql = format!("SELECT count(*) FROM matches WHERE instr(state, '{alice}')");
        assert_eq!(chat.stored(&sql), 0);
    }
}

#[test]
fn whoever_came_back_after_an_erasure_keeps_what_the_backup_holds_unless_they_left_again() {
    let mut chat = Chat::new();
    forget(&mut chat, "alice");
    chat.beat("alice", "bob");
    let backup = chat.back_up();
    chat.restore(&backup);
    chat.gets("alice", "/stats", "1 win");

    forget(&mut chat, "alice");
    chat.restore(&backup);
    chat.gets("alice", "/stats", "No games yet");
}

#[test]
fn the_record_of_an_erasure_goes_after_30_days() {
    let mut chat = Chat::new();
    forget(&mut chat, "alice");
    for (time, rows) in [(29 * DAY, 1), (DAY, 0)] {
        chat.jump(time);
        assert_eq!(chat.stored("SELECT count(*) FROM erasures"), rows);
    }
}

#[test]
fn the_day_of_a_restore_has_a_post_only_if_its_hour_is_still_to_come() {
    for (minutes, posts) in [(30, 1), (90, 0)] {
        let mut chat = posting_at_nine();
        let backup = chat.back_up();
        chat.jump(Duration::from_mins(minutes));
        chat.restore(&backup);
        assert_eq!(chat.daily_posts_after(Duration::from_hours(2)).len(), posts);
        assert_eq!(chat.daily_posts_after(DAY).len(), 1);
    }
}
