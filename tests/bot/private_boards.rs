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
    assert!(
        discord
            .shows(challenge.id, "cancelled")
            .await
            .buttons()
            .is_empty()
    );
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

#[tokio::test]
async fn a_private_copy_does_not_replace_the_board_and_its_moves_reach_the_opponent() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = alice.chase(&bob, json!({ "start": "27" })).await;
    discord.state().hides_replies = true;
    let copy = alice.slash("board", json!({})).await.message;
    assert_told(&discord, "can't post a shared board").await;
    alice.press(&copy, "82").await;
    assert_eq!(discord.shows(board.id, "<@2> to move").await.number(), 82);
}

#[tokio::test]
async fn a_slow_games_board_stays_where_it_is_if_the_new_one_is_private() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = alice
        .slash("collatz chase", json!({ "opponent": 2, "pace": "hour" }))
        .await
        .message;
    discord.state().hides_replies = true;
    bob.press(&board, "Accept").await;
    assert!(
        discord
            .shows(board.id, "<@1> to move")
            .await
            .has_button("Resign")
    );
}
