use std::time::{Duration, Instant};

use serde_json::json;

use crate::stand_in::{Bot, Discord, Effect, until};

async fn assert_stops_cleanly(bot: &mut Bot, signal: &str) {
    let began = Instant::now();
    bot.signal(signal);
    assert_eq!(bot.exit().await.code(), Some(0));
    assert!(began.elapsed() < Duration::from_secs(5));
}

#[tokio::test]
async fn replies_under_way_finish_first() {
    for signal in ["TERM", "INT"] {
        let (discord, mut bot) = Discord::with_bot().await;
        let [alice, bob] = discord.users();
        let challenge = alice
            .slash("collatz chase", json!({ "opponent": 2 }))
            .await
            .message;
        discord.fail("/callback", 1, Effect::Delay(1500));
        bob.press(&challenge, "Accept");
        until("the reply", || discord.calls("/callback").len() == 2).await;
        assert_stops_cleanly(&mut bot, signal).await;
        assert!(discord.message(challenge.id).has_button("Resign"));
        assert_eq!(
            std::fs::metadata(bot.path("hailstone.db-wal")).map_or(0, |log| log.len()),
            0
        );
    }
}

#[tokio::test]
async fn work_that_cannot_finish_in_time_is_answered_with_a_reason() {
    let (discord, mut bot) = Discord::with_bot().await;
    discord.state().uploads.insert("slow".into(), Vec::new());
    discord.fail("/cdn/", 1, Effect::Hang);
    let deferred = discord
        .user(1)
        .slash("collatz batch", json!({ "file": "slow" }))
        .await
        .message;
    assert_stops_cleanly(&mut bot, "TERM").await;
    assert!(discord.message(deferred.id).text().contains("restarting"));
}

#[tokio::test]
async fn stops_while_not_connected() {
    for hanging in ["/gateway/bot", "PUT", "the gateway"] {
        let discord = Discord::start().await;
        discord.fail(hanging, usize::MAX, Effect::Hang);
        discord.state().gateway.hanging_handshakes = 1;
        let mut bot = Bot::new(&discord);
        bot.spawn();
        until("the bot to be stuck", || {
            !discord.calls(hanging).is_empty() || discord.state().handshakes > 0
        })
        .await;
        assert_stops_cleanly(&mut bot, "TERM").await;
    }
}
