use serde_json::json;

use crate::stand_in::{
    BOT_ID, Discord, Effect, Interaction, Message, OTHER_BOT_ID, PlaceKind, until,
};
use crate::{stats, step};

/// Of two presses at once, one must take effect and the other be told why not.
async fn race(discord: &Discord, board: &Message, presses: [Interaction; 2]) -> Message {
    let reasons = || {
        discord
            .state()
            .messages
            .values()
            .filter(|message| message.is_private)
            .count()
    };
    let before = reasons();
    for press in presses {
        press.await;
    }
    until("a private reason", || reasons() == before + 1).await;
    let after = discord.message(board.id);
    assert_eq!(after.version(), board.version() + 1);
    after
}

#[tokio::test]
async fn two_members_play_a_chase_and_a_rematch_with_every_press_doubled() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob, carol] = discord.users();
    let challenge = alice
        .slash("collatz chase", json!({ "opponent": 2, "start": "6" }))
        .await
        .message;
    assert!(
        carol
            .press(&challenge, "Accept")
            .await
            .private_text()
            .contains("is for <@2>")
    );
    let mut board = race(
        &discord,
        &challenge,
        [(); 2].map(|()| bob.press(&challenge, "Accept")),
    )
    .await;

    assert!(
        bob.press(&board, "3")
            .await
            .private_text()
            .contains("not your turn")
    );
    assert!(
        carol
            .press(&board, "3")
            .await
            .private_text()
            .contains("not playing")
    );
    board = race(
        &discord,
        &board,
        [(); 2].map(|()| alice.press(&board, &board.wrong_step())),
    )
    .await;
    assert_eq!(board.text().matches("❤️").count(), 5);
    let first_board = board.clone();
    for mover in [&alice, &bob].repeat(4) {
        board = race(
            &discord,
            &board,
            [(); 2].map(|()| mover.press(&board, &board.right_step())),
        )
        .await;
    }
    assert!(board.text().contains("<@2> wins by reaching 1") && board.file.is_some());
    assert!(stats(&bob).await.contains("1 win, 0 losses"));

    let pinged = |user| {
        discord
            .state()
            .messages
            .values()
            .filter(|message| message.pings() == [user])
            .count()
    };
    assert_eq!(challenge.pings(), [2]);
    until("the start notice to go", || pinged(1) == 0).await;

    let [first, second] = [&alice, &bob].map(|player| player.press(&board, "Rematch"));
    let _ = (first.await, second.await);
    let boards = || {
        let state = discord.state();
        let later = state
            .messages
            .values()
            .filter(|message| message.id > board.id);
        Vec::from_iter(
            later
                .filter(|message| message.match_id().is_some())
                .cloned(),
        )
    };
    until(
        "one new board",
        || matches!(&boards()[..], [only] if only.has_button("Resign")),
    )
    .await;
    assert_eq!(discord.message(board.id).body, board.body);
    let rematch = boards().remove(0);
    assert!(rematch.number() == 6 && rematch.text().contains("Score: <@2> **1** · <@1> **0**"));
    alice.press(&first_board, "Resign").await;
    assert_eq!(step([&alice, &bob], &rematch).await.number(), 3);
}

#[tokio::test]
async fn the_stand_in_holds_a_press_until_the_bot_knows_its_board() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob, carol] = discord.users();
    discord.fail("/callback", usize::MAX, Effect::LateAnswer(300));
    let options = json!({ "opponent": 2, "start": "6" });
    let challenge = alice.slash("collatz chase", options).await.message;
    let refusal = carol.press(&challenge, "Accept").await;
    assert!(refusal.private_text().contains("is for <@2>"));
    let board = bob.press(&challenge, "Accept").await.message;
    let refusal = carol.press(&board, "3").await;
    assert!(refusal.private_text().contains("not playing"));
}

#[tokio::test]
async fn two_takers_of_an_open_challenge_make_one_game_and_two_resignations_one_result() {
    let (discord, bot) = Discord::with_bot().await;
    let [alice, bob, carol] = discord.users();
    let challenge = alice.slash("collatz chase", json!({})).await.message;
    let board = race(
        &discord,
        &challenge,
        [&bob, &carol].map(|taker| taker.press(&challenge, "Accept")),
    )
    .await;
    let taker = if board.text().contains("<@2>") {
        bob
    } else {
        carol
    };
    tokio::join!(alice.ask_to_resign(&board), taker.ask_to_resign(&board));
    race(
        &discord,
        &board,
        [&alice, &taker].map(|player| player.press(&board, "Resign")),
    )
    .await;
    assert_eq!(
        bot.query("SELECT sum(wins) * 10 + sum(losses) FROM tallies"),
        11
    );
}

