//! `hailstone restore`

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use serde_json::json;

use crate::database::stopped_bot;
use crate::stand_in::{Bot, Discord, until};
use crate::{feed, offline};

const MATCHES: &str = "SELECT count(*) FROM matches";
const OLD_BACKUP: &[u8] = include_bytes!("../fixtures/format-1.db");

fn restore(bot: &Bot, file: &str, input: &[u8]) -> (i32, String, String) {
    feed(offline(bot.folder.path(), &["restore", file]), input)
}

/// Each of the database's files with its contents. A folder has none.
fn files(bot: &Bot) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(&bot.folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.to_string_lossy().contains("hailstone.db"))
        .map(|path| (path.clone(), fs::read(path).unwrap_or_default()))
        .collect()
}

/// The path that a restore has named as that of the old database.
fn kept_path(output: &str) -> &str {
    let (_, rest) = output.split_once("kept as ").unwrap();
    rest.split_once(", which").unwrap().0
}

/// A bot that was killed while its one game was in the write-ahead log alone.
async fn killed_with_a_game_in_its_log() -> Bot {
    let (discord, mut bot) = Discord::with_bot().await;
    // An open read keeps the bot's checkpoints from moving anything newer out of the log.
    let reader = Connection::open(bot.path("hailstone.db")).unwrap();
    reader
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    reader.execute_batch(&format!("BEGIN; {MATCHES}")).unwrap();
    discord.user(1).slash("clap play", json!({})).await;
    bot.kill();
    bot
}

#[tokio::test]
async fn a_copy_that_cannot_be_used_is_named_and_changes_nothing() {
    let bot = stopped_bot().await;
    let sound = fs::read(bot.path("hailstone.db")).unwrap();
    // SQLite keeps `user_version` at byte 60 of its header, and `application_id` at 68.
    let patched = |at: usize| [&sound[..at], &[0, 0, 0, 99], &sound[at + 4..]].concat();
    let before = files(&bot);
    for (copy, cause) in [
        (Vec::new(), "it is empty"),
        (b"my notes".repeat(100), "Use another backup"),
        (sound[..sound.len() / 2].into(), "Use another backup"),
        (patched(60), "newer version"),
        (patched(68), "another program"),
    ] {
        fs::write(bot.path("copy.db"), &copy).unwrap();
        for (code, output, why) in [restore(&bot, "copy.db", b""), restore(&bot, "-", &copy)] {
            assert!(
                code == 1 && output.is_empty() && why.contains(cause),
                "{why}"
            );
        }
        assert!(files(&bot) == before, "{cause}");
    }
    assert!(
        restore(&bot, "none.db", b"")
            .2
            .contains("cannot copy none.db")
    );
}

#[tokio::test]
async fn it_is_refused_while_the_bot_runs() {
    let (_discord, bot) = Discord::with_bot().await;
    fs::write(bot.path("copy.db"), OLD_BACKUP).unwrap();
    let (code, _, why) = restore(&bot, "copy.db", b"");
    assert!(code == 1 && why.contains("Stop that one first"), "{why}");
    assert_eq!(bot.query(MATCHES), 0);
}

#[tokio::test]
async fn the_replaced_database_is_kept_as_one_file_that_undoes_the_restore() {
    let mut bot = killed_with_a_game_in_its_log().await;
    let (code, output, _) = restore(&bot, "-", OLD_BACKUP);
    assert!(code == 0 && bot.query(MATCHES) > 1);
    let kept = kept_path(&output);
    assert!(!fs::exists(format!("{kept}-wal")).unwrap());

    for (file, input) in [("-", fs::read(kept).unwrap()), (kept, Vec::new())] {
        let (_, output, _) = restore(&bot, file, &input);
        assert_ne!(kept_path(&output), kept);
        assert_eq!(bot.query(MATCHES), 1);
    }
    bot.start().await;
}

