//! Discord shows a board to one user alone, though the bot sent it as public.

use serde_json::json;

use crate::stand_in::{Discord, until};

async fn assert_told(discord: &Discord, text: &str) {
    until(text, || {
        discord
            .state()
            .messages
            .values()
            .any(|message| message.text().contains(text))
    })
    .await;
}

#[tokio::test]
async fn a_challenge_that_nobody_can_see_is_withdrawn_with_the_reason() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.state().hides_replies = true;
    let challenge = discord
        .user(1)
        .slash("collatz chase", json!({ "opponent": 2 }))
        .await
        .message;
    assert_told(&discord, "nobody could accept").await;
    discord.deletes(challenge.id).await;
}

#[tokio::test]
async fn a_game_against_the_bot_needs_no_audience() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.state().hides_replies = true;
    let board = discord
        .user(1)
        .slash(
            "collatz chase",
            json!({ "difficulty": "easy", "clock": 10 }),
        )
        .await
        .message;
    discord.shows(board.id, "never made the first move").await;
    assert!(discord.calls("POST /webhooks").is_empty());
}