#[tokio::test]
async fn every_kind_of_game_goes_on_after_a_kill() {
    let (discord, mut bot) = Discord::with_bot().await;
    let [alice, bob, carol, dave] = discord.users();
    let classic = step(
        [&alice, &bob],
        &alice.chase(&bob, json!({ "start": "4" })).await,
    )
    .await;
    let options = json!({ "opponent": BOT_ID, "mode": "choice", "start": "5" });
    let choice = carol.slash("collatz chase", options).await.message;
    let table = dave.slash("clap play", json!({})).await.message;
    let table = dave
        .press(&dave.press(&table, "Start").await.message, "Say it")
        .await
        .message;

    bot.kill();
    bot.start().await;
    assert!(
        bob.press(&classic, "1")
            .await
            .message
            .text()
            .contains("<@2> wins")
    );
    assert!(
        carol
            .press(&choice, "3n+1")
            .await
            .message
            .text()
            .contains("<@3> wins")
    );
    assert!(
        dave.press(&table, "Clap")
            .await
            .message
            .text()
            .contains("<@4> counted to **1**")
    );
}

#[tokio::test]
async fn board_posts_the_game_again_and_deletes_the_old_copy() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let old = alice.chase(&bob, json!({ "start": "27" })).await;
    let new = bob.slash("board", json!({})).await.message;
    discord.deletes(old.id).await;
    assert_eq!(step([&alice, &bob], &new).await.number(), 82);

    discord.state().messages.remove(&new.id);
    let newest = alice.slash("board", json!({})).await.message;
    assert_eq!(step([&alice, &bob], &newest).await.number(), 41);
}

#[tokio::test]
async fn a_challenge_needs_someone_who_can_see_it() {
    let (discord, _bot) = Discord::with_bot().await;
    let visiting = |allows_external_apps| PlaceKind::ServerWithoutBot {
        allows_external_apps,
    };
    for (id, (setting, expected)) in (1..).zip([
        (PlaceKind::Server, "**Ranked:** yes"),
        (
            PlaceKind::FriendsDm,
            "**Unranked:** this is not a server that has the bot",
        ),
        (
            visiting(true),
            "**Unranked:** this is not a server that has the bot",
        ),
        (visiting(false), "shows my replies to you alone"),
        (PlaceKind::BotDm, "Nobody else can see this DM"),
    ]) {
        let user = discord.user(id).at(setting);
        let answer = user
            .slash("collatz chase", json!({ "mode": "choice" }))
            .await
            .message;
        assert!(
            answer.text().contains(expected) && answer.is_private != answer.has_button("Accept"),
            "{answer:?}"
        );
        assert!(
            user.slash("collatz chase", json!({ "difficulty": "hard" }))
                .await
                .message
                .has_button("Resign")
        );
    }
    let refusal = discord
        .user(9)
        .slash("collatz chase", json!({ "opponent": OTHER_BOT_ID }))
        .await;
    assert!(refusal.private_text().contains("Other bots"));
}

#[tokio::test]
async fn reviews_have_an_allowance_of_their_own() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let options = json!({ "mode": "choice", "start": "5" });
    let board = alice.chase(&bob, options).await;
    // 3n+1 would have won at once.
    let board = alice.press(&board, "3n−1").await.message;
    alice.ask_to_resign(&board).await;
    let result = alice.press(&board, "Resign").await.message;
    let practice = alice.press(&result, "Try again").await.message;

    for (message, label) in [
        (&result, "Try again"),
        (&result, "Moves"),
        (&practice, "Show me"),
    ] {
        let mut refused = 0;
        for press in [(); 40].map(|()| alice.press(message, label)) {
            refused += usize::from(press.await.message.text().contains("too fast"));
        }
        assert!(refused > 0, "{label}");
    }
    let rematch = alice.press(&result, "Rematch").await.message;
    assert!(rematch.has_button("Accept"), "{rematch:?}");
}
