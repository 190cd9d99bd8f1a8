use std::time::Duration;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Effect, until};

/// The time between the first two calls that match.
fn pause(discord: &Discord, pattern: &str) -> Duration {
    let calls = discord.calls(pattern);
    calls[1].at - calls[0].at
}

#[tokio::test]
async fn retry_after_is_waited_out_at_start_up_and_on_every_kind_of_route() {
    let discord = Discord::start().await;
    let routes = ["PUT", "/callback", "POST /webhooks", "PATCH /channels"];
    routes
        .iter()
        .for_each(|route| discord.fail(route, 1, Effect::RateLimit(1.5, false)));
    discord.fail("PATCH /webhooks", usize::MAX, Effect::Error(404, 10015));
    let mut bot = Bot::new(&discord);
    bot.start().await;
    let [alice, bob] = discord.users();
    let board = alice.chase(&bob, json!({})).await;
    until("the notice", || discord.calls("POST /webhooks").len() > 1).await;
    alice.slash("forget", json!({})).await;
    alice.press_id(&board, "forget:1").await;
    until("each retry", || {
        routes.iter().all(|route| discord.calls(route).len() > 1)
    })
    .await;
    assert_eq!(
        routes.map(|route| pause(&discord, route) >= Duration::from_millis(1500)),
        [true; 4]
    );
}

#[tokio::test]
async fn a_global_limit_holds_back_other_calls_and_a_callback_that_it_would_make_late_is_not_sent()
{
    let (discord, bot) = Discord::with_bot().await;
    let help = |user| discord.user(user).slash("help", json!({}));
    discord.fail("/callback", 1, Effect::RateLimit(1.5, true));
    let first = help(1);
    bot.logs("Trying again").await;
    let _ = (help(2).await, first.await);
    assert!(pause(&discord, "/callback") >= Duration::from_millis(1500));

    discord.fail("/callback", 1, Effect::RateLimit(60.0, false));
    help(3);
    bot.logs("Cannot answer").await;
    assert_eq!(discord.calls("/callback").len(), 4);
}

#[tokio::test]
async fn the_log_says_which_field_discord_refused() {
    let (discord, bot) = Discord::with_bot().await;
    discord.fail("/callback", 1, Effect::Error(400, 50035));
    discord.user(1).slash("help", json!({}));
    bot.logs(r#"{"content":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH"}]}} (code 50035)"#)
        .await;
}

#[tokio::test]
async fn a_ban_of_the_address_counts_as_an_outage() {
    let (discord, bot) = Discord::with_bot().await;
    discord.fail("/", usize::MAX, Effect::Error(429, 0));
    discord.user(1).slash("help", json!({}));
    bot.logs("API is down").await;
    discord.mend();
    bot.logs("API is back").await;
}
