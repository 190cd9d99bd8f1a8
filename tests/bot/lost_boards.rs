//! Replies that never arrive, and boards that cannot be reached.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::stand_in::{Discord, Effect, Message, PlaceKind, User, until};
use crate::{stats, step};

const ALWAYS: usize = usize::MAX;

/// Bob is to move from 82, on the shortest clock.
async fn quick_game(alice: &User, bob: &User) -> Message {
    step(
        [alice, bob],
        &alice
            .chase(bob, json!({ "start": "27", "clock": 10 }))
            .await,
    )
    .await
}

#[tokio::test]
async fn after_a_lost_reply_the_next_press_redraws_the_board_and_costs_no_life() {
    for (fault, is_killed) in [
        (Effect::Error(500, 0), false),
        (Effect::Hang, false),
        (Effect::Hang, true),
    ] {
        let (discord, mut bot) = Discord::with_bot().await;
        let [alice, bob] = discord.users();
        let old = alice.chase(&bob, json!({ "start": "27" })).await;
        discord.fail("PATCH", ALWAYS, Effect::Error(500, 0));
        let lost = alice.press(&old, "82");
        let path = format!("{}/callback", lost.payload["token"].as_str().unwrap());
        discord.fail(&path, ALWAYS, fault);
        if is_killed {
            until("the reply", || !discord.calls(&path).is_empty()).await;
            bot.kill();
            bot.start().await;
        } else {
            bot.logs("Cannot answer").await;
        }
        assert_eq!(discord.message(old.id).number(), 27);

        let answer = alice.press(&old, &old.wrong_step()).await;
        assert_eq!(answer.kind, 7);
        assert_eq!(
            (
                answer.message.number(),
                answer.message.text().matches("❤️").count()
            ),
            (82, 6)
        );
        assert_eq!(step([&alice, &bob], &answer.message).await.number(), 41);
    }
}

#[tokio::test]
async fn no_clock_runs_while_the_board_cannot_be_shown() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = quick_game(&alice, &bob).await;
    discord.fail("/", ALWAYS, Effect::Error(503, 0));
    bob.press(&board, "41");
    sleep(Duration::from_secs(13)).await;
    assert!(
        discord.calls("PATCH").len() < 14,
        "the retries do not back off"
    );
    discord.mend();
    let board = discord.shows(board.id, "<@1> to move").await;
    assert_eq!(step([&alice, &bob], &board).await.number(), 124);
}

#[tokio::test]
async fn a_slow_reply_that_lands_on_the_result_is_painted_over() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = alice.chase(&bob, json!({ "start": "27" })).await;
    bob.ask_to_resign(&board).await;
    discord.fail("/callback", 1, Effect::Delay(1500));
    let slow = alice.press(&board, "82");
    until("the slow reply", || discord.calls("/callback").len() == 4).await;
    bob.press(&board, "Resign").await;
    assert_eq!(slow.await.message.number(), 82);
    discord.shows(board.id, "<@1> wins: <@2> resigned").await;
}

#[tokio::test]
async fn presses_that_fall_together_with_the_clock_make_one_result_each() {
    let (discord, bot) = Discord::with_bot().await;
    let mut games = tokio::task::JoinSet::new();
    for game in 0..24 {
        let alice = discord.user(100 + game);
        let bob = discord.user(200 + game);
        let discord = discord.clone();
        games.spawn(async move {
            let board = step(
                [&alice, &bob],
                &alice
                    .chase(&bob, json!({ "start": "4", "clock": 10 }))
                    .await,
            )
            .await;
            sleep(Duration::from_millis(9700 + 70 * game)).await;
            bob.press(&board, "1").await;
            let winner = discord.shows(board.id, " wins").await.first_named();
            assert!(
                stats(&discord.user(winner))
                    .await
                    .contains("1 win, 0 losses")
            );
        });
    }
    games.join_all().await;
    assert_eq!(bot.query("SELECT sum(wins + losses) FROM tallies"), 48);
}

