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
    // `PRAGMA synchronous` shows the setting of the last transaction: 1 is NORMAL, and 2 is FULL.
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

#[test]
fn the_sweep_deletes_abandoned_drafts_and_no_other_folder() {
    let (chat, folder) = on_disk();
    let cases = [
        (".hailstone-backup-killed/drafts.lock", "1", false),
        (".hailstone-backup-just-made/drafts.lock", "", true),
        (".hailstone-backup-by-0.5.0/.tmpAbc123", "games", false),
        ("db.restoring-by-0.5.0/restored.db", "games", false),
        (".hailstone-backup-weekly/copy.db", "games", true),
        ("other/drafts.lock", "1", true),
    ];
    for (name, contents, is_spared) in cases {
        let file = folder.path().join(name);
        let drafts = file.parent().unwrap();
        std::fs::create_dir(drafts).unwrap();
        std::fs::write(&file, contents).unwrap();
        chat.app.store.sweep(chat.now).unwrap();
        assert_eq!(drafts.exists(), is_spared, "{name}");
    }
}

const IS_REWRITE_WANTED: &str = "SELECT is_wanted FROM scrubbing";

/// Alice has played and has been forgotten, so the file is to be rewritten.
fn after_an_erasure(store: Store) -> Chat {
    let mut chat = Chat::on(store, 1, Time(1 << 40));
    chat.beat("alice", "bob");
    chat.run("alice", "/forget");
    chat.press("alice", "Delete my data");
    chat
}

fn room_needed(chat: &Chat) -> Option<u64> {
    let needed = chat.app.store.read(|tables| tables.room_needed_for_scrub());
    needed.unwrap()
}

#[test]
fn the_rewrite_waits_for_room_while_games_go_on_and_is_made_once_it_fits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut chat = after_an_erasure(Store::open(&path).unwrap().on_a_full_disk());
    chat.app.tidy_file(chat.now).unwrap();
    assert_eq!(
        (chat.stored(IS_REWRITE_WANTED), room_needed(&chat)),
        (1, Some(2))
    );
    chat.beat("bob", "carol");

    let now = chat.now;
    drop(chat);
    let chat = Chat::on(Store::open(&path).unwrap(), 1, now);
    chat.app.tidy_file(now).unwrap();
    assert_eq!(
        (chat.stored(IS_REWRITE_WANTED), room_needed(&chat)),
        (0, None)
    );
}

#[test]
fn a_stop_interrupts_the_rewrite_and_the_next_start_makes_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let chat = after_an_erasure(Store::open(&path).unwrap());
    let filler = "CREATE TABLE filler AS
                  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 5000) SELECT i FROM n";
    chat.app.store.execute(filler);
    chat.app.stop_tidying();
    // The process may end before it can write anything more, so the next start gets the files as they are
    // at the moment of the interruption.
    let left = folder.path().join("left");
    let copy_files = || {
        std::fs::copy(&path, &left).unwrap();
        std::fs::copy(folder.path().join("db-wal"), folder.path().join("left-wal")).unwrap();
    };
    chat.app.store.scrub_if_due(chat.now, copy_files).unwrap();

    let chat = Chat::on(Store::open(&left).unwrap(), 1, chat.now);
    assert_eq!(chat.stored(IS_REWRITE_WANTED), 1);
    chat.app.tidy_file(chat.now).unwrap();
    assert_eq!(chat.stored(IS_REWRITE_WANTED), 0);
}

#[test]
fn a_rewrite_that_fails_is_tried_again_after_an_hour() {
    let folder = tempfile::tempdir().unwrap();
    let chat = after_an_erasure(Store::open(&folder.path().join("db")).unwrap());
    let fault = "CREATE TRIGGER fault BEFORE UPDATE OF is_wanted ON scrubbing
                 BEGIN SELECT RAISE(ABORT, 'a fault'); END";
    chat.app.store.execute(fault);
    chat.app.tidy_file(chat.now).unwrap_err();
    chat.app.store.execute("DROP TRIGGER fault");
    for (minutes, is_wanted) in [(59, 1), (60, 0)] {
        let later = chat.now + Duration::from_mins(minutes);
        chat.app.tidy_file(later).unwrap();
        assert_eq!(chat.stored(IS_REWRITE_WANTED), is_wanted);
    }
}
