//! Replies that fail, or that fall together with a clock.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::stand_in::{Discord, Effect};
use crate::{stats, step};

const ALWAYS: usize = usize::MAX;

#[tokio::test]
async fn a_move_whose_callback_fails_is_shown_by_an_edit() {
    for fault in [
        Effect::Error(500, 0),
        Effect::Hang,
        Effect::Error(400, 200_000),
    ] {
        let (discord, _bot) = Discord::with_bot().await;
        let [alice, bob] = discord.users();
        let board = alice.chase(&bob, json!({ "start": "27" })).await;
        discord.fail("/callback", ALWAYS, fault);
        alice.press(&board, "82");
        assert_eq!(discord.shows(board.id, "<@2> to move").await.number(), 82);
    }
}

#[tokio::test]
async fn a_refused_chart_leaves_the_text_and_any_other_refusal_gets_the_apology() {
    let (discord, _bot) = Discord::with_bot().await;
    for (code, expected) in [
        (400_001, "111 steps"),
        (50013, "111 steps"),
        (200_000, "Sorry"),
    ] {
        discord.fail("/callback", 1, Effect::Error(403, code));
        let answer = discord
            .user(1)
            .slash("collatz check", json!({ "n": "27" }))
            .await
            .message;
        assert!(
            answer.text().contains(expected) && answer.file.is_none(),
            "{answer:?}"
        );
    }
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

#[tokio::test]
async fn every_warning_about_a_call_for_a_match_names_the_match() {
    let (discord, bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = alice.chase(&bob, json!({ "start": "27" })).await;
    discord.fail("/callback", 3, Effect::Error(500, 0));
    discord.fail("PATCH", 1, Effect::Error(500, 0));
    alice.press(&board, "82");
    discord.shows(board.id, "<@2> to move").await;

    let name = format!("match{{id={}}}", board.match_id().unwrap());
    let log = bot.log();
    let warnings = log.lines().filter(|line| line.contains("answered 500"));
    let named = Vec::from_iter(warnings.map(|line| line.contains(&name)));
    assert_eq!(named, [true; 4], "{log}");
}
