use serde_json::json;

use crate::stand_in::{Discord, Effect, Frame, Message, PlaceKind, SERVER_ID, User, until};

/// Presses a button, and waits for the board to move down.
async fn press_and_follow(discord: &Discord, user: &User, board: &Message, label: &str) -> Message {
    assert_eq!(user.press(board, label).await.kind, 7);
    discord.deletes(board.id).await;
    newest(discord)
}

fn newest(discord: &Discord) -> Message {
    discord
        .state()
        .messages
        .values()
        .max_by_key(|message| message.id)
        .unwrap()
        .clone()
}

async fn challenge(alice: &User) -> Message {
    alice
        .slash(
            "collatz chase",
            json!({ "opponent": 2, "pace": "hour", "mode": "classic", "start": "27" }),
        )
        .await
        .message
}

#[tokio::test]
async fn a_slow_game_in_a_user_install_needs_no_channel_route() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users().map(|user| user.at(PlaceKind::FriendsDm));
    let board = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
    let board = press_and_follow(&discord, &alice, &board, "82").await;
    assert_eq!((board.number(), board.pings()), (82, vec![2]));

    // The timer reaches a follow-up by its id.
    alice.press_id(&board, "forget:1").await;
    discord.shows(board.id, "<@2> wins").await;
    assert!(discord.calls("/channels").is_empty());
}

#[tokio::test]
async fn a_slow_turn_is_posted_in_the_channel_with_a_nonce_and_tried_again_with_the_same() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    discord.fail("POST /channels", 1, Effect::Error(503, 0));
    let board = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
    assert_eq!(board.pings(), [1]);
    let posts = discord.calls("POST /channels");
    assert_eq!(
        (posts.len(), &posts[0].body["nonce"]),
        (2, &posts[1].body["nonce"])
    );
    assert!(posts[0].body["nonce"].is_string() && posts[0].body["enforce_nonce"] == true);
}

#[tokio::test]
async fn a_game_is_void_if_its_channel_or_thread_is_deleted_or_locked() {
    const PARENT: &str = "77";
    // serenity cannot read an event whose channel has no type.
    for (event, is_of_parent, kind) in [
        ("CHANNEL_DELETE", true, Some(0)),
        ("CHANNEL_DELETE", true, None),
        ("THREAD_DELETE", false, Some(11)),
        ("THREAD_DELETE", false, None),
        ("THREAD_UPDATE", false, Some(11)),
        ("THREAD_UPDATE", false, None),
    ] {
        let (discord, bot) = Discord::with_bot().await;
        let mut alice = discord.user(1);
        alice.tamper = Some(|payload| {
            payload["channel"]["type"] = json!(11);
            payload["channel"]["parent_id"] = json!(PARENT);
        });
        let thread = challenge(&alice).await.channel.to_string();
        let channel = json!({
            "id": if is_of_parent { PARENT } else { &thread }, "guild_id": SERVER_ID.to_string(),
            "type": kind, "parent_id": "1", "name": "games", "position": 0,
            "thread_metadata": { "archived": true, "locked": true, "auto_archive_duration": 60 },
        });
        discord.send(Frame::Event(event, channel));
        let void =
            "SELECT count(*) FROM matches WHERE state ->> '$.phase.Closed.why' = 'BoardLost'";
        until(event, || bot.query(void) == 1).await;
    }
}
