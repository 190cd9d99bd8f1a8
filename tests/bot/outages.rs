//! The gateway goes away for longer than a clock.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::stand_in::{Bot, Discord, Frame, Message, SERVER_ID, until};
use crate::step;

const LONGER_THAN_THE_CLOCK: Duration = Duration::from_secs(12);

async fn running_game() -> (Discord, Bot, Message) {
    let (discord, bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = step([&alice, &bob], &alice.chase(&bob, json!({ "start": "27", "clock": 10 })).await).await;
    (discord, bot, board)
}

/// The board gets a new countdown, Bob can still move, and the clock still works.
async fn assert_nobody_lost(discord: &Discord, board: &Message) {
    let edits = discord.calls("PATCH").len();
    until("a new countdown", || discord.calls("PATCH").len() > edits).await;
    assert_eq!(discord.user(2).press(board, "41").await.message.number(), 41);
    discord.shows(board.id, "<@2> wins: <@1> ran out of time").await;
    let results = discord.calls("PATCH").into_iter().filter(|call| call.body.to_string().contains("ran out of time"));
    assert_eq!((results.count(), discord.calls("PUT").len()), (1, 1));
}

#[tokio::test]
async fn a_connection_that_goes_silent_costs_nobody_a_game() {
    let (discord, _bot, board) = running_game().await;
    discord.state().is_silent = true;
    sleep(LONGER_THAN_THE_CLOCK).await;
    discord.state().is_silent = false;
    assert_nobody_lost(&discord, &board).await;
}

#[tokio::test]
async fn a_frozen_process_costs_nobody_a_game() {
    let (discord, bot, board) = running_game().await;
    bot.signal("STOP");
    sleep(LONGER_THAN_THE_CLOCK).await;
    bot.signal("CONT");
    assert_nobody_lost(&discord, &board).await;
}

#[tokio::test]
async fn a_resumed_session_starts_the_clocks_afresh() {
    let (discord, _bot, board) = running_game().await;
    sleep(Duration::from_secs(3)).await;
    discord.send(Frame::Close(4000));
    assert_nobody_lost(&discord, &board).await;
    assert_eq!(discord.state().resumes, 1);
}

#[tokio::test]
async fn a_new_session_brings_no_second_timer_and_no_second_registration() {
    let (discord, _bot, board) = running_game().await;
    sleep(Duration::from_secs(3)).await;
    discord.send(Frame::Invalidate);
    until("a new session", || discord.state().identifies.len() == 2).await;
    assert_nobody_lost(&discord, &board).await;
}

#[tokio::test]
async fn a_fatal_close_code_exits_once_with_the_cause() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let (discord, mut bot) = Discord::with_bot().await;
        discord.send(Frame::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().rsplit("hailstone: ").next().unwrap().contains(&code.to_string()), "{code}");
        assert_eq!(discord.state().identifies.len(), 1);
    }
}

#[tokio::test]
async fn a_removal_counts_even_while_the_bot_is_off_and_an_outage_does_not() {
    let (discord, mut bot) = Discord::with_bot().await;
    let delete = |id: u64, unavailable| {
        discord.send(Frame::Event("GUILD_DELETE", json!({ "id": id.to_string(), "unavailable": unavailable })))
    };
    let mut restart_in = async |servers: &[u64]| {
        bot.kill();
        discord.state().servers = servers.into();
        bot.start().await;
        let present = || bot.query("SELECT coalesce(sum(id), 0) FROM servers WHERE removed IS NULL");
        until("the list of servers", || present() as u64 == servers.iter().sum::<u64>()).await;
    };
    restart_in(&[SERVER_ID, 7]).await;
    restart_in(&[SERVER_ID]).await;
    restart_in(&[SERVER_ID, 7]).await;

    delete(SERVER_ID, true);
    delete(7, false);
    until("the removal", || bot.query("SELECT count(removed) FROM servers") > 0).await;
    assert_eq!(bot.query("SELECT sum(id) FROM servers WHERE removed NOT NULL"), 7);
}
