use std::fs;
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::UNIX_EPOCH;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Effect, until};
use crate::{feed, offline, stats, step};

/// A bot that has run, and stopped cleanly.
pub async fn stopped_bot() -> Bot {
    let (_, mut bot) = Discord::with_bot().await;
    bot.signal("TERM");
    bot.exit().await;
    for leftover in ["hailstone.db-wal", "hailstone.db-shm"] {
        let _ = fs::remove_file(bot.path(leftover));
    }
    bot
}

async fn assert_refused_untouched(bot: &mut Bot, cause: &str) {
    let before = fs::read(bot.path("hailstone.db")).unwrap();
    let message = bot.fail_to_start().await;
    assert!(
        message.contains("hailstone.db") && message.contains(cause),
        "{message}"
    );
    assert!(fs::read(bot.path("hailstone.db")).unwrap() == before);
}

#[tokio::test]
async fn a_newer_foreign_or_corrupt_database_is_named_and_left_as_it_is() {
    let mut bot = stopped_bot().await;
    let path = bot.path("hailstone.db");
    let sound = fs::read(&path).unwrap();
    for (sql, cause) in [
        ("PRAGMA user_version = 99", "newer version"),
        ("PRAGMA application_id = 0", "another program"),
    ] {
        fs::write(&path, &sound).unwrap();
        rusqlite::Connection::open(&path)
            .unwrap()
            .execute_batch(sql)
            .unwrap();
        assert_refused_untouched(&mut bot, cause).await;
    }
    let scribbled = [&sound[..8192], &[0x55; 4096], &sound[12_288..]].concat();
    for bytes in [
        b"These are my notes, and no database at all.".repeat(20),
        sound[..sound.len() / 2].into(),
        scribbled,
    ] {
        fs::write(&path, bytes).unwrap();
        let advice = "corrupt, or no SQLite database. Put a backup in its place with `hailstone restore FILE`";
        assert_refused_untouched(&mut bot, advice).await;
    }
}

#[tokio::test]
async fn a_read_only_database_is_named_and_left_as_it_is() {
    let mut bot = stopped_bot().await;
    fs::set_permissions(bot.path("hailstone.db"), fs::Permissions::from_mode(0o444)).unwrap();
    heed_permissions(&mut bot);
    assert_refused_untouched(&mut bot, "read-only").await;
}

/// Root would pay them no heed.
fn heed_permissions(bot: &mut Bot) {
    if fs::metadata(&bot.folder).unwrap().uid() == 0 {
        bot.command.splice(
            ..0,
            ["setpriv", "--bounding-set=-dac_override,-dac_read_search"].map(String::from),
        );
        bot.settings.insert("PATH", std::env::var("PATH").unwrap());
    }
}

async fn assert_start_and_status_name(bot: &mut Bot, cause: &str) {
    let at_start = bot.fail_to_start().await;
    bot.command.push("status".into());
    let from_status = bot.fail_to_start().await;
    bot.command.pop();
    assert!(
        at_start.contains(cause) && from_status.contains(cause),
        "{at_start}{from_status}"
    );
}

#[tokio::test]
async fn start_up_and_status_name_a_closed_lock_file_a_closed_folder_and_a_newer_format() {
    let mut bot = stopped_bot().await;
    heed_permissions(&mut bot);
    let set_mode =
        |path: PathBuf, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    // What a file of root's is to another user, under each of the usual umasks.
    for mode in [0o444, 0o000] {
        set_mode(bot.path("hailstone.db.lock"), mode);
        assert_start_and_status_name(&mut bot, "hailstone.db.lock belongs to another user").await;
    }
    set_mode(bot.path("hailstone.db.lock"), 0o644);

    bot.execute("PRAGMA user_version = 99");
    assert_start_and_status_name(&mut bot, "newer version of Hailstone (format 99").await;

    fs::create_dir(bot.path("data")).unwrap();
    set_mode(bot.path("data"), 0o000);
    bot.settings
        .insert("DATABASE_PATH", "data/hailstone.db".into());
    assert_start_and_status_name(&mut bot, "its folder cannot be read").await;
    set_mode(bot.path("data"), 0o700);
}

#[tokio::test]
async fn an_empty_file_starts_afresh_with_a_warning_and_a_missing_one_without() {
    for is_there in [true, false] {
        let mut bot = Bot::new(&Discord::start().await);
        if is_there {
            fs::write(bot.path("hailstone.db"), b"").unwrap();
        }
        bot.start().await;
        assert_eq!(bot.log().contains("hailstone.db is empty"), is_there);
    }
}

