//! Drives the real binary: through serenity against a stand-in for Discord, and from a shell.
#![cfg(unix)]

mod batch;
mod commands;
mod console;
mod database;
mod failed_replies;
mod games;
mod kills;
mod languages;
mod outages;
mod private_boards;
mod rate_limits;
mod reconnecting;
mod restore;
mod slow_games;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod starting;
mod stopping;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::json;
use stand_in::{Message, User};

/// Makes the right step, as whichever of the two is to move.
async fn step(players: [&User; 2], board: &Message) -> Message {
    let mover = players
        .into_iter()
        .find(|player| player.id == board.first_named())
        .unwrap();
    mover.press(board, &board.right_step()).await.message
}

async fn stats(user: &User) -> String {
    user.slash("stats", json!({})).await.message.text()
}

/// Runs an offline subcommand. Were it to dial out, it would find nothing at this address.
fn offline(folder: &std::path::Path, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hailstone"));
    command
        .args(arguments)
        .current_dir(folder)
        .env_clear()
        .env("TMPDIR", folder)
        // Only a terminal follows it.
        .env("LANG", "ja_JP.UTF-8")
        .env("DISCORD_API_URL", "http://127.0.0.1:0");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit code, standard output and standard error.
fn feed(mut child: Child, input: &[u8]) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}
