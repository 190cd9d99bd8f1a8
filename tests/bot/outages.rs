//! Discord goes away, or lags, while a clock runs.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::stand_in::{Bot, Discord, Effect, Frame, Message, until};
use crate::step;

const LONGER_THAN_THE_CLOCK: Duration = Duration::from_secs(12);

async fn running_game() -> (Discord, Bot, Message) {
    let (discord, bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let accepted = alice
        .chase(&bob, json!({ "start": "27", "clock": 10 }))
        .await;
    // Answers that overlap may land in either order, so the bot would edit the board once more.
    until("the challenge and its acceptance answered", || {
        bot.log().matches("Answered").count() == 2
    })
    .await;
    let board = step([&alice, &bob], &accepted).await;
    (discord, bot, board)
}

/// The board gets a new countdown, Bob can still move, and the clock still works.
async fn assert_nobody_lost(discord: &Discord, board: &Message) {
    until("a new countdown", || {
        discord.message(board.id).body != board.body
    })
    .await;
    assert_eq!(
        discord.user(2).press(board, "41").await.message.number(),
        41
    );
    discord
        .shows(board.id, "<@2> wins: <@1> ran out of time")
        .await;
    let results = discord
        .calls("PATCH")
        .into_iter()
        .filter(|call| call.body.to_string().contains("ran out of time"));
    assert_eq!(results.count(), 1);
}

#[tokio::test]
async fn a_connection_that_goes_silent_costs_nobody_a_game() {
    let (discord, _bot, board) = running_game().await;
    discord.send(Frame::Stall(LONGER_THAN_THE_CLOCK));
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
async fn a_gateway_that_is_down_costs_nobody_a_game() {
    let (discord, _bot, board) = running_game().await;
    discord.state().gateway.refuses_connections = true;
    discord.send(Frame::Cut);
    sleep(LONGER_THAN_THE_CLOCK).await;
    discord.state().gateway.refuses_connections = false;
    assert_nobody_lost(&discord, &board).await;
}

#[tokio::test]
async fn an_api_that_is_down_while_the_gateway_acks_costs_nobody_a_game() {
    let (discord, _bot, board) = running_game().await;
    discord.fail("/", usize::MAX, Effect::Error(503, 0));
    sleep(LONGER_THAN_THE_CLOCK).await;
    discord.mend();
    assert_nobody_lost(&discord, &board).await;
}

#[tokio::test]
async fn a_block_costs_nobody_a_game() {
    let blocks = [Effect::Block, Effect::Error(403, 40333)].map(async |block| {
        let (discord, _bot, board) = running_game().await;
        discord.fail("/", usize::MAX, block);
        sleep(LONGER_THAN_THE_CLOCK).await;
        discord.mend();
        assert_nobody_lost(&discord, &board).await;
    });
    join_all(blocks).await;
}

#[tokio::test]
async fn a_block_costs_one_call_a_second_and_every_turn_is_pinged_once_it_lifts() {
    let (discord, bot) = Discord::with_bot().await;
    let mut games = Vec::new();
    for pair in 0..10 {
        let alice = discord.user(10 + 2 * pair);
        let bob = discord.user(11 + 2 * pair);
        let options = json!({ "start": "27", "mode": "classic", "pace": "day" });
        let board = alice.chase(&bob, options).await;
        discord.deletes(board.id).await;
        games.push((alice, bob, discord.newest_board(&board)));
    }
    discord.fail("/", usize::MAX, Effect::Block);
    for (alice, _, board) in &games {
        alice.press(board, "82");
    }
    bot.logs("Discord's API is down").await;
    until("every press to have been blocked", || {
        bot.log().matches("daily post has failed").count() >= games.len()
    })
    .await;

    let calls_before = discord.calls("/").len();
    let began = Instant::now();
    sleep(Duration::from_secs(5)).await;
    let calls = discord.calls("/").len() - calls_before;
    assert!(calls as u64 <= began.elapsed().as_secs() + 1, "{calls}");

    discord.mend();
    for (_, bob, board) in &games {
        discord.deletes(board.id).await;
        let pinged = &discord.newest_board(board).body["allowed_mentions"]["users"];
        assert_eq!(*pinged, json!([bob.id.to_string()]));
    }
}

#[tokio::test]
async fn a_bot_that_starts_in_a_block_waits_and_then_connects() {
    let discord = Discord::start().await;
    discord.fail("/applications/", 3, Effect::Block);
    let mut bot = Bot::new(&discord);
    bot.start().await;
    assert!(bot.log().contains("blocking this host"));
}

#[tokio::test]
async fn a_press_made_in_time_on_a_lagging_gateway_counts() {
    let (discord, _bot, board) = running_game().await;
    sleep(Duration::from_secs(8)).await;
    discord.send(Frame::Stall(Duration::from_secs(4)));
    let answer = discord.user(2).press(&board, "41").await;
    assert!(answer.kind == 7 && answer.message.number() == 41);
}

#[tokio::test]
async fn a_routine_resume_edits_no_board() {
    let (discord, _bot, board) = running_game().await;
    discord.send(Frame::Close(4000));
    discord.shows(board.id, "<@2> ran out of time").await;
    assert_eq!(
        (discord.calls("PATCH").len(), discord.state().resumes),
        (1, 1)
    );
}

#[tokio::test]
async fn extra_heartbeats_carry_the_last_sequence_number() {
    let (discord, _bot, board) = running_game().await;
    discord.send(Frame::Event("SOMETHING_NEW", json!({})));
    discord.shows(board.id, "<@2> ran out of time").await;
    let (carried, last_event) = discord.state().heartbeats.pop().unwrap();
    assert_eq!(carried, last_event);
}

#[tokio::test]
async fn a_shard_that_is_down_stops_no_clock_on_another() {
    let discord = Discord::start().await;
    discord.state().shards = 2;
    let mut bot = Bot::new(&discord);
    bot.start().await;
    until("both shards", || discord.connections() == 2).await;
    let other = discord
        .state()
        .identifies
        .iter()
        .position(|identity| identity["shard"][0] == 1)
        .unwrap();
    // Requests go to the newest connection, whichever shard that is.
    let board = discord
        .user(1)
        .slash(
            "collatz chase",
            json!({ "difficulty": "easy", "clock": 10 }),
        )
        .await
        .message;
    discord.state().gateway.refuses_connections = true;
    discord.send_on(other, Frame::Cut);
    discord.shows(board.id, "never made the first move").await;
}

#[tokio::test]
async fn without_acks_for_extra_heartbeats_clocks_still_run_out_with_one_warning() {
    let discord = Discord::start().await;
    discord.state().heartbeat_interval = Duration::from_secs(7);
    discord.state().gateway.ignores_extra_heartbeats = true;
    let mut bot = Bot::new(&discord);
    bot.start().await;
    let board = discord
        .user(1)
        .slash(
            "collatz chase",
            json!({ "difficulty": "easy", "clock": 10 }),
        )
        .await
        .message;
    discord.shows(board.id, "never made the first move").await;
    // The first missing ack passes for a stall, which costs one edit.
    assert_eq!(
        (
            bot.log().matches("WARN").count(),
            discord.calls("PATCH").len()
        ),
        (1, 2),
        "{}",
        bot.log()
    );
}

#[tokio::test]
async fn the_api_is_not_probed_while_a_deadline_is_far_off() {
    let (discord, _bot) = Discord::with_bot().await;
    let board = discord
        .user(1)
        .slash(
            "collatz chase",
            json!({ "difficulty": "easy", "clock": 45 }),
        )
        .await
        .message;
    let began = Instant::now();
    discord.shows(board.id, "never made the first move").await;
    assert!(discord.calls("/users/@me")[0].at > began + Duration::from_secs(33));
}

#[tokio::test]
async fn status_fails_once_calls_fail_or_hang() {
    for effect in [Effect::Error(503, 0), Effect::Hang, Effect::Block] {
        let (discord, bot) = Discord::with_bot().await;
        let status = || crate::feed(crate::offline(bot.folder.path(), &["status"]), b"");
        until("health", || status().0 == 0).await;
        discord.fail("/", usize::MAX, effect);
        discord.user(1).slash("help", json!({}));
        until("the outage", || status().2.contains("API is not answering")).await;
        discord.mend();
        until("health again", || status().0 == 0).await;
    }
}
