//! What reaches the disk, and what works without it.

use super::*;

fn on_disk() -> (Chat, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("db")).unwrap();
    (Chat::on(store, 1, Time(1 << 40)), folder)
}

#[test]
fn a_move_waits_for_the_disk_and_a_report_of_health_does_not() {
    let (mut chat, _folder) = on_disk();
    chat.begin("alice", "bob", "start:27");
    // That of the last transaction. 1 is NORMAL, and 2 is FULL.
    chat.app.save_status(Default::default()).unwrap();
    assert_eq!(chat.stored("PRAGMA synchronous"), 1);
    chat.begin_press("alice", &chat.shown().clone(), "82");
    assert_eq!(chat.stored("PRAGMA synchronous"), 2);
}

#[test]
fn once_it_is_tidied_the_main_file_alone_holds_every_game() {
    let (mut chat, folder) = on_disk();
    chat.beat("alice", "bob");
    chat.app.tidy_file(chat.now).unwrap();
    let copy = folder.path().join("copy");
    std::fs::copy(folder.path().join("db"), &copy).unwrap();
    let mut restored = Chat::on(Store::open(&copy).unwrap(), 1, chat.now);
    restored.gets("alice", "/stats", "1 win");
}

#[test]
fn a_command_that_needs_no_data_is_answered_while_the_database_is_locked() {
    let (mut chat, folder) = on_disk();
    chat.report(Membership::Joined(ServerId(2)));
    let other = rusqlite::Connection::open(folder.path().join("db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    chat.gets("alice", "/collatz check 27", "111 steps");
    chat.gets("alice", "/help", "Hailstone");
}