#[tokio::test]
async fn a_database_that_is_restored_by_its_path_brings_its_log() {
    let bot = killed_with_a_game_in_its_log().await;
    fs::rename(bot.path("hailstone.db"), bot.path("moved.db")).unwrap();
    fs::rename(bot.path("hailstone.db-wal"), bot.path("moved.db-wal")).unwrap();
    assert_eq!(restore(&bot, "moved.db", b"").0, 0);
    assert_eq!(bot.query(MATCHES), 1);
}

#[tokio::test]
async fn a_damaged_database_is_kept_as_it_was_with_its_log() {
    let bot = killed_with_a_game_in_its_log().await;
    let damaged = [fs::read(bot.path("hailstone.db")).unwrap(), vec![0]].concat();
    fs::write(bot.path("hailstone.db"), &damaged).unwrap();
    let log = fs::read(bot.path("hailstone.db-wal")).unwrap();
    let (_, output, _) = restore(&bot, "-", OLD_BACKUP);
    let kept = kept_path(&output);
    assert!(fs::read(kept).unwrap() == damaged);
    assert!(fs::read(format!("{kept}-wal")).unwrap() == log);
}

#[tokio::test]
async fn it_works_when_the_database_is_damaged_or_missing() {
    for old in [Some(&b"no database"[..]), Some(b""), None] {
        let mut bot = Bot::new(&Discord::start().await);
        if let Some(old) = old {
            fs::write(bot.path("hailstone.db"), old).unwrap();
        }
        fs::write(bot.path("hailstone.db-wal"), b"a stale log").unwrap();
        let (code, _, why) = restore(&bot, "-", OLD_BACKUP);
        assert_eq!(code, 0, "{why}");
        assert!(files(&bot).values().any(|file| file == b"a stale log"));
        bot.start().await;
        assert!(bot.query(MATCHES) > 1);
    }
}

#[tokio::test]
async fn its_files_are_private_and_belong_to_the_bots_user() {
    const BOT: u32 = 10_001;
    // The owners of the database, its lock file and its folder. 0 is root.
    for owners in [[BOT, 0, 0], [BOT, 0, 10_002], [0, BOT, 0], [0, 0, BOT]] {
        let bot = Bot::new(&Discord::start().await);
        assert_eq!(restore(&bot, "-", OLD_BACKUP).0, 0);
        let this_user = fs::metadata(&bot.folder).unwrap().uid();
        // Only root can give files away. Any other user is the bot's user too.
        let mut expected = this_user;
        if this_user == 0 {
            expected = BOT;
            for (name, owner) in ["hailstone.db", "hailstone.db.lock", "."]
                .iter()
                .zip(owners)
            {
                chown(bot.path(name), Some(owner), Some(owner)).unwrap();
            }
        }
        assert_eq!(restore(&bot, "-", OLD_BACKUP).0, 0);
        let found = files(&bot).into_keys().map(|path| path.metadata().unwrap());
        let found = Vec::from_iter(found.map(|file| (file.uid(), file.mode() & 0o777)));
        // The database, its lock and the one that it replaced.
        assert_eq!(found, [(expected, 0o600); 3], "{owners:?}");
    }
}

#[tokio::test]
async fn a_kill_leaves_the_old_database_and_the_bot_clears_away_what_is_left_after_30_days() {
    let mut bot = stopped_bot().await;
    let before = files(&bot);
    // It waits for the rest of its input.
    let mut killed = offline(bot.folder.path(), &["restore", "-"]);
    until("the draft", || {
        files(&bot)
            .keys()
            .any(|path| path.join("restored.db").exists())
    })
    .await;
    killed.kill().unwrap();
    killed.wait().unwrap();
    let database = bot.path("hailstone.db");
    assert!(fs::read(&database).unwrap() == before[&database]);

    let days_ago = |days: u64| {
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap() - Duration::from_hours(24 * days);
        format!("hailstone.db.replaced-{}", time.as_secs())
    };
    let expired = [days_ago(31), days_ago(31) + "-wal"];
    let spared = [days_ago(29), days_ago(31) + ".mine"];
    for name in expired.iter().chain(&spared) {
        fs::write(bot.path(name), b"games").unwrap();
    }
    bot.start().await;
    until("the sweep", || {
        bot.log().matches("a restore had left").count() == 3
    })
    .await;
    assert!(expired.iter().all(|name| !bot.path(name).exists()));
    assert!(spared.iter().all(|name| bot.path(name).exists()));
}