#[tokio::test]
async fn an_unreachable_board_keeps_its_result_frees_its_players_and_is_let_go() {
    let (discord, bot) = Discord::with_bot().await;
    // Message or channel deleted, thread archived or locked, access or a permission lost.
    let errors = [
        (404, 10008),
        (404, 10003),
        (400, 50083),
        (403, 160005),
        (403, 50001),
        (403, 50013),
    ];
    discord.fail("PATCH /webhooks", ALWAYS, Effect::Error(404, 10015));
    let mut games = Vec::new();
    for (game, (status, code)) in (0..).zip(errors) {
        let alice = discord.user(100 + game);
        let bob = discord.user(200 + game);
        let board = quick_game(&alice, &bob).await;
        discord.fail(
            &format!("/messages/{}", board.id),
            ALWAYS,
            Effect::Error(status, code),
        );
        games.push((alice, bob, board));
    }
    let [carol, dave] = discord.users();
    let unharmed = quick_game(&carol, &dave).await;

    discord.shows(unharmed.id, "ran out of time").await;
    until("the timer to let go", || {
        bot.query("SELECT count(due) + count(edit_due) FROM matches") == 0
    })
    .await;
    for (alice, bob, board) in games {
        let attempts = discord.calls(&format!("/messages/{}", board.id));
        assert_eq!(
            attempts
                .iter()
                .filter(|call| call.body.to_string().contains("ran out of time"))
                .count(),
            1
        );
        assert!(stats(&alice).await.contains("1 win"));
        assert!(alice.chase(&bob, json!({})).await.has_button("Resign"));
    }
}

#[tokio::test]
async fn a_timeout_after_a_restart_reaches_the_board_by_token_or_channel_or_at_the_next_press() {
    let (discord, mut bot) = Discord::with_bot().await;
    let [alice, bob, carol, dave] = discord.users();
    let [erin, frank] = [5, 6].map(|id| discord.user(id).at(PlaceKind::FriendsDm));
    let [carol, dave] = [carol, dave].map(|user| user.at(PlaceKind::FriendsDm));
    let by_channel = quick_game(&alice, &bob).await;
    let by_press = quick_game(&erin, &frank).await;
    // Every token so far: when two answers overlap, the bot may keep either one's.
    for callback in discord.calls("/callback") {
        discord.fail(
            callback.line.split('/').nth(3).unwrap(),
            ALWAYS,
            Effect::Error(401, 50027),
        );
    }
    let by_token = quick_game(&carol, &dave).await;
    until("the receipts", || {
        bot.query("SELECT count(*) FROM matches WHERE state ->> '$.clock_state' = 'Running'") == 3
    })
    .await;

    bot.kill();
    bot.start().await;
    discord
        .shows(by_channel.id, "<@1> wins: <@2> ran out of time")
        .await;
    discord
        .shows(by_token.id, "<@3> wins: <@4> ran out of time")
        .await;
    until("the timer to let go", || {
        bot.query("SELECT count(due) + count(edit_due) FROM matches") == 0
    })
    .await;
    assert_eq!(discord.message(by_press.id).number(), 82);
    assert!(
        frank
            .press(&by_press, "41")
            .await
            .message
            .text()
            .contains("<@5> wins: <@6> ran out of time")
    );
    assert!(
        discord
            .calls("PATCH /channels")
            .iter()
            .all(|call| call.line.ends_with(&by_channel.id.to_string()))
    );
}

#[tokio::test]
async fn a_reply_is_retried_after_429_or_5xx_but_not_for_ever() {
    let (discord, bot) = Discord::with_bot().await;
    for status in [429, 502] {
        discord.fail("/callback", 2, Effect::Error(status, 0));
        assert_eq!(discord.user(1).slash("help", json!({})).await.kind, 4);
    }
    discord.fail("/callback", ALWAYS, Effect::Error(429, 0));
    discord.user(1).slash("help", json!({}));
    bot.logs("Cannot answer").await;
    assert_eq!(discord.calls("/callback").len(), 9);
}