#[tokio::test]
async fn a_log_whose_database_is_empty_or_missing_is_named_and_left_as_it_is() {
    let mut bot = stopped_bot().await;
    fs::write(bot.path("hailstone.db-wal"), b"the last games").unwrap();
    fs::write(bot.path("hailstone.db"), b"").unwrap();
    assert_start_and_status_name(&mut bot, "its write-ahead log").await;
    fs::remove_file(bot.path("hailstone.db")).unwrap();
    assert_start_and_status_name(&mut bot, "its write-ahead log").await;
    assert!(!bot.path("hailstone.db").exists());
    assert_eq!(
        fs::read(bot.path("hailstone.db-wal")).unwrap(),
        b"the last games"
    );
}

#[tokio::test]
async fn the_database_is_for_its_owner_alone_whether_new_or_not() {
    let (_, mut bot) = Discord::with_bot().await;
    let files = ["hailstone.db", "hailstone.db-wal", "hailstone.db-shm"].map(|name| bot.path(name));
    let modes = || {
        files
            .each_ref()
            .map(|file| file.metadata().unwrap().mode() & 0o777)
    };
    assert_eq!(modes(), [0o600; 3]);
    bot.kill();
    for file in &files {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    bot.start().await;
    assert_eq!(modes(), [0o600; 3]);
}

/// The folders for drafts that backups have beside the database.
fn backup_drafts(bot: &Bot) -> Vec<PathBuf> {
    let entries = fs::read_dir(&bot.folder).unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.to_string_lossy().contains(".hailstone-backup-"))
        .collect()
}

/// Starts a backup, through `launcher`, that cannot end until its output is read, since it is too large for
/// a pipe. Returns once its draft is written.
fn stuck_backup(bot: &Bot, launcher: &str) -> Child {
    bot.execute("CREATE TABLE IF NOT EXISTS filler AS SELECT zeroblob(2000000)");
    let mut backup = Command::new(launcher)
        .args([env!("CARGO_BIN_EXE_hailstone"), "backup", "-"])
        .current_dir(&bot.folder)
        .env("DATABASE_PATH", "hailstone.db")
        .env("TMPDIR", bot.folder.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    backup
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0])
        .unwrap();
    backup
}

fn signal(child: &Child, name: &str) {
    let script = format!("kill -s {name} {}", child.id());
    let status = Command::new("sh").args(["-c", &script]).status();
    assert!(status.unwrap().success());
}

#[tokio::test]
async fn a_backup_that_is_interrupted_leaves_nothing() {
    let bot = stopped_bot().await;
    let mut backup = stuck_backup(&bot, "env");
    signal(&backup, "INT");
    assert_eq!(backup.wait().unwrap().code(), Some(1));
    assert!(backup_drafts(&bot).is_empty());
}

#[tokio::test]
async fn the_next_backup_and_the_bots_start_clear_a_dead_backup_and_spare_a_running_one() {
    let mut bot = stopped_bot().await;
    // Only root can give the database away. For any other user, it is theirs already.
    let _ = chown(bot.path("hailstone.db"), Some(10_001), None);
    let running = stuck_backup(&bot, "nohup");
    signal(&running, "HUP");
    let spared = backup_drafts(&bot);
    let owner = |path: &Path| path.metadata().unwrap().uid();
    assert_eq!(owner(&spared[0]), owner(&bot.path("hailstone.db")));
    let kill_a_backup = |bot: &Bot| {
        let mut dead = stuck_backup(bot, "env");
        dead.kill().unwrap();
        dead.wait().unwrap();
        assert_eq!(backup_drafts(bot).len(), 2);
    };

    kill_a_backup(&bot);
    let next = offline(bot.folder.path(), &["backup", "copy.db"]);
    assert_eq!(feed(next, b"").0, 0);
    assert_eq!(backup_drafts(&bot), spared);

    kill_a_backup(&bot);
    bot.start().await;
    assert_eq!(backup_drafts(&bot), spared);

    assert!(running.wait_with_output().unwrap().status.success());
    assert!(backup_drafts(&bot).is_empty());
}

