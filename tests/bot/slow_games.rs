use serde_json::json;

use crate::stand_in::{Discord, Effect, Frame, Message, PlaceKind, SERVER_ID, User, until};

/// Presses a button, and waits for the board to move down.
async fn press_and_follow(discord: &Discord, user: &User, board: &Message, label: &str) -> Message {
    assert_eq!(user.press(board, label).await.kind, 6);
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
async fn if_the_new_board_cannot_be_posted_the_old_one_is_updated() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = challenge(&alice).await;
    discord.fail("POST /webhooks", usize::MAX, Effect::Error(403, 200_000));
    bob.press(&board, "Accept").await;
    assert_eq!(discord.shows(board.id, "<@1> to move").await.number(), 27);
}

#[tokio::test]
async fn a_timeout_is_posted_where_the_bot_may_even_if_the_old_board_cannot_be_edited() {
    for may_post in [true, false] {
        let (discord, mut bot) = Discord::with_bot().await;
        let [alice, bob] = discord.users();
        let board = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
        let board = press_and_follow(&discord, &alice, &board, "82").await;
        bot.kill();
        bot.execute("UPDATE matches SET state = json_set(state, '$.clock_started', 1000, '$.screen.token[1]', 0); DELETE FROM outages");
        discord.fail(
            if may_post { "PATCH" } else { "POST /channels" },
            usize::MAX,
            Effect::Error(400, 50083),
        );
        bot.start().await;
        until("the result", || {
            newest(&discord).text().contains("<@2> ran out of time")
        })
        .await;
        assert_eq!(
            (newest(&discord).id > board.id, newest(&discord).pings()),
            (may_post, vec![1, 2])
        );
    }
}

#[tokio::test]
async fn a_slow_game_keeps_one_message_and_leaves_a_note_only_where_it_may_not_delete() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let mut board = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
    for mover in [&alice, &bob].repeat(2) {
        board = press_and_follow(&discord, mover, &board, &board.right_step()).await;
    }
    assert_eq!(discord.state().messages.len(), 1);

    discord.fail("DELETE", usize::MAX, Effect::Error(403, 50013));
    alice.press(&board, &board.right_step()).await;
    let note = discord.shows(board.id, "moved further down").await;
    assert!(note.buttons().is_empty());
}

#[tokio::test]
async fn a_spare_board_is_deleted_when_it_is_pressed() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let spare = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
    let board = press_and_follow(&discord, &alice, &spare, "82").await;
    // As a kill before the deletion would leave it.
    discord.state().messages.insert(spare.id, spare.clone());

    alice.press(&spare, "82").await;
    discord.deletes(spare.id).await;
    assert!(newest(&discord).is_private && newest(&discord).text().contains("moved on"));
    assert_eq!(discord.newest_board(&board).id, board.id);
}

const VOID_GAMES: &str =
    "SELECT count(*) FROM matches WHERE state ->> '$.phase.Closed.why' = 'BoardLost'";

#[tokio::test]
async fn deleting_a_channel_or_a_thread_voids_its_game() {
    for (event, kind) in [("CHANNEL_DELETE", 0), ("THREAD_DELETE", 11)] {
        let (discord, bot) = Discord::with_bot().await;
        let [alice, bob] = discord.users();
        let board = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
        let channel = json!({
            "id": board.channel.to_string(), "guild_id": SERVER_ID.to_string(), "type": kind,
            "parent_id": "1", "name": "games", "position": 0,
        });
        discord.send(Frame::Event(event, channel));
        until("a void game", || bot.query(VOID_GAMES) == 1).await;
    }
}

#[tokio::test]
async fn the_reminder_takes_the_boards_place_or_finds_that_the_channel_is_gone() {
    for is_channel_gone in [false, true] {
        let (discord, mut bot) = Discord::with_bot().await;
        let [alice, bob] = discord.users();
        let board = press_and_follow(&discord, &bob, &challenge(&alice).await, "Accept").await;
        bot.kill();
        bot.execute(
            "UPDATE matches SET state = json_set(state, '$.clock_started', state ->> '$.clock_started' - 3100000,
             '$.screen.token[1]', 0)",
        );
        if is_channel_gone {
            discord.fail("/channels", usize::MAX, Effect::Error(404, 10003));
        }
        bot.start().await;
        if is_channel_gone {
            until("a void game", || bot.query(VOID_GAMES) == 1).await;
        } else {
            discord.deletes(board.id).await;
            let reminder = newest(&discord);
            assert!(reminder.text().contains("<@1>, your time is nearly up"));
            assert_eq!(reminder.pings(), [1]);
        }
    }
}
