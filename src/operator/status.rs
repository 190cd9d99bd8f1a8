//! `hailstone status`. It reads what the running bot writes to its database, so it needs no port.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::protocol::time::Time;
use crate::store;

/// The age beyond which the bot's last report counts as unhealthy. A running bot reports several times within
/// this period.
const MAX_REPORT_AGE: Duration = Duration::from_secs(20);

/// Prints the state of the bot that uses `database`. Fails with the reason unless the bot is healthy.
pub fn report(database: &Path) -> Result<()> {
    let mut out = std::io::stdout();
    // Errors in printing are ignored. A closed pipe would otherwise end the command with success, even when
    // the bot is unhealthy.
    let mut print = |line: String| drop(writeln!(out, "{line}"));
    print(format!("Version: {}", env!("CARGO_PKG_VERSION")));
    print(format!(
        "Database: {}",
        std::path::absolute(database)?.display()
    ));
    let stored = store::inspect(database, |tables| {
        let status = tables.status()?.unwrap_or_default();
        let games = tables.games_in_progress()?;
        let room_needed = tables.room_needed_for_scrub()?;
        Ok((status, games, room_needed))
    })?;
    let is_migrated = stored.is_some();
    let (status, games, room_needed) = stored.unwrap_or_default();
    let is_running = store::is_in_use(database)?;
    let now = Time::now();
    let connected = if is_running {
        status.shards_connected
    } else {
        0
    };
    // The bot learns the number of shards from Discord's API.
    if status.shards == 0 {
        print("Shards: none started yet".into());
    } else {
        print(format!(
            "Shards: {connected} of {} connected",
            status.shards
        ));
    }
    print(format!("Live games: {games}"));
    let last_heard = status
        .last_heard
        .map(|heard| format!("{} s ago", now.since(heard).as_secs()));
    print(format!(
        "Discord last heard: {}",
        last_heard.as_deref().unwrap_or("never")
    ));
    if let Some(megabytes) = room_needed {
        print(format!(
            "Rewrite after /forget: waiting for {megabytes} MB of free disk"
        ));
    }

    ensure!(is_running, "Unhealthy: the bot is not running");
    ensure!(
        is_migrated,
        "Unhealthy: the database is not yet in this version's format. If the bot is an older version, restart it"
    );
    // The API comes first, because a bot that cannot reach it at start-up neither starts a shard nor reports.
    ensure!(
        status.is_api_up,
        "Unhealthy: Discord's API is not answering"
    );
    ensure!(
        connected > 0 && connected == status.shards,
        "Unhealthy: not every shard is connected"
    );
    ensure!(
        now.since(status.written) <= MAX_REPORT_AGE,
        "Unhealthy: the bot has stopped reporting"
    );
    print("Healthy".into());
    Ok(())
}