#[tokio::test]
async fn a_backup_of_a_truncated_database_fails_with_the_cause_and_leaves_no_file() {
    let bot = stopped_bot().await;
    let sound = fs::read(bot.path("hailstone.db")).unwrap();
    fs::create_dir(bot.path("backups")).unwrap();
    let whole = sound.len();
    for length in [
        0,
        50,
        2048,
        whole / 2,
        whole - 2048,
        whole - 1000,
        whole - 1,
    ] {
        fs::write(bot.path("hailstone.db"), &sound[..length]).unwrap();
        for target in ["backups/copy.db", "-"] {
            let (code, output, why) = feed(offline(bot.folder.path(), &["backup", target]), b"");
            let cause = if length == 0 {
                "it is empty"
            } else {
                "it is corrupt"
            };
            assert!(
                code == 1 && output.is_empty() && why.contains(cause),
                "{length}: {why}"
            );
        }
        assert_eq!(fs::read_dir(bot.path("backups")).unwrap().count(), 0);
    }
}

#[tokio::test]
async fn a_second_bot_on_the_same_database_is_turned_away() {
    let (discord, first) = Discord::with_bot().await;
    // After its one checkpoint at start-up, the first leaves the file as it is.
    let is_whole = |file: Vec<u8>| {
        file.len() > 8192 && file.len() == 2048 * first.query("PRAGMA page_count") as usize
    };
    until("the checkpoint", || {
        is_whole(fs::read(first.path("hailstone.db")).unwrap())
    })
    .await;
    let mut second = Bot::new(&discord);
    std::os::unix::fs::symlink(first.path("hailstone.db"), second.path("hailstone.db")).unwrap();
    assert_refused_untouched(&mut second, "in use by another Hailstone process").await;
    assert_eq!(discord.connections(), 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_a_move_changes_nothing_and_costs_nobody_the_game() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord);
    bot.command.splice(
        ..0,
        ["/bin/sh", "-c", "trap '' XFSZ; exec \"$0\""].map(String::from),
    );
    bot.start().await;
    let [alice, bob] = discord.users();
    let board = step(
        [&alice, &bob],
        &alice
            .chase(&bob, json!({ "start": "27", "clock": 10 }))
            .await,
    )
    .await;
    // No file may grow past this size, which leaves room for the log alone.
    let limit_files = |size: &str| {
        let status = Command::new("prlimit")
            .args(["--pid", &bot.pid(), &format!("--fsize={size}:")])
            .status();
        assert!(status.unwrap().success());
    };

    limit_files("30000");
    assert!(
        bob.press(&board, "41")
            .await
            .private_text()
            .starts_with("Sorry")
    );
    bot.logs(
        "Cannot use the database hailstone.db: reading or writing failed. The disk may be full",
    )
    .await;
    tokio::time::sleep(std::time::Duration::from_secs(12)).await;
    limit_files("unlimited");
    let edits = discord.calls("PATCH").len();
    until("a new countdown", || discord.calls("PATCH").len() > edits).await;
    assert_eq!(bob.press(&board, "41").await.message.number(), 41);
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_its_games_and_results() {
    let (discord, mut bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    step(
        [&alice, &bob],
        &alice.chase(&bob, json!({ "start": "2" })).await,
    )
    .await;
    let board = alice.chase(&bob, json!({ "start": "27" })).await;
    let back_up = || feed(offline(bot.folder.path(), &["backup", "copy.db"]), b"");
    assert_eq!(back_up(), (0, String::new(), String::new()));
    assert_eq!(
        fs::metadata(bot.path("copy.db")).unwrap().mode() & 0o777,
        0o600
    );
    assert!(back_up().2.contains("overwrites nothing"));
    let later = step([&alice, &bob], &board).await;

    // The kill leaves a log that does not belong to the backup.
    bot.kill();
    assert_eq!(
        feed(offline(bot.folder.path(), &["restore", "copy.db"]), b"").0,
        0
    );
    bot.start().await;
    assert!(stats(&alice).await.contains("1 win"));
    // The board is ahead of the backup, and is put right.
    assert_eq!(bob.press(&later, "41").await.message.number(), 27);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_backup_is_confirmed_on_a_terminal() {
    let bot = stopped_bot().await;
    let output = Command::new("script")
        .args([
            "-qec",
            r#""$PROGRAM" backup copy.db > /dev/null"#,
            "/dev/null",
        ])
        .current_dir(&bot.folder)
        .env("PROGRAM", env!("CARGO_BIN_EXE_hailstone"))
        .env("DATABASE_PATH", "hailstone.db")
        .output()
        .unwrap();
    let shown = String::from_utf8(output.stdout).unwrap();
    assert_eq!(shown.trim(), "Backed up hailstone.db to copy.db");
}

#[tokio::test]
async fn a_backup_can_go_to_standard_output_any_number_of_times() {
    let (discord, bot) = Discord::with_bot().await;
    discord.user(1).slash("clap play", json!({})).await;
    for name in ["one.db", "two.db"] {
        let output = offline(bot.folder.path(), &["backup", "-"])
            .wait_with_output()
            .unwrap();
        fs::write(bot.path(name), output.stdout).unwrap();
        let matches = rusqlite::Connection::open(bot.path(name))
            .unwrap()
            .query_row("SELECT count(*) FROM matches", [], |row| row.get(0));
        assert_eq!((output.status.code(), matches), (Some(0), Ok(1)));
    }
}

#[tokio::test]
async fn a_path_that_looks_like_a_uri_is_only_a_path() {
    for name in ["file:x.db", "file:x.db?mode=memory", ":memory:"] {
        let discord = Discord::start().await;
        let mut bot = Bot::new(&discord);
        bot.settings.insert("DATABASE_PATH", name.into());
        bot.start().await;
        discord.user(1).slash("clap play", json!({})).await;
        bot.signal("TERM");
        bot.exit().await;
        let database = bot.path(name).metadata().unwrap();
        assert!(database.len() > 0 && database.mode() & 0o777 == 0o600);
        assert!(!bot.path("x.db").exists());
    }
}

#[tokio::test]
async fn status_names_a_rewrite_that_waits_for_room_and_is_still_healthy() {
    let (_discord, bot) = Discord::with_bot().await;
    bot.execute("UPDATE scrubbing SET room_needed = 41500000");
    let status = || feed(offline(bot.folder.path(), &["status"]), b"");
    until("health", || status().0 == 0).await;
    assert!(status().1.contains("waiting for 42 MB of free disk"));
}

#[tokio::test]
async fn the_rewrite_keeps_its_temporary_file_out_of_the_systems_folder() {
    let mut bot = stopped_bot().await;
    // SQLite opens a temporary file only for more than its cache holds.
    bot.execute(
        "CREATE TABLE filler AS SELECT zeroblob(5000000);
         UPDATE scrubbing SET is_wanted = 1",
    );
    // SQLite unlinks the file at once, so only the folder's time of change would show it.
    let elsewhere = tempfile::tempdir().unwrap();
    let folder = fs::File::open(&elsewhere).unwrap();
    folder.set_modified(UNIX_EPOCH).unwrap();
    bot.settings
        .insert("TMPDIR", elsewhere.path().display().to_string());
    bot.start().await;
    let database = rusqlite::Connection::open(bot.path("hailstone.db")).unwrap();
    until("the rewrite", || {
        database.query_row("SELECT is_wanted FROM scrubbing", [], |row| row.get(0)) == Ok(0)
    })
    .await;
    assert_eq!(folder.metadata().unwrap().modified().unwrap(), UNIX_EPOCH);
}

#[tokio::test]
async fn status_names_what_a_starting_bot_cannot_reach_and_claims_to_have_heard_nothing() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord);
    let folder = bot.folder.path().to_owned();
    let status = || feed(offline(&folder, &["status"]), b"");
    let has_asked = || !discord.calls("GET /gateway/bot").is_empty();
    discord.fail("/", usize::MAX, Effect::Error(503, 0));
    discord.state().gateway.refuses_connections = true;
    bot.spawn();
    until("the first call", has_asked).await;
    let (_, output, why) = status();
    assert!(
        output.ends_with("none started yet\nLive games: 0\nDiscord last heard: never\n"),
        "{output}"
    );
    assert!(why.contains("API is not answering"), "{why}");

    discord.mend();
    until("the shard", || status().2.contains("not every shard")).await;
    let (_, output, _) = status();
    assert!(
        output.ends_with("0 of 1 connected\nLive games: 0\nDiscord last heard: never\n"),
        "{output}"
    );

    // What an earlier run has stored about the API does not outlive it, and when it heard Discord does.
    bot.kill();
    bot.execute("UPDATE status SET is_api_up = 1, last_heard = 5");
    discord.fail("/", usize::MAX, Effect::Error(503, 0));
    bot.spawn();
    until("the API", || status().2.contains("API is not answering")).await;
    discord.mend();
    until("the shard", || status().2.contains("not every shard")).await;
    bot.kill();
    assert_eq!(bot.query("SELECT last_heard FROM status"), 5);
}

#[tokio::test]
async fn status_names_a_running_bot_of_an_older_format() {
    let (_discord, bot) = Discord::with_bot().await;
    bot.execute("PRAGMA user_version = 1");
    let (code, _, why) = feed(offline(bot.folder.path(), &["status"]), b"");
    assert!(code == 1 && why.contains("older version"), "{why}");
}