#[tokio::test]
async fn a_stale_log_beside_the_backup_and_a_stale_journal_beside_the_database_are_not_applied() {
    let bot = killed_with_a_game_in_its_log().await;
    fs::write(bot.path("copy.db"), OLD_BACKUP).unwrap();
    fs::rename(bot.path("hailstone.db-wal"), bot.path("copy.db-wal")).unwrap();
    fs::remove_file(bot.path("hailstone.db")).unwrap();
    fs::write(bot.path("hailstone.db-journal"), b"a stale journal").unwrap();

    assert_eq!(restore(&bot, "copy.db", b"").0, 0);
    assert!(!bot.path("hailstone.db-journal").exists());
    let match_ids = || -> String {
        let database = Connection::open(bot.path("hailstone.db")).unwrap();
        let sql = "SELECT group_concat(id ORDER BY id) FROM matches";
        database.query_one(sql, [], |row| row.get(0)).unwrap()
    };
    let beside_stale_files = match_ids();
    assert_eq!(restore(&bot, "-", OLD_BACKUP).0, 0);
    assert_eq!(beside_stale_files, match_ids());
}

#[tokio::test]
async fn another_programs_database_is_not_replaced() {
    let bot = Bot::new(&Discord::start().await);
    bot.execute("CREATE TABLE recipes (name TEXT)");
    let before = files(&bot);
    let (code, _, why) = restore(&bot, "-", OLD_BACKUP);
    assert!(code == 1 && why.contains("another program"), "{why}");
    assert!(files(&bot) == before);
}

#[tokio::test]
async fn a_restore_repeats_the_erasures_that_it_can_read_and_says_when_it_cannot() {
    let (discord, mut bot) = Discord::with_bot().await;
    let user = discord.user(1);
    user.slash("clap play", json!({})).await;
    assert_eq!(
        feed(offline(bot.folder.path(), &["backup", "copy.db"]), b"").0,
        0
    );
    let question = user.slash("forget", json!({})).await;
    user.press(&question.message, "Delete my data").await;
    let count = |bot: &Bot, sql| -> i64 {
        let database = Connection::open(bot.path("hailstone.db")).unwrap();
        database.query_one(sql, [], |row| row.get(0)).unwrap()
    };
    let is_recorded = || count(&bot, "SELECT count(*) FROM erasures") == 1;
    until("the erasure", is_recorded).await;
    bot.kill();

    let (_, output, _) = restore(&bot, "copy.db", b"");
    assert!(output.contains("after this backup: 1\n"), "{output}");
    assert!(!output.contains("Warning"), "{output}");
    assert_eq!(count(&bot, "SELECT count(*) FROM seats"), 0);

    fs::remove_file(bot.path("hailstone.db")).unwrap();
    let (_, output, _) = restore(&bot, "copy.db", b"");
    assert!(
        output.contains("no database with a record of /forget"),
        "{output}"
    );
    assert_eq!(count(&bot, "SELECT role FROM seats"), 7, "it is dormant");

    // A bot that has started afresh has a record, but not one that goes back to the backup.
    fs::remove_file(bot.path("hailstone.db")).unwrap();
    bot.start().await;
    bot.kill();
    let (_, output, _) = restore(&bot, "copy.db", b"");
    assert!(output.contains("Warning"), "{output}");
}
